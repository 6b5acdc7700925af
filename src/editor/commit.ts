import { editRecords, isEmptyChange, makeChange, type Change } from '../model/change';
import type { Id } from '../model/ids';
import type { RecordOf, Table } from '../model/tables';
import { m, type Message, type Words } from '../model/words/message';
import { editorPart, type Editor } from './editor';
import { navigationStore } from './navigation';
import { storingStandIn } from './stand-in-book';
import { dismissToast, showToast, toastStore } from './toasts';
import { burstFor } from './typing';
import { addUndoStep, tryToStore, undo } from './undo';
import { workspaceStore } from './workspace';

const undoAction = editorPart((editor) => ({ label: m('Undo'), run: () => undo(editor) }));

interface CommitOptions {
  /** Names the box being typed in. Key presses in one box, without a pause, are one undo step. */
  typing?: string;
  /** Tells the author what happened, with an Undo button if it can be undone: for changes that are large or out of sight. */
  announce?: Words;
  /** False for changes to history, and for choices that are no work to undo, such as the app being tested. */
  undoable?: boolean;
  blobs?: ReadonlyMap<Id, Uint8Array>;
}

/** The one way to change the library. False if there was nothing to do, or if it was refused, which the author is told. */
export function commit(
  editor: Editor,
  made: Change,
  { typing, announce, undoable = true, blobs }: CommitOptions = {},
): boolean {
  const whole = storingStandIn(workspaceStore(editor).getState(), made);
  if (isEmptyChange(whole)) return false;
  const change = { ...whole, burst: burstFor(editor, typing) };
  const at = navigationStore(editor).getState();
  if (!tryToStore(editor, change, blobs)) return false;
  if (!undoable) {
    if (announce) showToast(editor, { text: announce });
    return true;
  }

  addUndoStep(editor, change, at);
  if (announce) showToast(editor, { text: announce, action: undoAction(editor) });
  // An earlier toast's Undo would now take back the wrong change.
  else if (toastStore(editor).getState().toast?.action === undoAction(editor)) dismissToast(editor);
  return true;
}

/** Edits one record. With `typing`, key presses in the patch's fields join into one undo step. */
export function commitEdit<T extends Table>(
  editor: Editor,
  label: Message,
  table: T,
  record: RecordOf[T],
  patch: Partial<RecordOf[T]>,
  { typing = false, undoable = true } = {},
): boolean {
  const target = typing ? `${record.id} ${Object.keys(patch).join()}` : undefined;
  return commit(editor, makeChange(label, [editRecords(table, [record], patch)]), {
    typing: target,
    undoable,
  });
}
