import { align } from '../../analysis/merge/align';
import type { Base, Choices, Side } from '../../analysis/merge/changes';
import { baseFromHistory } from '../../analysis/merge/history-base';
import { mergeWork, type Merge } from '../../analysis/merge/merge';
import { baseFromWritten } from '../../analysis/merge/written-base';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { standInOf } from '../../editor/stand-in-book';
import { library, loadBook, newId, saveStateStore, workspaceStore } from '../../editor/workspace';
import { booksOf, emptyBookOf, hasLore } from '../../formats/card-lore';
import { ownCardOf, type Draft, type DraftBook } from '../../formats/draft';
import { cardAsRead } from '../../formats/file-reach';
import { addRecords, editRecords, makeChange, type Step } from '../../model/change';
import { addBooks } from '../../model/edits/book-changes';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import type { WorkIds } from '../../model/release';
import type { FileBase } from '../../model/source';
import { m } from '../../model/words/message';
import { bookContents, type Workspace } from '../../model/workspace';
import { baseFor, basesIn, makeBase, readBase, withBase, withLinkedBase } from './file-bases';

/** A file's book with its card. Of a file with several books, name one. */
export function sideOf(draft: Draft, contents: DraftBook | undefined = booksOf(draft)[0]): Side {
  return { contents, card: ownCardOf(draft), blobs: draft.blobs };
}

/** A book, and of the cards that it is bound to the one that a file's card would be a version of. */
export function workIdsFor({ bindings, characters }: Workspace, bookId: Id, { card }: Side): WorkIds {
  const bound = characters.filter(({ id }) =>
    bindings.some((link) => link.bookId === bookId && link.targetId === id),
  );
  const own =
    card && (bound.find(({ name }) => name === card.name) ?? (bound.length === 1 ? bound[0] : undefined));
  return { bookId, characterId: own?.id };
}

export async function loadWork(editor: Editor, { bookId, characterId }: WorkIds): Promise<Side> {
  if (bookId !== undefined) await loadBook(editor, bookId);
  const workspace = workspaceStore(editor).getState();
  const contents = bookContents(workspace, bookId ?? '');
  const card = workspace.characters.find(({ id }) => id === characterId);
  if (bookId === undefined ? !card : !contents)
    throw new Refusal(m('The book to change is no longer in the library.'));
  return { contents, card };
}

/** The book holds the bases of itself and its card, unless the card came without lore. */
export function basesOf({ contents, card }: Side): readonly FileBase[] | undefined {
  return contents?.book.fileBases ?? card?.fileBases;
}

/** What a change to the library needs for `commit`. */
export interface Prepared {
  steps: Step[];
  blobs?: Map<Id, Uint8Array>;
}

/** A file under the library's ids. */
export interface AlignedFile {
  theirs: Side;
  /** Makes it the base, and changes nothing else. */
  rebase(): Promise<Prepared>;
}

export interface FileMerge extends Merge, AlignedFile {
  /** Unset if the base had to be worked out from history. */
  base?: FileBase;
  /** Merges, and makes the file the base. */
  prepare(choices?: Choices): Promise<Prepared>;
}

export interface MergeTarget extends WorkIds {
  /** The file is the one that they are linked to. */
  isLinked?: boolean;
}

/** The file's picture and archive, if the steps give them to the card. */
function blobsTaken(steps: readonly Step[], { blobs }: Side): [Id, Uint8Array][] {
  const named = steps
    .flatMap((step) => (step.op === 'edit' && step.table === 'characters' ? step.edits : []))
    .flatMap(({ after }) => [after.pictureId, after.source?.blobId]);
  return [...(blobs ?? [])].filter(([id]) => named.includes(id));
}

const bringsLore = ({ contents }: Side): boolean => contents !== undefined && hasLore(contents);

function workFor(editor: Editor, ids: WorkIds, file: Side): Promise<Side> {
  // Its base would be the first change to a book that only stands in, and so would store it.
  const isStandIn = ids.bookId === standInOf(workspaceStore(editor).getState())?.bookId;
  return loadWork(editor, isStandIn && !bringsLore(file) ? { characterId: ids.characterId } : ids);
}

async function rebased(
  work: Side,
  file: Side,
  { isLinked }: MergeTarget,
  marks?: Pick<FileBase, 'written'>,
): Promise<Prepared> {
  const made = await makeBase(file);
  if (!made) return { steps: [] };
  const base = { ...made.base, ...marks };
  const bases = withBase(basesOf(work), base);
  const patch = { fileBases: isLinked ? withLinkedBase(bases, base) : bases };
  const step = work.contents
    ? editRecords('books', [work.contents.book], patch)
    : editRecords('characters', work.card ? [work.card] : [], patch);
  return { steps: [step], blobs: made.blobs };
}

