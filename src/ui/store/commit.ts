import { create } from 'zustand';
import {
  editRecords,
  invertChange,
  makeChange,
  squashChanges,
  touchedBooks,
  type Change,
} from '../../model/change';
import type { Id } from '../../model/ids';
import type { RecordOf, Table } from '../../model/tables';
import { causeOf } from '../../model/wording';
import { dismissToast, showFailure, showToast, useToast } from '../kit/toasts';
import { openBook, useNavigation, type Navigation } from './navigation';
import { newId, storeChange, useLibrary, useWorkspace } from './workspace';

interface UndoStep {
  change: Change;
  /** Where the author was, so that an undo or a redo happens in sight. */
  at: Navigation;
}

export const useUndoSteps = create<{ done: UndoStep[]; undone: UndoStep[] }>(() => ({
  done: [],
  undone: [],
}));

useLibrary.subscribe(() => useUndoSteps.setState({ done: [], undone: [] }));

/** A pause this long ends a burst of typing. */
const BURST_PAUSE_MS = 1500;
let burst: { id: Id; target: string; lastKeyAt: number } | undefined;

function burstFor(target: string | undefined): Id | undefined {
  const now = performance.now();
  const going =
    burst && burst.target === target && now - burst.lastKeyAt < BURST_PAUSE_MS ? burst : undefined;
  burst = target === undefined ? undefined : { id: going?.id ?? newId(), target, lastKeyAt: now };
  return burst?.id;
}

/** Revisions come from one rising count, so a book that an undo removed never returns with a number that it had. */
let lastRevision = 0;

function withRevisions(change: Change): Change {
  const books = new Map(useWorkspace.getState().books.map((book) => [book.id, book]));
  for (const step of change.steps) {
    if (step.table !== 'books' || step.op === 'edit') continue;
    for (const book of step.records) {
      if (step.op === 'add') books.set(book.id, book);
      else books.delete(book.id);
    }
  }
  const touched = [...touchedBooks(change)].flatMap((id) => books.get(id) ?? []);
  if (touched.length === 0) return change;
  lastRevision = touched.reduce((highest, book) => Math.max(highest, book.revision), lastRevision) + 1;
  return { ...change, steps: [...change.steps, editRecords('books', touched, { revision: lastRevision })] };
}

function tryToStore(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): boolean {
  try {
    storeChange(withRevisions(change), blobs);
    return true;
  } catch (error) {
    showFailure(`Nothing was changed. ${causeOf(error)}`);
    return false;
  }
}

export interface CommitOptions {
  /** Names the box being typed in. Key presses in one box, without a pause, are one undo step. */
  typing?: string;
  /** Tells the author what happened, with an Undo button: for changes that are large or out of sight. */
  announce?: string;
  /** False for choices that are stored but are no work to undo, such as the app being tested. */
  undoable?: boolean;
  blobs?: ReadonlyMap<Id, Uint8Array>;
}

/** The one way to change the library. False if there was nothing to do, or if it was refused, which the author is told. */
export function commit(
  made: Change,
  { typing, announce, undoable = true, blobs }: CommitOptions = {},
): boolean {
  if (made.steps.length === 0) return false;
  const change = { ...made, burst: burstFor(typing) };
  const at = useNavigation.getState();
  if (!tryToStore(change, blobs)) return false;
  if (!undoable) return true;

  const { done } = useUndoSteps.getState();
  const last = done.at(-1);
  useUndoSteps.setState({
    done:
      change.burst !== undefined && last?.change.burst === change.burst
        ? done.with(-1, { ...last, change: squashChanges(last.change, change) })
        : [...done, { change, at }],
    undone: [],
  });
  if (announce) showToast({ text: announce, action: { label: 'Undo', run: undo } });
  // An earlier toast's Undo would now take back the wrong change.
  else if (useToast.getState().toast?.action?.run === undo) dismissToast();
  return true;
}

/** Edits one record. With `typing`, key presses in the patch's fields join into one undo step. */
export function commitEdit<T extends Table>(
  label: string,
  table: T,
  record: RecordOf[T],
  patch: Partial<RecordOf[T]>,
  { typing = false, undoable = true } = {},
): boolean {
  const target = typing ? `${record.id} ${Object.keys(patch).join()}` : undefined;
  return commit(makeChange(label, [editRecords(table, [record], patch)]), { typing: target, undoable });
}

function travel(
  from: 'done' | 'undone',
  to: 'done' | 'undone',
  effect: (change: Change) => Change,
  verb: string,
): void {
  const steps = useUndoSteps.getState();
  const step = steps[from].at(-1);
  const here = useNavigation.getState();
  burst = undefined;
  if (!step || !tryToStore(effect(step.change))) return;
  useUndoSteps.setState({ [from]: steps[from].slice(0, -1), [to]: [...steps[to], { ...step, at: here }] });
  if (step.at.bookId !== here.bookId) openBook(step.at.bookId);
  useNavigation.setState({ entryId: step.at.entryId });
  showToast({ text: `${verb}: ${step.change.label}` });
}

export function undo(): void {
  travel('done', 'undone', invertChange, 'Undone');
}

export function redo(): void {
  travel('undone', 'done', ({ label, steps }) => ({ label, steps, kind: 'redo' }), 'Redone');
}
