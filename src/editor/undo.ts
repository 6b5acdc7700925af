import { editRecords, invertChange, squashChanges, touchedBooks, type Change } from '../model/change';
import type { Id } from '../model/ids';
import { wordsOf } from '../model/refusal';
import { m, type Words } from '../model/words/message';
import { editorPart, editorStore, type Editor } from './editor';
import { screenStore } from './layouts';
import { CARD_VIEW, navigationStore, openBook, openLibrary, showsEntry, type Navigation } from './navigation';
import { keepingLaterEdits } from './outside-undo';
import { showFailure, showToast } from './toasts';
import { burstFor } from './typing';
import { storeChange, workspaceStore } from './workspace';

/** Revisions come from one rising count, so a book that an undo removed never returns with a number that it had. */
const revisions = editorPart(() => ({ last: 0 }));

function withRevisions(editor: Editor, change: Change): Change {
  const books = new Map(
    workspaceStore(editor)
      .getState()
      .books.map((book) => [book.id, book]),
  );
  for (const step of change.steps) {
    if (step.table !== 'books' || step.op === 'edit') continue;
    for (const book of step.records) {
      if (step.op === 'add') books.set(book.id, book);
      else books.delete(book.id);
    }
  }
  const touched = [...touchedBooks(change)].flatMap((id) => books.get(id) ?? []);
  if (touched.length === 0) return change;
  const revision =
    touched.reduce((highest, book) => Math.max(highest, book.revision), revisions(editor).last) + 1;
  revisions(editor).last = revision;
  return { ...change, steps: [...change.steps, editRecords('books', touched, { revision })] };
}

/** Stores a change with the next revision of the books that it touches. If it is refused, the author is told why. */
export function tryToStore(editor: Editor, change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): boolean {
  try {
    storeChange(editor, withRevisions(editor, change), blobs);
    return true;
  } catch (error) {
    showFailure(editor, m('Nothing was changed. {cause}', { cause: wordsOf(error) }));
    return false;
  }
}

interface UndoStep {
  change: Change;
  /** Where the author was on each side of it, so that an undo and a redo happen in sight. */
  places: { before: Navigation; after: Navigation };
}

export const undoStepsStore = editorStore<{ done: UndoStep[]; undone: UndoStep[] }>(() => ({
  done: [],
  undone: [],
}));

/** A change joins the step before if both are of one burst of typing. */
export function addUndoStep(editor: Editor, change: Change, before: Navigation): void {
  const places = { before, after: before };
  // The action that made the change may go on to open what it made.
  queueMicrotask(() => (places.after = navigationStore(editor).getState()));
  const { done } = undoStepsStore(editor).getState();
  const last = done.at(-1);
  undoStepsStore(editor).setState({
    done:
      change.burst !== undefined && last?.change.burst === change.burst
        ? done.with(-1, { ...last, change: squashChanges(last.change, change) })
        : [...done, { change, places }],
    undone: [],
  });
}

function changesEntry({ steps }: Change, entryId: Id | undefined): boolean {
  return steps.some(
    (step) =>
      step.table === 'entries' &&
      (step.op === 'edit' ? step.edits : step.records).some(({ id }) => id === entryId),
  );
}

function bringIntoSight(editor: Editor, change: Change, at: Navigation): void {
  const navigation = navigationStore(editor);
  const { narrow } = screenStore(editor).getState();
  if (at.view === 'library') openLibrary(editor);
  else if (at.bookId !== navigation.getState().bookId) openBook(editor, at.bookId);
  navigation.setState({ entryId: at.entryId });
  if (at.view === CARD_VIEW && change.steps.every(({ table }) => table === 'characters'))
    navigation.setState({ view: CARD_VIEW, characterId: at.characterId });
  else if (
    showsEntry(at, narrow) &&
    !showsEntry(navigation.getState(), narrow) &&
    changesEntry(change, at.entryId)
  )
    navigation.setState({ pane: 'entry' });
}

function travel(
  editor: Editor,
  from: 'done' | 'undone',
  to: 'done' | 'undone',
  effect: (change: Change) => Change,
  report: (step: Words) => Words,
): void {
  const steps = undoStepsStore(editor).getState();
  const step = steps[from].at(-1);
  if (!step) return;
  const change = keepingLaterEdits(workspaceStore(editor).getState(), step.change, from === 'done');
  if (!tryToStore(editor, effect(change))) return;
  // What is typed after an undo is a step of its own, however soon it comes.
  burstFor(editor, undefined);
  undoStepsStore(editor).setState({
    [from]: steps[from].slice(0, -1),
    [to]: [...steps[to], { ...step, change }],
  });
  bringIntoSight(editor, change, to === 'done' ? step.places.after : step.places.before);
  showToast(editor, { text: report(change.label) });
}

export function undo(editor: Editor): void {
  travel(editor, 'done', 'undone', invertChange, (step) => m('Undone: {step}', { step }));
}

export function redo(editor: Editor): void {
  travel(
    editor,
    'undone',
    'done',
    ({ label, imported, steps, history }) => ({ label, imported, steps, history, kind: 'redo' }),
    (step) => m('Redone: {step}', { step }),
  );
}
