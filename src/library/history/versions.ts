import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import type { WrittenRecord, WrittenTable } from '../../model/record-kinds';
import type { RecordOf } from '../../model/tables';
import type { Words } from '../../model/words/message';
import type { Database } from '../database/database';
import { WHOLE_RECORD } from './history-log';
import type { Row } from '../storage/journal';
import { RecordStore } from '../database/record-store';
import { labelOf } from './stored-labels';

export const KEPT_VERSIONS = 100;
/** Changes to these make no version, though a checkpoint brings them back. */
export const PLACING_FIELDS = ['bookId', 'folderId', 'place', 'linkedToBook', 'inApp'];

/** An entry, a character or a persona as it was until a change replaced it. */
interface Version {
  seq: number;
  /** When it was replaced, and by what. */
  time: number;
  label: Words;
  record: WrittenRecord;
}

export interface Checkpoint {
  id: Id;
  time: number;
  /** What the author typed. For an automatic one, the label of the change that it came before. */
  name: Words;
  automatic: boolean;
}

type BookTable = 'books' | 'folders' | 'entries';

/** A record that is not as it was at a checkpoint. It has no `past` if it came later, and no `now` if it has gone. */
export type CheckpointDifference = {
  [T in BookTable]: {
    table: T;
    past?: RecordOf[T];
    now?: RecordOf[T];
    /** It has gone to another book. */
    moved: boolean;
  };
}[BookTable];

/** A record as it was before the change that left a row of `past`. */
export function rewind(record: Row | undefined, field: string, value: string | null): Row | undefined {
  if (field === WHOLE_RECORD) return value === null ? undefined : (JSON.parse(value) as Row);
  if (!record) return undefined;
  const earlier = { ...record };
  if (value === null) delete earlier[field];
  else earlier[field] = JSON.parse(value);
  return earlier;
}

function sameWriting(a: Row, b: Row): boolean {
  return Object.keys({ ...a, ...b }).every(
    (field) => PLACING_FIELDS.includes(field) || sameJson(a[field], b[field]),
  );
}

/** Newest first. An entry's follow it from book to book. */
export function recordVersions(database: Database, table: WrittenTable, id: Id): Version[] {
  const rows = database.all<[number, number, string, string | null, string | null, string, string | null]>(
    'SELECT seq, time, label, message, kind, field, value FROM past WHERE id = ? ORDER BY n DESC',
    id,
  );
  const versions: Version[] = [];
  let later = new RecordStore(database).find(table, id);
  let record = later;
  for (const [index, [seq, time, label, message, kind, field, value]] of rows.entries()) {
    record = rewind(record, field, value) ?? record;
    if (rows[index + 1]?.[0] === seq || !record || (later && sameWriting(record, later))) continue;
    later = record;
    versions.push({ seq, time, label: labelOf({ label, message, kind }), record: record as WrittenRecord });
    if (versions.length === KEPT_VERSIONS) break;
  }
  return versions;
}

/** The entries of a book that have been edited, latest first. */
export function editedEntries(database: Database, bookId: Id, limit: number): Id[] {
  return database
    .all<[Id]>(
      `SELECT past.id FROM past JOIN entries ON entries.id = past.id
     WHERE owner = ? AND field NOT IN (SELECT value FROM json_each(?))
     GROUP BY past.id ORDER BY max(past.n) DESC LIMIT ?`,
      bookId,
      JSON.stringify([WHOLE_RECORD, ...PLACING_FIELDS]),
      limit,
    )
    .flat();
}

/** Newest first. Those of releases are left out. */
export function bookCheckpoints(database: Database, bookId: Id): Checkpoint[] {
  return database
    .all<[Id, number, string, string | null, number]>(
      `SELECT id, time, name, message, automatic FROM checkpoints
       WHERE book = ? AND id NOT IN (SELECT id FROM releases) ORDER BY seq DESC, time DESC`,
      bookId,
    )
    .map(([id, time, name, message, automatic]) => ({
      id,
      time,
      name: automatic === 1 ? labelOf({ label: name, message }) : name,
      automatic: automatic === 1,
    }));
}

/** A checkpoint is only a mark in the journal's order. The book as it was is found by undoing what came after it. */
export function differencesSince(database: Database, checkpointId: Id): CheckpointDifference[] {
  const store = new RecordStore(database);
  const found = new Map<Id, { table: BookTable; past?: Row; now?: Row; moved: boolean }>();
  const rows = database.each<[Id, BookTable, Id, string, string | null]>(
    `SELECT past.book, source, past.id, field, value
     FROM checkpoints JOIN past ON past.book = checkpoints.book AND past.seq > checkpoints.seq
     WHERE checkpoints.id = ? ORDER BY n DESC`,
    checkpointId,
  );
  for (const [book, table, id, field, value] of rows) {
    let difference = found.get(id);
    if (!difference) {
      const stored = store.find(table, id);
      const moved = stored !== undefined && table !== 'books' && stored.bookId !== book;
      const now = moved ? undefined : stored;
      difference = { table, past: now, now, moved };
      found.set(id, difference);
    }
    difference.past = rewind(difference.past, field, value);
  }
  // A book that went and came back has another revision, which no checkpoint covers.
  const covered = (row: Row | undefined): object | undefined => row && { ...row, revision: 0, fileBases: 0 };
  return Array.from(found.values()).filter(
    ({ past, now }) => !sameJson(covered(past), covered(now)),
  ) as CheckpointDifference[];
}
