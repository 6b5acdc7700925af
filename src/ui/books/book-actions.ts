import { bookTitle, type Book } from '../../model/book';
import { duplicateBook, mergeBooks, removeBook } from '../../model/book-changes';
import { addRecords, editRecords, makeChange, removeRecords, type Step } from '../../model/change';
import { newEntry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Binding } from '../../model/scopes';
import { quoted } from '../../model/wording';
import { bookContents } from '../../model/workspace';
import { openNewEntry } from '../entries/entry-actions';
import { askForName } from '../kit/NameDialog';
import { showToast } from '../kit/toasts';
import { commit, commitEdit } from '../store/commit';
import { openBook, useNavigation } from '../store/navigation';
import { loadBook, loadedBook, loadMessages, newId, useWorkspace } from '../store/workspace';
import { nameOf, OWNER_KINDS, type OwnerRef } from './owners';

export function bindingStep(bookId: Id, { scope, targetId }: Pick<Binding, 'scope' | 'targetId'>): Step {
  return addRecords('bindings', [{ id: newId(), bookId, scope, targetId, enabled: true }]);
}

function createBook(label: string, name: string, moreSteps: (bookId: Id) => Step[]): void {
  const book = { id: newId(), name, revision: 0 };
  const entry = newEntry({ id: newId(), bookId: book.id, place: 0 });
  const steps = [addRecords('books', [book]), addRecords('entries', [entry]), ...moreSteps(book.id)];
  if (commit(makeChange(label, steps))) openNewEntry(entry);
}

export function startBook(owner?: OwnerRef): void {
  const bind = (bookId: Id): Step[] =>
    owner ? [bindingStep(bookId, { scope: owner.kind, targetId: owner.id })] : [];
  askForName({
    title: 'New book',
    action: 'Create',
    name: 'My lorebook',
    onName: (name) => createBook('new book', name, bind),
  });
}

export function startWorld(): void {
  function create(name: string): void {
    const id = newId();
    createBook('new world', name, (primaryBookId) => [
      addRecords('worlds', [{ id, name, primaryBookId }]),
      bindingStep(primaryBookId, { scope: 'world', targetId: id }),
    ]);
  }
  askForName({ title: 'New world', action: 'Create', onName: create });
}

export function startPerson(kind: 'character' | 'persona'): void {
  askForName({
    title: `New ${kind}`,
    action: 'Create',
    onName: (name) =>
      commit(makeChange(`new ${kind}`, [addRecords(OWNER_KINDS[kind].table, [{ id: newId(), name }])])),
  });
}

/** Its books stay in the library. */
export function deleteOwner({ kind, id }: OwnerRef): void {
  const workspace = useWorkspace.getState();
  const { table, chatField } = OWNER_KINDS[kind];
  const owner = workspace[table].find((record) => record.id === id);
  if (!owner) return;
  const name = quoted(nameOf(owner));
  const steps = [
    removeRecords(
      'bindings',
      workspace.bindings.filter(({ targetId }) => targetId === id),
    ),
    editRecords(
      'chats',
      workspace.chats.filter((chat) => chat[chatField] === id),
      { [chatField]: undefined },
    ),
    removeRecords(table, [owner]),
  ];
  commit(makeChange(`delete ${name}`, steps), { announce: `Deleted ${name}; its books are kept` });
}

export async function openSample(): Promise<void> {
  const { sampleChange } = await import('../sample/sample');
  const { change, bookId, entryId } = sampleChange(newId);
  if (!commit(change)) return;
  openBook(bookId);
  useNavigation.setState({ entryId });
}

export function renameBook(book: Book): void {
  askForName({
    title: 'Rename book',
    action: 'Rename',
    name: book.name,
    onName: (name) => commitEdit('rename the book', 'books', book, { name }),
  });
}

export async function duplicate(bookId: Id): Promise<void> {
  await loadBook(bookId);
  const contents = loadedBook(bookId);
  const title = bookTitle(contents.book);
  const copy = { id: newId(), name: `${title} (copy)` };
  if (
    commit(
      makeChange(`duplicate ${quoted(title)}`, duplicateBook(useWorkspace.getState(), contents, copy, newId)),
    )
  )
    openBook(copy.id);
}

export async function merge(fromId: Id, toId: Id): Promise<void> {
  await Promise.all([loadBook(fromId), loadBook(toId)]);
  const [from, to] = [loadedBook(fromId), loadedBook(toId)];
  const what = `${quoted(bookTitle(from.book))} into ${quoted(bookTitle(to.book))}`;
  const change = makeChange(`merge ${what}`, mergeBooks(useWorkspace.getState(), from, to, newId), 'bulk');
  if (commit(change, { announce: `Merged ${what}` })) openBook(toId);
}

export async function deleteBook(bookId: Id): Promise<void> {
  const { worlds, chats } = useWorkspace.getState();
  const world = worlds.find(({ primaryBookId }) => primaryBookId === bookId);
  if (world) {
    showToast({
      text: `This is the primary book of the world ${quoted(nameOf(world))}. Delete the world first, or make another of its books primary.`,
    });
    return;
  }
  await Promise.all(chats.filter((chat) => chat.bookId === bookId).map(({ id }) => loadMessages(id)));
  await loadBook(bookId);
  // The author may have asked twice while it was read.
  const contents = bookContents(useWorkspace.getState(), bookId);
  if (!contents) return;
  const name = quoted(bookTitle(contents.book));
  commit(makeChange(`delete ${name}`, removeBook(useWorkspace.getState(), contents)), {
    announce: `Deleted ${name}`,
  });
}
