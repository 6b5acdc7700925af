import type { Book, BookContents } from '../book';
import { addRecords, editRecords, removeRecords, type Step } from '../change';
import type { Chat } from '../chat';
import type { Entry } from '../entry';
import { folderTree, withDescendants } from '../folder';
import type { Id, NewId } from '../ids';
import { booksAfterMove } from '../saved-test';
import type { Binding, Scope } from '../scopes';
import { transplant } from './transplant';
import type { Workspace } from '../workspace';

function ofBook<R extends { bookId?: Id }>(records: readonly R[], { id }: Book): R[] {
  return records.filter(({ bookId }) => bookId === id);
}

/** Adds whole books, each before what is in it. */
export function addBooks(books: readonly BookContents[]): Step[] {
  return [
    addRecords(
      'books',
      books.map(({ book }) => book),
    ),
    addRecords(
      'folders',
      books.flatMap(({ folders }) => folders),
    ),
    addRecords(
      'entries',
      books.flatMap(({ entries }) => entries),
    ),
  ];
}

/**
 * The copy's bindings start switched off, so that no chat sees the lore twice. To be tried all the same, it gets a chat
 * in which it takes the original's place.
 */
export function duplicateBook(
  { bindings }: Workspace,
  { book, folders, entries }: BookContents,
  { chatName, app, ...copy }: Pick<Book, 'id' | 'name'> & Pick<Chat, 'app'> & { chatName: string },
  newId: NewId,
): Step[] {
  const ids = new Map([...folders, ...entries].map(({ id }) => [id, newId()]));
  const twin = (id: Id): Id => ids.get(id) ?? id;
  const bookId = copy.id;
  const trial = { name: chatName, bookId, app, addedBookIds: [bookId], leftOutBookIds: [book.id] };
  return [
    addRecords('books', [
      { ...book, ...copy, origin: undefined, source: book.source && { ...book.source, duplicated: true } },
    ]),
    addRecords(
      'folders',
      folders.map((folder) => ({
        ...folder,
        bookId,
        id: twin(folder.id),
        parentId: folder.parentId && twin(folder.parentId),
      })),
    ),
    addRecords(
      'entries',
      entries.map((entry) => ({
        ...entry,
        bookId,
        id: twin(entry.id),
        folderId: entry.folderId && twin(entry.folderId),
        links: entry.links?.map(twin),
      })),
    ),
    addRecords(
      'bindings',
      ofBook(bindings, book).map((binding) => ({ ...binding, bookId, id: newId(), enabled: false })),
    ),
    addRecords('chats', ofBook(bindings, book).length > 0 ? [{ ...trial, id: newId() }] : []),
  ];
}

/** Removes a book with its bindings, chats and saved tests. The chats' messages must be loaded. */
export function removeBook(workspace: Workspace, { book, folders, entries }: BookContents): Step[] {
  const chats = ofBook(workspace.chats, book);
  const chatIds = new Set<Id | undefined>(chats.map(({ id }) => id));
  return [
    removeRecords('tests', ofBook(workspace.tests, book)),
    removeRecords(
      'bindings',
      workspace.bindings.filter((binding) => binding.bookId === book.id || chatIds.has(binding.targetId)),
    ),
    removeRecords(
      'messages',
      chats.flatMap(({ id }) => workspace.messages[id] ?? []),
    ),
    removeRecords('chats', chats),
    removeRecords('ignores', ofBook(workspace.ignores, book)),
    removeRecords('entries', entries),
    removeRecords('folders', folders),
    removeRecords('books', [book]),
  ];
}

export function isBoundTo(binding: Binding, scope: Scope, targetId: Id | undefined): boolean {
  return binding.scope === scope && binding.targetId === targetId;
}

