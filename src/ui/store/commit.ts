import { editRecords, makeChange, type Change } from '../../model/change';
import type { Id } from '../../model/ids';
import type { RecordOf, Table } from '../../model/tables';
import { dismissToast, showToast, useToast } from '../kit/toasts';
import { useNavigation } from './navigation';
import { tryToStore } from './try-to-store';
import { addUndoStep, undo } from './undo';
import { newId, watchChanges } from './workspace';

/** A pause this long ends a burst of typing. */
const BURST_PAUSE_MS = 1500;
let burst: { id: Id; target: string; lastKeyAt: number } | undefined;

// What is typed after an undo is a step of its own, however soon it comes.
watchChanges(({ kind }) => {
  if (kind === 'undo' || kind === 'redo') burst = undefined;
});

function burstFor(target: string | undefined): Id | undefined {
  const now = performance.now();
  const going =
    burst && burst.target === target && now - burst.lastKeyAt < BURST_PAUSE_MS ? burst : undefined;
  burst = target === undefined ? undefined : { id: going?.id ?? newId(), target, lastKeyAt: now };
  return burst?.id;
}

interface CommitOptions {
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

  addUndoStep({ change, at });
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
