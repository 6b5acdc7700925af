import { commit, commitEdit } from '../../editor/commit';
import { unstoredChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { preferredLayout } from '../../editor/layouts';
import { navigationStore, openBook } from '../../editor/navigation';
import { withoutStandIn } from '../../editor/stand-in-book';
import { showToast } from '../../editor/toasts';
import { loadBook, loadedBook, loadMessages, newId, workspaceStore } from '../../editor/workspace';
import { bookTitle, type Book } from '../../model/book';
import { duplicateBook, mergeBooks, removeBook } from '../../model/edits/book-changes';
import { addRecords, editRecords, makeChange, removeRecords, type Step } from '../../model/change';
import { newEntry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Binding } from '../../model/scopes';
import { m, type Message } from '../../model/words/message';
import { bookContents, type Workspace } from '../../model/workspace';
import { openNewEntry } from '../entries/entry-actions';
import { askForName } from '../kit/NameDialog';
import { say, t } from '../kit/words';
import { nameOf, OWNER_KINDS, type OwnerRef } from './owners';

export function bindingStep(bookId: Id, { scope, targetId }: Pick<Binding, 'scope' | 'targetId'>): Step {
  return addRecords('bindings', [{ id: newId(), bookId, scope, targetId, enabled: true }]);
}

function createBook(editor: Editor, label: Message, name: string, moreSteps: (bookId: Id) => Step[]): void {
  const book = { id: newId(), name, revision: 0 };
  const entry = newEntry({ id: newId(), bookId: book.id, place: 0 });
  const steps = [addRecords('books', [book]), addRecords('entries', [entry]), ...moreSteps(book.id)];
  if (!commit(editor, makeChange(label, steps))) return;
  openBook(editor, book.id, 'write');
  openNewEntry(editor, entry);
}

export function startBook(editor: Editor, owner?: OwnerRef): void {
  const bind = (bookId: Id): Step[] =>
    owner ? [bindingStep(bookId, { scope: owner.kind, targetId: owner.id })] : [];
  askForName(editor, {
    title: t('New book'),
    action: t('Create'),
    name: t('My lorebook'),
    onName: (name) => createBook(editor, m('New book'), name, bind),
  });
}

export function startWorld(editor: Editor): void {
  function create(name: string): void {
    const id = newId();
    createBook(editor, m('New world'), name, (primaryBookId) => [
      addRecords('worlds', [{ id, name, primaryBookId }]),
      bindingStep(primaryBookId, { scope: 'world', targetId: id }),
    ]);
  }
  askForName(editor, { title: t('New world'), action: t('Create'), onName: create });
}

export function startPersona(editor: Editor): void {
  const label = m('New persona');
  askForName(editor, {
    title: say(label),
    action: t('Create'),
    onName: (name) => commit(editor, makeChange(label, [addRecords('personas', [{ id: newId(), name }])])),
  });
}

/** Its books stay in the library. */
export function ownerRemoval(workspace: Workspace, { kind, id }: OwnerRef): Step[] {
  const { table, chatField } = OWNER_KINDS[kind];
  return [
    removeRecords(
      'bindings',
      workspace.bindings.filter(({ targetId }) => targetId === id),
    ),
    editRecords(
      'chats',
      workspace.chats.filter((chat) => chat[chatField] === id),
      { [chatField]: undefined },
    ),
    removeRecords(
      table,
      workspace[table].filter((record) => record.id === id),
    ),
  ];
}

export function deleteOwner(editor: Editor, ref: OwnerRef): void {
  const workspace = workspaceStore(editor).getState();
  const owner = workspace[OWNER_KINDS[ref.kind].table].find(({ id }) => id === ref.id);
  if (!owner) return;
  const name = nameOf(owner);
  commit(editor, makeChange(m('Delete “{name}”', { name }), ownerRemoval(workspace, ref)), {
    announce: withoutStandIn(workspace).bindings.some(({ targetId }) => targetId === owner.id)
      ? m('Deleted “{name}”; its books are kept', { name })
      : m('Deleted “{name}”', { name }),
  });
}

export async function openSample(editor: Editor): Promise<void> {
  const [{ sampleChange }, { SAMPLE_PICTURE }] = await Promise.all([
    import('../sample/sample'),
    import('../sample/picture'),
  ]);
  const { change, blobs, bookId, entryId } = sampleChange(newId, SAMPLE_PICTURE);
  if (!commit(editor, change, { blobs })) return;
  openBook(editor, bookId, preferredLayout(editor));
  navigationStore(editor).setState({ entryId });
}

export function renameBook(editor: Editor, book: Book): void {
  askForName(editor, {
    title: t('Rename book'),
    action: t('Rename'),
    name: book.name,
    onName: (name) => commitEdit(editor, m('Rename the book'), 'books', book, { name }),
  });
}

export async function duplicate(editor: Editor, bookId: Id): Promise<void> {
  await loadBook(editor, bookId);
  const contents = loadedBook(editor, bookId);
  const book = bookTitle(contents.book);
  const copy = {
    id: newId(),
    name: t('{book} (copy)', { book }),
    chatName: t('First chat'),
    app: unstoredChat(editor, bookId).app,
  };
  if (
    commit(
      editor,
      makeChange(
        m('Duplicate “{book}”', { book }),
        duplicateBook(workspaceStore(editor).getState(), contents, copy, newId),
      ),
    )
  )
    openBook(editor, copy.id);
}

export async function merge(editor: Editor, fromId: Id, toId: Id): Promise<void> {
  await Promise.all([loadBook(editor, fromId), loadBook(editor, toId)]);
  const [from, to] = [loadedBook(editor, fromId), loadedBook(editor, toId)];
  const [book, otherBook] = [bookTitle(from.book), bookTitle(to.book)];
  const change = makeChange(
    m('Merge “{book}” into “{otherBook}”', { book, otherBook }),
    mergeBooks(workspaceStore(editor).getState(), from, to, newId),
    'bulk',
  );
  if (commit(editor, change, { announce: m('Merged “{book}” into “{otherBook}”', { book, otherBook }) }))
    openBook(editor, toId);
}

/** All that goes to the bin with a book has to be in the workspace. */
export async function loadToDelete(editor: Editor, bookId: Id): Promise<void> {
  const { chats } = workspaceStore(editor).getState();
  await Promise.all(chats.filter((chat) => chat.bookId === bookId).map(({ id }) => loadMessages(editor, id)));
  await loadBook(editor, bookId);
}

export async function deleteBook(editor: Editor, bookId: Id): Promise<void> {
  const { worlds } = workspaceStore(editor).getState();
  const world = worlds.find(({ primaryBookId }) => primaryBookId === bookId);
  if (world) {
    showToast(editor, {
      text: m(
        'This is the primary book of the world “{world}”. Delete the world first, or make another of its books primary.',
        { world: nameOf(world) },
      ),
    });
    return;
  }
  await loadToDelete(editor, bookId);
  // The author may have asked twice while it was read.
  const contents = bookContents(workspaceStore(editor).getState(), bookId);
  if (!contents) return;
  const name = bookTitle(contents.book);
  commit(
    editor,
    makeChange(m('Delete “{name}”', { name }), removeBook(workspaceStore(editor).getState(), contents)),
    {
      announce: m('Deleted “{name}”', { name }),
    },
  );
}
