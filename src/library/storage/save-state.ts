import type { Words } from '../../model/words/message';
import type { Fault } from '../fault';

/** Where a state has `unsaved`, it says whether there are changes that only this tab's memory holds. */
export type SaveState =
  /** Every change so far is in a completed transaction. */
  | { status: 'saved' }
  /** `share` is how much of a large change has been written. */
  | { status: 'saving'; share?: number }
  /** The changes are still in memory, and saving is tried again. */
  | { status: 'failed'; cause: Words; unsaved: boolean }
  | { status: 'read-only'; reason: 'other-tab' | 'taken-over'; unsaved: boolean }
  | { status: 'stopped'; fault: Fault; unsaved: boolean };

/** Whether closing the tab now would lose something. */
export function hasUnsaved(state: SaveState): boolean {
  return 'unsaved' in state ? state.unsaved : state.status === 'saving';
}
