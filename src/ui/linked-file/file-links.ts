// A link ties a book or a card to the file that the author plays from. A handle is good only in this browser, so links
// are notes about the library, and no backup holds them.
import { commit } from '../../editor/commit';
import { editorPart, editorStore, type Editor } from '../../editor/editor';
import { library, workspaceStore } from '../../editor/workspace';
import type { TableSample } from '../../formats/plain/table-layout';
import { editRecords, makeChange } from '../../model/change';
import type { Id } from '../../model/ids';
import type { WorkIds } from '../../model/release';
import type { FileBase } from '../../model/source';
import { m } from '../../model/words/message';
import { readBase, withLinkedBase } from '../merge/file-bases';

export interface LinkOptions {
  /** The file is in SillyTavern's folder, so each write says that SillyTavern must be reloaded. */
  inSillyTavern?: boolean;
  /** How a table's columns were read, which may be the author's correction. */
  table?: TableSample;
}

/** What a file held before a write. Its bytes are a note of their own. */
export interface EarlierFile {
  id: Id;
  time: number;
  size: number;
  digest: string;
  /** The card's picture that it stands for. */
  pictureId?: Id;
}

export interface FileLink extends WorkIds, LinkOptions {
  /** That of the book, or else of the card. */
  id: Id;
  handle: FileSystemFileHandle;
  /** The card's picture when the file was linked or last written. */
  pictureId?: Id;
  /** The differences that the last write left, as its format cannot hold them. Another write would not mend them. */
  unwritable?: string[];
  /** The kinds of loss that the author has agreed to. */
  agreed?: string[];
  /** Newest first. */
  earlier?: EarlierFile[];
}

const LINKS_NOTE = 'file-links';

export const fileLinksStore = editorStore<{ links: readonly FileLink[] }>(() => ({ links: [] }));

/** Resolves once the stored links are in `fileLinksStore`. The library must be open. */
export const linksLoaded = editorPart(async (editor): Promise<void> => {
  const links = (await library(editor).readNote(LINKS_NOTE)) as FileLink[] | undefined;
  if (links) fileLinksStore(editor).setState({ links });
});

/** Stores a link, or with nothing removes it. */
export async function changeLink(
  editor: Editor,
  id: Id,
  change: (link: FileLink | undefined) => FileLink | undefined,
): Promise<void> {
  await linksLoaded(editor);
  const before = fileLinksStore(editor).getState().links;
  const links = before
    .filter((link) => link.id !== id)
    .concat(change(before.find((link) => link.id === id)) ?? []);
  fileLinksStore(editor).setState({ links });
  await library(editor).writeNote(LINKS_NOTE, links);
}

/** Makes the base with this digest that of the linked file. False if no such file has been read or written. */
export function adoptBase(editor: Editor, { bookId, characterId }: WorkIds, digest: string): boolean {
  const { books, characters } = workspaceStore(editor).getState();
  const book = books.filter(({ id }) => id === bookId);
  const card = characters.filter(({ id }) => id === characterId);
  const bases: readonly FileBase[] = book[0]?.fileBases ?? card[0]?.fileBases ?? [];
  const alike = bases.filter((each) => each.digest === digest);
  const base = alike.at(-1);
  if (!base || alike.some(({ linked }) => linked)) return base !== undefined;
  const patch = { fileBases: withLinkedBase(bases, base) };
  const step = book.length > 0 ? editRecords('books', book, patch) : editRecords('characters', card, patch);
  commit(editor, makeChange(m('Linked file'), [step]), { undoable: false });
  return true;
}

/** Links a book, a card or both to a file. Call it once their import is committed. It neither reads nor writes the file. */
export async function linkFile(
  editor: Editor,
  { bookId, characterId }: WorkIds,
  handle: FileSystemFileHandle,
  options: LinkOptions = {},
): Promise<void> {
  const { books, characters } = workspaceStore(editor).getState();
  const card = characters.find(({ id }) => id === characterId);
  const owner = books.find(({ id }) => id === bookId) ?? card;
  if (!owner) return;
  const { id, fileBases } = owner;
  const digest = fileBases?.findLast(({ fileName, linked }) => fileName === handle.name && !linked)?.digest;
  await linksLoaded(editor);
  // A link keeps its base when it is made again, since the last file of that name may have been another copy.
  const isNew = fileLinksStore(editor)
    .getState()
    .links.every((link) => link.id !== id);
  if (digest && isNew) adoptBase(editor, { bookId, characterId }, digest);
  // A picture that was changed before the link is one that the file lacks.
  const first = card && fileBases?.[0] && (await readBase(editor, fileBases[0]));
  await changeLink(editor, id, (old) => ({
    pictureId: (first?.card ?? card)?.pictureId,
    ...old,
    ...options,
    id,
    bookId,
    characterId,
    handle,
  }));
}
