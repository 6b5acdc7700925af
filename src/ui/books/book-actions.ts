import { commit, commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { navigationStore, openBook } from '../../editor/navigation';
import { showToast } from '../../editor/toasts';
import { loadBook, loadedBook, loadMessages, newId, workspaceStore } from '../../editor/workspace';
import { bookTitle, type Book } from '../../model/book';
import { duplicateBook, mergeBooks, removeBook } from '../../model/edits/book-changes';
import { addRecords, editRecords, makeChange, removeRecords, type Step } from '../../model/change';
import { newEntry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Binding } from '../../model/scopes';
import { quoted } from '../../model/wording';
import { bookContents } from '../../model/workspace';
import { openNewEntry } from '../entries/entry-actions';
import { askForName } from '../kit/NameDialog';
import { say } from '../kit/words';
import { nameOf, OWNER_KINDS, type OwnerRef } from './owners';

export function bindingStep(bookId: Id, { scope, targetId }: Pick<Binding, 'scope' | 'targetId'>): Step {
  return addRecords('bindings', [{ id: newId(), bookId, scope, targetId, enabled: true }]);
}

function createBook(editor: Editor, label: string, name: string, moreSteps: (bookId: Id) => Step[]): void {
  const book = { id: newId(), name, revision: 0 };
  const entry = newEntry({ id: newId(), bookId: book.id, place: 0 });
  const steps = [addRecords('books', [book]), addRecords('entries', [entry]), ...moreSteps(book.id)];
  if (commit(editor, makeChange(label, steps))) openNewEntry(editor, entry);
}

export function startBook(editor: Editor, owner?: OwnerRef): void {
  const bind = (bookId: Id): Step[] =>
    owner ? [bindingStep(bookId, { scope: owner.kind, targetId: owner.id })] : [];
  askForName(editor, {
    title: 'New book',
    action: 'Create',
    name: 'My lorebook',
    onName: (name) => createBook(editor, 'new book', name, bind),
  });
}

export function startWorld(editor: Editor): void {
  function create(name: string): void {
    const id = newId();
    createBook(editor, 'new world', name, (primaryBookId) => [
      addRecords('worlds', [{ id, name, primaryBookId }]),
      bindingStep(primaryBookId, { scope: 'world', targetId: id }),
    ]);
  }
  askForName(editor, { title: 'New world', action: 'Create', onName: create });
}

export function startPerson(editor: Editor, kind: 'character' | 'persona'): void {
  askForName(editor, {
    title: `New ${kind}`,
    action: 'Create',
    onName: (name) =>
      commit(
        editor,
        makeChange(`new ${kind}`, [addRecords(OWNER_KINDS[kind].table, [{ id: newId(), name }])]),
      ),
  });
}

/** Its books stay in the library. */
export function deleteOwner(editor: Editor, { kind, id }: OwnerRef): void {
  const workspace = workspaceStore(editor).getState();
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
  commit(editor, makeChange(`delete ${name}`, steps), { announce: `Deleted ${name}; its books are kept` });
}

export async function openSample(editor: Editor): Promise<void> {
  const { sampleChange } = await import('../sample/sample');
  const { change, bookId, entryId } = sampleChange(newId);
  if (!commit(editor, change)) return;
  openBook(editor, bookId);
  navigationStore(editor).setState({ entryId });
}

export function renameBook(editor: Editor, book: Book): void {
  askForName(editor, {
    title: 'Rename book',
    action: 'Rename',
    name: book.name,
    onName: (name) => commitEdit(editor, 'rename the book', 'books', book, { name }),
  });
}

export async function duplicate(editor: Editor, bookId: Id): Promise<void> {
  await loadBook(editor, bookId);
  const contents = loadedBook(editor, bookId);
  const title = say(bookTitle(contents.book));
  const copy = { id: newId(), name: `${title} (copy)` };
  if (
    commit(
      editor,
      makeChange(
        `duplicate ${quoted(title)}`,
        duplicateBook(workspaceStore(editor).getState(), contents, copy, newId),
      ),
    )
  )
    openBook(editor, copy.id);
}

export async function merge(editor: Editor, fromId: Id, toId: Id): Promise<void> {
  await Promise.all([loadBook(editor, fromId), loadBook(editor, toId)]);
  const [from, to] = [loadedBook(editor, fromId), loadedBook(editor, toId)];
  const what = `${quoted(say(bookTitle(from.book)))} into ${quoted(say(bookTitle(to.book)))}`;
  const change = makeChange(
    `merge ${what}`,
    mergeBooks(workspaceStore(editor).getState(), from, to, newId),
    'bulk',
  );
  if (commit(editor, change, { announce: `Merged ${what}` })) openBook(editor, toId);
}

export async function deleteBook(editor: Editor, bookId: Id): Promise<void> {
  const { worlds, chats } = workspaceStore(editor).getState();
  const world = worlds.find(({ primaryBookId }) => primaryBookId === bookId);
  if (world) {
    showToast(editor, {
      text: `This is the primary book of the world ${quoted(nameOf(world))}. Delete the world first, or make another of its books primary.`,
    });
    return;
  }
  await Promise.all(chats.filter((chat) => chat.bookId === bookId).map(({ id }) => loadMessages(editor, id)));
  await loadBook(editor, bookId);
  // The author may have asked twice while it was read.
  const contents = bookContents(workspaceStore(editor).getState(), bookId);
  if (!contents) return;
  const name = quoted(say(bookTitle(contents.book)));
  commit(editor, makeChange(`delete ${name}`, removeBook(workspaceStore(editor).getState(), contents)), {
    announce: `Deleted ${name}`,
  });
}
