import type { Base, Choices, MergeChange, Side } from '../analysis/merge/changes';
import { baseFromHistory } from '../analysis/merge/history-base';
import { mergeWork, type Merge } from '../analysis/merge/merge';
import { booksOf, emptyBookOf, hasLore, ownCardOf } from '../formats/card-lore';
import type { Draft, DraftBook } from '../formats/draft';
import { cardAsRead } from '../formats/file-reach';
import { addRecords, editRecords, type Step } from '../model/change';
import { addBooks } from '../model/edits/book-changes';
import type { Id } from '../model/ids';
import { Refusal } from '../model/refusal';
import type { WorkIds } from '../model/release';
import type { FileBase } from '../model/source';
import { m } from '../model/words/message';
import { bookContents, type Workspace } from '../model/workspace';
import type { Editor } from './editor';
import { baseFor, makeBase, readBase, withBase, withLinkedBase } from './file-bases';
import { standInOf } from './stand-in-book';
import { library, loadBook, newId, workspaceStore } from './workspace';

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

export interface FileMerge extends Merge {
  /** Unset if the base had to be worked out from history. */
  base?: FileBase;
  /** Only makes the file the base, as after writing it. */
  rebase(): Promise<Prepared>;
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

/** Merges a file into a book, a card or both, as they are now. With `everyDifference` no base is used, so each is a question. */
export async function mergeFile(
  editor: Editor,
  ids: MergeTarget,
  theirs: Side,
  everyDifference = false,
): Promise<FileMerge> {
  const bringsLore = theirs.contents !== undefined && hasLore(theirs.contents);
  // Its base would be the first change to a book that only stands in, and so would store it.
  const isStandIn = ids.bookId === standInOf(workspaceStore(editor).getState())?.bookId;
  const stored = await loadWork(editor, isStandIn && !bringsLore ? { characterId: ids.characterId } : ids);
  const { contents, card } = stored;
  const format = (theirs.card?.source ?? theirs.contents?.book.source)?.format;
  const linkedBase = basesOf(stored)?.find(({ linked }) => linked && ids.isLinked);
  const fileBase = linkedBase ?? baseFor(basesOf(stored), format);
  const read = fileBase && (await readBase(editor, fileBase));
  // A card without lore gets its book if the file brings any. The id is fixed, so that choices outlast a second merge.
  const gained =
    !contents && card && theirs.contents && bringsLore
      ? emptyBookOf(card, theirs.contents.book.id)
      : undefined;
  const ofBook: Base =
    contents && !read?.contents
      ? baseFromHistory(contents, await library(editor).query('ownWork', contents.book.id, format))
      : { contents: read?.contents ?? gained };
  const base = { ...ofBook, card: read?.card ?? (card && cardAsRead(card)) };
  const merge = mergeWork({
    base: everyDifference ? undefined : base,
    mine: { contents: contents ?? gained, card },
    theirs,
  });

  async function rebase(): Promise<Prepared> {
    const made = await makeBase({ ...merge.theirs, card: theirs.card });
    if (!made) return { steps: [] };
    const bases = withBase(basesOf(stored), made.base);
    const patch = { fileBases: ids.isLinked ? withLinkedBase(bases, made.base) : bases };
    const step = contents
      ? editRecords('books', [contents.book], patch)
      : editRecords('characters', card ? [card] : [], patch);
    return { steps: [step], blobs: made.blobs };
  }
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
      const rebased = await rebase();
      const merged = steps(choices);
      const blobs = new Map([...(rebased.blobs ?? []), ...blobsTaken(merged, theirs)]);
      return { blobs, steps: [...merged, ...rebased.steps] };
    },
  };
}

/** The changes that a book and its card have had since one of their bases. */
export function changesBetween(base: Side, now: Side): MergeChange[] {
  const card = base.card && now.card && { ...base.card, id: now.card.id, pictureId: now.card.pictureId };
  const before = { ...base, card };
  return mergeWork({ base: before, mine: before, theirs: now, isWhole: true }).changes;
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
