// Recognises a file that was imported before and has changed since.
import { matchEntries } from '../../analysis/match-entries';
import type { Editor } from '../../editor/editor';
import { standInOf } from '../../editor/stand-in-book';
import { loadBook, loadMessages, workspaceStore } from '../../editor/workspace';
import type { Draft } from '../../formats/draft';
import type { Book } from '../../model/book';
import type { Id } from '../../model/ids';
import type { WorkIds } from '../../model/release';
import type { Character } from '../../model/scopes';
import type { FileSource } from '../../model/source';
import type { Workspace } from '../../model/workspace';

/** A browser numbers a download whose name is taken: "Saltmere (2).json". */
const unnumbered = (fileName: string): string => fileName.replace(/ ?\(\d+\)(?=\.\w+$)/, '');

function hadEarlierVersion({ source, fileBases }: Book | Character, file: FileSource): boolean {
  // An export that comes back unchanged is no later version of another export.
  const isKnown = fileBases?.some(({ digest }) => digest === file.digest);
  return (fileBases?.filter(({ written }) => !(written && isKnown)) ?? (source ? [source] : [])).some(
    ({ fileName, format, digest }) =>
      unnumbered(fileName) === unnumbered(file.fileName) && format === file.format && digest !== file.digest,
  );
}

/** The one book that came from a file of this name. Names recur, so most of its entries must be in the file too. */
export async function bookToUpdate(
  editor: Editor,
  { books: [incoming, ...others] }: Draft,
): Promise<Id | undefined> {
  const file = incoming?.book.source;
  if (!incoming || !file || others.length > 0 || incoming.book.origin !== undefined) return undefined;
  const workspace = workspaceStore(editor);
  const [book, ...rivals] = workspace
    .getState()
    .books.filter((each) => !each.source?.duplicated && hadEarlierVersion(each, file));
  if (!book || rivals.length > 0) return undefined;
  await loadBook(editor, book.id);
  const entries = workspace.getState().entries[book.id] ?? [];
  const shared = matchEntries(entries, new Map(), incoming.entries).size;
  return shared * 2 > Math.min(entries.length, incoming.entries.length) ? book.id : undefined;
}

/** The card that a file's card is a version of, where one of the two has no lore and so no book leads to it. */
export function cardToUpdate({ characters, bindings }: Workspace, draft: Draft): WorkIds | undefined {
  const card = draft.characters.find(({ source, origin }) => source && !origin);
  const own =
    card &&
    characters.findLast(
      ({ name, source }) => source && (name === card.name || source.fileName === draft.fileName),
    );
  const bookId = own && bindings.find(({ targetId }) => targetId === own.id)?.bookId;
  const lacksLore =
    bookId === undefined || bookId === standInOf({ bindings })?.bookId || draft.books.length === 0;
  return own && lacksLore ? { characterId: own.id, bookId } : undefined;
}

/** Loads the chats that a file's chats may have grown from. */
export async function loadNamesakes(editor: Editor, { chats }: Draft): Promise<void> {
  const names = new Set(chats.map(({ chat }) => chat.name));
  const namesakes = workspaceStore(editor)
    .getState()
    .chats.filter(({ name }) => names.has(name));
  await Promise.all(namesakes.map(({ id }) => loadMessages(editor, id)));
}
