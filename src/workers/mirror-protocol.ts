import type { Step } from '../model/change';
import type { Id } from '../model/ids';
import type { Catalog, OwnedTable, Table } from '../model/tables';
import type { Parcel } from './parcels';

/** The calls that keep a worker's copy of the workspace in step with the page's. */
export interface MirrorCalls {
  /** `skip` holds the patterns that ran away. `careful` asks for a pulse around every run of a pattern. */
  begin(catalog: Catalog, skip: readonly string[], careful: boolean): void;
  /** Starts an empty list for a book or a chat, which changes then fill. */
  hold(table: OwnedTable, ownerId: Id): void;
  /** Takes some of a step's records or edits. The step is applied with the last of them. */
  take(op: Step['op'], table: Table, parcel: Parcel, isLast: boolean): void;
}

/** A sign of life, which names the pattern that the worker is about to run, if any. */
export interface Pulse {
  pulse: true;
  pattern?: string;
  /** The patterns that have together run past their deadline. */
  overdue?: string[];
}

export const PULSE_MS = 250;
