import { chatGrownFrom } from '../../analysis/grown-chat';
import { importSteps, type BookPlan } from '../../analysis/import-plan';
import { moveFocus } from '../../editor/command';
import { commit } from '../../editor/commit';
import { chooseChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { isEditingLayout, preferredLayout } from '../../editor/layouts';
import { navigationStore, openBook } from '../../editor/navigation';
import { openContents } from '../../editor/open-book';
import { openCard } from '../../editor/open-card';
import { reportFailure, showToast } from '../../editor/toasts';
import { loadBook, newId, workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { isEmptyChange, makeChange, type Change } from '../../model/change';
import { isChatFormat, isPlainFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { applyChange, type Workspace } from '../../model/workspace';
import { t } from '../kit/words';
import { linkImported } from '../linked-file/link-imported';
import { mergeFile, sideOf, withNewBases, workIdsFor, type Prepared } from '../merge/merging';
import type { PreparedImport } from '../transfer/other-file';
import { loadNamesakes } from './changed-file';
import { closePreview, digestOf, importQueueStore, readingsDone, type QueuedFile } from './import-queue';
import type { Reading } from './reading';

function changesBook(plan: BookPlan | undefined): plan is BookPlan & { intoId: Id } {
  return (plan?.action === 'add' || plan?.action === 'update') && plan.intoId !== undefined;
}

function bookPlans(files: readonly QueuedFile[]): BookPlan[] {
  return files.flatMap(({ reading }) => (reading.status === 'read' ? Object.values(reading.plan.books) : []));
}

function bringsSomething(queued: QueuedFile, index: number, files: readonly QueuedFile[]): boolean {
  const { reading } = queued;
  const digest = digestOf(queued);
  if (digest && files.findIndex((other) => digestOf(other) === digest) < index) return false;
  if (reading.status !== 'read') return reading.status === 'other';
  const plans = Object.values(reading.plan.books);
  return plans.length === 0 || plans.some(({ action }) => action !== 'skip');
}

/** Why Import cannot be pressed yet, if it cannot. */
export function obstacle(editor: Editor, files: readonly QueuedFile[]): string | undefined {
  const read = files.filter(({ reading }) => reading.status !== 'reading').length;
  if (read < files.length) {
    return files.length > 1
      ? t('Reading file {position, number} of {count, number}. Nothing is saved until you import.', {
          position: read + 1,
          count: files.length,
        })
      : t('Reading. Nothing is saved until you import.');
  }
  if (!files.some(bringsSomething)) return t('There is nothing to import.');
  const unplaced = bookPlans(files).find(
    ({ action, intoId }) => !intoId && (action === 'add' || action === 'update'),
  );
  if (unplaced)
    return unplaced.action === 'add' ? t('Choose the book to add to.') : t('Choose the book to update.');
  const merges = bookPlans(files).filter(changesBook);
  // The differences shown for an update would no longer be those that it makes.
  const clash = merges.find(
    (plan) =>
      plan.action === 'update' && merges.some((other) => other !== plan && other.intoId === plan.intoId),
  );
  const book = workspaceStore(editor)
    .getState()
    .books.find(({ id }) => id === clash?.intoId);
  return (
    book && t('Two files would change “{book}”. Import the update by itself.', { book: bookTitle(book) })
  );
}

async function prepareUpdates(
  editor: Editor,
  { draft, plan }: Reading & { status: 'read' },
  workspace: Workspace,
): Promise<Prepared[]> {
  const prepared: Prepared[] = [];
  for (const incoming of draft.books) {
    const { action, intoId, choices, everyDifference } = plan.books[incoming.book.id] ?? {};
    if (action !== 'update' || !intoId) continue;
    const theirs = sideOf(draft, incoming);
    const merge = await mergeFile(editor, workIdsFor(workspace, intoId, theirs), theirs, everyDifference);
    prepared.push(await merge.prepare(choices));
  }
  return prepared;
}

async function prepareDraft(
  editor: Editor,
  reading: Reading & { status: 'read' },
  workspace: Workspace,
  firstBookId?: Id,
): Promise<PreparedImport> {
  const { plan } = reading;
  const draft = await withNewBases(reading.draft, (id) => plan.books[id]?.action === 'new');
  const [bookId] = draft.books.flatMap(({ book }) => {
    const chosen = plan.books[book.id];
    return chosen?.action === 'skip' ? [] : [changesBook(chosen) ? chosen.intoId : book.id];
  });
  const chatBookId = plan.chatBookId ?? firstBookId ?? openContents(editor)?.book.id;
  const steps = importSteps(draft, { ...plan, chatBookId }, workspace, newId);
  const storesFile = steps.some(
    (step) => step.op === 'add' && ['books', 'characters'].includes(step.table) && step.records.length > 0,
  );
  const [read] = draft.chats;
  const chatId = read && (chatGrownFrom(workspace, read) ?? read.chat).id;
  if (isChatFormat(draft.format) && chatBookId && chatId) {
    return { steps, bookId: chatBookId, afterwards: () => chooseChat(editor, chatBookId, chatId) };
  }
  const blobs = new Map(storesFile ? draft.blobs : []);
  const updates = await prepareUpdates(editor, reading, workspace);
  for (const [id, bytes] of updates.flatMap((update) => [...(update.blobs ?? [])])) blobs.set(id, bytes);
  return { steps: steps.concat(updates.flatMap((update) => update.steps)), blobs, bookId };
}

async function linkFiles(editor: Editor, files: readonly QueuedFile[]): Promise<void> {
  for (const { file, reading } of files) {
    if (reading.status !== 'read') continue;
    const { draft, plan } = reading;
    const newBookId = draft.books[0]?.book.id;
    const { action = 'new', intoId } = plan.books[newBookId ?? ''] ?? {};
    const ids =
      action === 'new' ? { bookId: newBookId, characterId: sideOf(draft).card?.id } : { bookId: intoId };
    if (action === 'new' || action === 'update') await linkImported(editor, file, draft, ids);
  }
}

/** Makes one change of all the files that could be read, and opens the first book. */
export async function commitImport(editor: Editor): Promise<void> {
  await readingsDone(editor);
  const queue = importQueueStore(editor).getState().files;
  const holdsBooks = ({ reading }: QueuedFile): number =>
    reading.status === 'read' ? Number(reading.draft.books.length > 0) : 0.5;
  // Chats go last, and tests before them, so that each can join a book that comes with it.
  const files = queue.filter(bringsSomething).sort((a, b) => holdsBooks(b) - holdsBooks(a));
  await Promise.all(
    bookPlans(files)
      .filter(changesBook)
      .map(({ intoId }) => loadBook(editor, intoId)),
  );
  for (const { reading } of files) if (reading.status === 'read') await loadNamesakes(editor, reading.draft);

  const prepared: PreparedImport[] = [];
  let workspace = workspaceStore(editor).getState();
  const firstBookId = (): Id | undefined => prepared.find(({ bookId }) => bookId)?.bookId;
  for (const { reading } of files) {
    if (reading.status !== 'read' && reading.status !== 'other') continue;
    const part =
      reading.status === 'read'
        ? await prepareDraft(editor, reading, workspace, firstBookId())
        : await reading.other.prepare(workspace);
    prepared.push(part);
    if (prepared.length < files.length) workspace = applyChange(workspace, part);
  }
  // The author may have cancelled while a book was loading.
  if (importQueueStore(editor).getState().files !== queue) return;

  const [fileName, count] = [files[0]?.file.name ?? '', files.length];
  const steps = prepared.flatMap((part) => part.steps);
  const history = prepared.flatMap((part) => part.history ?? []);
  const label =
    count === 1
      ? m('Import “{file}”', { file: fileName })
      : m('Import {count, plural, one {# file} other {# files}}', { count });
  const hasPlain = files.some(
    ({ reading }) => reading.status === 'read' && isPlainFormat(reading.draft.format),
  );
  const imported = hasPlain ? 'table-or-notes' : 'file';
  const change: Change = { ...makeChange(label, steps, 'import'), imported, history };
  const blobs = new Map(prepared.flatMap((part) => [...(part.blobs ?? [])]));
  const isChatAlone = !firstBookId() && change.steps.some(({ table }) => table === 'messages');
  const announce = isChatAlone
    ? m(
        '{count, plural, =1 {Imported “{fileName}”} other {Imported # files}}. Open a book, and choose the chat in its test.',
        { count, fileName },
      )
    : m('{count, plural, =1 {Imported “{fileName}”} other {Imported # files}}', { count, fileName });
  if (isEmptyChange(change)) showToast(editor, { text: m('Nothing was changed.') });
  else if (!commit(editor, change, { blobs, announce })) return;
  closePreview(editor);
  const [card] = change.steps.flatMap((step) =>
    step.op === 'add' && step.table === 'characters' ? step.records : [],
  );
  if (card && !firstBookId()) openCard(editor, card.id);
  const { bookId, layout } = navigationStore(editor).getState();
  // A chat that is brought to Test or Improve is wanted there.
  const onlyChats = files.every(
    ({ reading }) => reading.status === 'read' && isChatFormat(reading.draft.format),
  );
  const stays = onlyChats && bookId === firstBookId() && !isEditingLayout(layout);
  if (firstBookId() && !stays) openBook(editor, firstBookId(), preferredLayout(editor));
  for (const { afterwards } of prepared) afterwards?.();
  moveFocus(editor, 'view');
  await linkFiles(editor, files).catch((error) => reportFailure(editor, error));
}