/** For a file that is saved or exported, and so has nothing to merge. `before` helps to recognise its entries. */
export async function alignWrittenFile(
  editor: Editor,
  ids: MergeTarget,
  file: Side,
  before?: Side,
): Promise<AlignedFile> {
  const work = await workFor(editor, ids, file);
  const contents =
    work.contents && file.contents && align(work.contents, file.contents, before?.contents).theirs;
  const theirs = { contents, card: file.card };
  return { theirs, rebase: () => rebased(work, theirs, ids, { written: true }) };
}

/** A tab that only reads could not note what it has merged or written. */
export function isLocked(editor: Editor): boolean {
  return ['read-only', 'stopped'].includes(saveStateStore(editor).getState().status);
}

/** Makes a file the base, with no step to undo, as an undo cannot take back a write. */
export async function storeBase(editor: Editor, file: AlignedFile): Promise<void> {
  const { steps, blobs } = await file.rebase();
  commit(editor, makeChange(m('Linked file'), steps), { blobs, undoable: false });
  await library(editor).saveNow();
}

async function readBaseOf(
  editor: Editor,
  work: Side,
  base: FileBase,
  theirs: Side,
): Promise<Base | undefined> {
  const side = await readBase(editor, base);
  if (!side || !base.written) return side;
  const older = basesIn(basesOf(work), base.format).filter(({ blobId }) => blobId !== base.blobId);
  const earlier = await Promise.all(older.map((each) => readBase(editor, each)));
  return baseFromWritten(
    side,
    earlier.flatMap((each) => each ?? []),
    theirs,
  );
}

/** Merges a file into a book, a card or both, as they are now. With `everyDifference` no base is used, so each is a question. */
export async function mergeFile(
  editor: Editor,
  ids: MergeTarget,
  theirs: Side,
  everyDifference = false,
): Promise<FileMerge> {
  const stored = await workFor(editor, ids, theirs);
  const { contents, card } = stored;
  const format = (theirs.card?.source ?? theirs.contents?.book.source)?.format;
  const linkedBase = basesOf(stored)?.find(({ linked }) => linked && ids.isLinked);
  const isImportedIn = [card, contents?.book].some((record) => record?.source?.format === format);
  const fileBase = linkedBase ?? baseFor(basesOf(stored), format, isImportedIn);
  const read = fileBase && (await readBaseOf(editor, stored, fileBase, theirs));
  // A card without lore gets its book if the file brings any. The id is fixed, so that choices outlast a second merge.
  const gained =
    !contents && card && theirs.contents && bringsLore(theirs)
      ? emptyBookOf(card, theirs.contents.book.id)
      : undefined;
  const ofBook: Base =
    contents && !read?.contents
      ? baseFromHistory(contents, await library(editor).query('ownWork', contents.book.id, format))
      : { contents: read?.contents ?? gained, doubts: read?.doubts };
  const base = { ...ofBook, card: read?.card ?? (card && cardAsRead(card)) };
  const merge = mergeWork({
    base: everyDifference ? undefined : base,
    mine: { contents: contents ?? gained, card },
    theirs,
  });

  const rebase = (): Promise<Prepared> => rebased(stored, { ...merge.theirs, card: theirs.card }, ids);
  function steps(choices?: Choices): Step[] {
    const merged = merge.steps(choices);
    if (!gained || !card || !merged.some((step) => step.op === 'add' && step.records.length > 0))
      return merged.filter((step) => !gained || step.table === 'characters');
    const binding = {
      id: newId(),
      bookId: gained.book.id,
      scope: 'character',
      targetId: card.id,
      enabled: true,
    } as const;
    return [...addBooks([gained]), addRecords('bindings', [binding]), ...merged];
  }
  return {
    ...merge,
    base: read && fileBase,
    steps,
    rebase,
    async prepare(choices) {
      const based = await rebase();
      const merged = steps(choices);
      const blobs = new Map([...(based.blobs ?? []), ...blobsTaken(merged, theirs)]);
      return { blobs, steps: [...merged, ...based.steps] };
    },
  };
}

/** The draft with a base on each of the books that will be new, or on a card that has none. */
export async function withNewBases(draft: Draft, isNew: (bookId: Id) => boolean): Promise<Draft> {
  const blobs = new Map(draft.blobs);
  async function based<R>(record: R, side: Side): Promise<R> {
    const made = await makeBase(side);
    for (const [id, bytes] of made?.blobs ?? []) blobs.set(id, bytes);
    return made ? { ...record, fileBases: [made.base] } : record;
  }
  const books = await Promise.all(
    draft.books.map(async ({ uncorrected, ...contents }) =>
      isNew(contents.book.id)
        ? {
            ...contents,
            book: await based(
              contents.book,
              sideOf(draft, { ...contents, entries: uncorrected ?? contents.entries }),
            ),
          }
        : contents,
    ),
  );
  const characters =
    books.length > 0
      ? draft.characters
      : await Promise.all(draft.characters.map((card) => based(card, { card })));
  return { ...draft, books, characters, blobs };
}