/** A chat that had either book has the merged one. */
function chatAfterMerge(chat: Chat, fromId: Id, toId: Id): Partial<Chat> {
  const { bookId, addedBookIds, leftOutBookIds } = chat;
  const follow = (id: Id): Id => (id === fromId ? toId : id);
  const hadFrom = (bookId === fromId || addedBookIds?.includes(fromId)) && !leftOutBookIds?.includes(fromId);
  return {
    bookId: bookId && follow(bookId),
    addedBookIds: addedBookIds && [...new Set(addedBookIds.map(follow))],
    leftOutBookIds: hadFrom ? leftOutBookIds?.filter((id) => id !== toId) : leftOutBookIds,
  };
}

/** `to` takes over all that `from` held or was used for, and keeps its own settings. `from` is removed. */
export function mergeBooks(workspace: Workspace, from: BookContents, to: BookContents, newId: NewId): Step[] {
  const bookId = to.book.id;
  const bindings = ofBook(workspace.bindings, from.book);
  const kept = ofBook(workspace.bindings, to.book);
  const twinAmong = (others: readonly Binding[], { scope, targetId }: Binding): Binding | undefined =>
    others.find((other) => isBoundTo(other, scope, targetId));
  const isRepeat = (binding: Binding): boolean => twinAmong(kept, binding) !== undefined;
  return [
    ...transplant({ from, to, entries: from.entries, folders: from.folders, how: 'move' }, newId),
    removeRecords('bindings', bindings.filter(isRepeat)),
    // Lore that was in use stays in use.
    editRecords(
      'bindings',
      kept.filter((binding) => twinAmong(bindings, binding)?.enabled),
      { enabled: true },
    ),
    editRecords(
      'bindings',
      bindings.filter((binding) => !isRepeat(binding)),
      { bookId },
    ),
    editRecords('chats', workspace.chats, (chat) => chatAfterMerge(chat, from.book.id, bookId)),
    editRecords('tests', workspace.tests, (test) => ({
      bookId: test.bookId === from.book.id ? bookId : test.bookId,
      books: booksAfterMove(test.books, from.book.id, bookId).filter(
        (tested) => tested.bookId !== from.book.id,
      ),
    })),
    editRecords('ignores', ofBook(workspace.ignores, from.book), { bookId }),
    editRecords(
      'worlds',
      workspace.worlds.filter((world) => world.primaryBookId === from.book.id),
      { primaryBookId: bookId },
    ),

    removeRecords('books', [from.book]),
  ];
}

export interface Split {
  into: Pick<Book, 'id' | 'name'>;
  /** These go with all that is inside them. */
  folderIds: readonly Id[];
  entryIds: ReadonlySet<Id>;
}

export function splitOffEntries(
  { folders, entries }: BookContents,
  { folderIds, entryIds }: Omit<Split, 'into'>,
): Entry[] {
  const leaving = leavingFolders(folders, folderIds);
  return entries.filter(({ id, folderId }) => entryIds.has(id) || leaving.has(folderId));
}

function leavingFolders(folders: BookContents['folders'], folderIds: readonly Id[]): Set<Id | undefined> {
  const { byId } = folderTree(folders);
  return new Set(
    withDescendants(folderIds.flatMap((id) => byId.get(id) ?? [])).map(({ folder }) => folder.id),
  );
}

/** Moves part of a book to a new one with the same settings and bindings. */
export function splitBook(
  { bindings, tests }: Workspace,
  from: BookContents,
  split: Split,
  newId: NewId,
): Step[] {
  const { source, origin, description, ...settings } = from.book;
  const book = { ...settings, ...split.into };
  const leaving = leavingFolders(from.folders, split.folderIds);
  const folders = from.folders.filter(({ id }) => leaving.has(id));
  const entries = splitOffEntries(from, split);
  return [
    addRecords('books', [book]),
    ...transplant({ from, to: { book, folders: [], entries: [] }, entries, folders, how: 'move' }, newId),
    editRecords('tests', tests, ({ books }) => ({ books: booksAfterMove(books, from.book.id, book.id) })),
    addRecords(
      'bindings',
      ofBook(bindings, from.book).map((binding) => ({ ...binding, id: newId(), bookId: book.id })),
    ),
  ];
}
