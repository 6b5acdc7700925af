import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { isWrittenTable } from '../../model/record-kinds';
import { insertion, type Database } from '../database/database';
import type { JournalRecord, Row } from '../storage/journal';

/** In `past.field`: the value is the whole record, or NULL if the record was not there. */
export const WHOLE_RECORD = '';

const FORMAT_WITH_MESSAGES = 4;
const FORMAT_WITH_RELEASES = 4;
const CHECKPOINTED_KINDS = ['import', 'bulk', 'replace'];
/** The fields by which a record depends on another. Deleted together, they are one item in the bin. */
const PARENT_FIELDS = ['bookId', 'chatId', 'primaryBookId', 'targetId'];
/** The fields of a chat that are unset when what they name is deleted. */
export const CAST_FIELDS = ['worldId', 'characterId', 'personaId'];

/** The book whose history a record belongs to, if any does. */
function bookOf(table: string, record: Row): Id | undefined {
  if (table === 'books') return record.id;
  return table === 'entries' || table === 'folders' ? (record.bookId as Id) : undefined;
}

type PastWriter = (seq: number, book: Id, table: string, id: Id, field: string, value: string | null) => void;

/** Writes what one journal record replaces into `past`, and what it deletes into `bin`. */
export class HistoryLog {
  private readonly addedIds = new Set<Id>();
  private readonly removedRecords = new Map<Id, Row>();
  private readonly checkpointed = new Set<Id>();
  /** Of named checkpoints and releases. */
  private owners?: Set<Id>;
  private writePast?: PastWriter;

  constructor(
    private readonly database: Database,
    private readonly change: JournalRecord,
  ) {
    for (const step of change.steps) {
      if (step.op === 'add') for (const { id } of step.records) this.addedIds.add(id);
      if (step.op === 'remove') for (const record of step.records) this.removedRecords.set(record.id, record);
    }
  }

  added(table: string, record: Row): void {
    const book = bookOf(table, record);
    if (book !== undefined && this.needsPast(book)) this.remember(book, table, record.id, WHOLE_RECORD, null);
  }

  removed(table: string, record: Row): void {
    const moved = this.addedIds.has(record.id);
    const book = bookOf(table, record);
    if (book !== undefined && (moved || this.needsPast(book))) {
      this.remember(book, table, record.id, WHOLE_RECORD, JSON.stringify(record));
    }
    if (moved) return;
    if (table === 'bindings') this.binBinding(record);
    else if (this.change.kind !== 'undo' || this.mustOutlastUndo(record)) this.putInBin(table, record);
  }

  edited(table: string, before: Row, after: Row): void {
    // A character or a persona is in no book, so its versions are filed under itself.
    const book = bookOf(table, before) ?? (isWrittenTable(table) ? before.id : undefined);
    if (book === undefined) return this.rememberCast(table, before);
    for (const field of Object.keys({ ...before, ...after })) {
      if (field === 'revision' || field === 'fileBases' || sameJson(before[field], after[field])) continue;
      this.remember(book, table, before.id, field, field in before ? JSON.stringify(before[field]) : null);
    }
  }

  /** Filed under the one who is deleted, so that restoring them gives them their chats again. */
  private rememberCast(table: string, before: Row): void {
    for (const field of CAST_FIELDS) {
      const id = before[field] as Id;
      if (this.removedRecords.has(id)) this.remember(id, table, before.id, field, JSON.stringify(id));
    }
  }

  private comesOrGoes(book: Id): boolean {
    return this.addedIds.has(book) !== this.removedRecords.has(book);
  }

  /** Of a book that is added or removed whole, only a checkpoint needs the past, which would double its size. */
  private needsPast(book: Id): boolean {
    return (
      !this.comesOrGoes(book) ||
      this.database.first('SELECT 1 FROM checkpoints WHERE book = ?', book) !== undefined
    );
  }

  private remember(book: Id, table: string, id: Id, field: string, value: string | null): void {
    if (book !== id || table === 'books') this.checkpointOnce(book);
    this.writePast ??= this.pastWriter();
    this.writePast(this.versionSeq(book, id), book, table, id, field, value);
  }

  /** None for a record of an earlier format, or for a database that has no column for it yet. */
  private storedMessage(): string | undefined {
    const { message } = this.change;
    return message && this.database.version >= FORMAT_WITH_MESSAGES ? JSON.stringify(message) : undefined;
  }

  /** Works out once what all the rows of the change share. */
  private pastWriter(): PastWriter {
    const { time, label, kind, imported = null, burst = null } = this.change;
    const message = this.storedMessage();
    const shared = {
      time,
      label: kind === 'undo' || kind === 'redo' ? `${kind} ${label}` : label,
      burst,
      ...(message !== undefined && { message, kind, imported }),
    };
    const query = insertion('past', [
      ...Object.keys(shared),
      'seq',
      'book',
      'source',
      'id',
      'field',
      'value',
    ]);
    const values = Object.values(shared);
    return (...own) => this.database.run(query, ...values, ...own);
  }

  /** A burst of typing is filed under its first record, unless a checkpoint has been made since. */
  private versionSeq(book: Id, id: Id): number {
    const { seq, burst } = this.change;
    if (burst === undefined) return seq;
    const joined = this.database.first<[number]>(
      `SELECT seq FROM (SELECT seq, burst FROM past WHERE id = ? ORDER BY seq DESC LIMIT 1) AS latest
       WHERE burst = ? AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE book = ? AND seq >= latest.seq)`,
      id,
      burst,
      book,
    );
    return joined?.[0] ?? seq;
  }

  private checkpointOnce(book: Id): void {
    const { seq, time, label, kind } = this.change;
    if (!CHECKPOINTED_KINDS.includes(kind) || this.checkpointed.has(book) || this.comesOrGoes(book)) return;
    this.checkpointed.add(book);
    const message = this.storedMessage();
    const row = {
      id: `${book}@${seq}`,
      seq: seq - 1,
      time,
      book,
      name: label,
      automatic: 1,
      ...(message !== undefined && { message }),
    };
    this.database.run(insertion('checkpoints', Object.keys(row)), ...Object.values(row));
  }

  private binItemOf(record: Row): Id {
    const parent = PARENT_FIELDS.map((field) => this.removedRecords.get(record[field] as Id)).find(Boolean);
    return parent ? this.binItemOf(parent) : record.id;
  }

  private isInBin(item: Id): boolean {
    return this.database.first('SELECT 1 FROM bin WHERE item = ?1 AND id = ?1', item) !== undefined;
  }

  /** A named checkpoint or a release lasts only as long as its book or card, so those go to the bin even when undone. */
  private mustOutlastUndo(record: Row): boolean {
    const released = " UNION SELECT json_extract(record, '$.characterId') FROM releases";
    this.owners ??= new Set(
      this.database
        .all<[Id]>(
          `SELECT book FROM checkpoints WHERE NOT automatic${this.database.version >= FORMAT_WITH_RELEASES ? released : ''}`,
        )
        .flat(),
    );
    return this.owners.has(this.binItemOf(record));
  }

  /** A binding waits in the bin for as long as one of its ends is there. One that is removed by itself must not return. */
  private binBinding(binding: Row): void {
    const item = this.binItemOf(binding);
    this.database.run('DELETE FROM bin WHERE id = ?', binding.id);
    if (item === binding.id) return;
    if (this.change.kind !== 'undo' || this.isInBin(item) || this.mustOutlastUndo(binding))
      this.putInBin('bindings', binding);
  }

  private putInBin(table: string, record: Row): void {
    const { seq, time } = this.change;
    const item = this.binItemOf(record);
    if (item === record.id) {
      // An ignored problem goes to the bin only with its book. A release is deleted for good, with its checkpoint.
      if (table === 'ignores' || table === 'releases') return;
      this.database.run("DELETE FROM bin WHERE item = ? AND seq <> ? AND source <> 'bindings'", item, seq);
    }
    this.database.run(
      'INSERT OR REPLACE INTO bin (seq, time, item, source, id, record) VALUES (?, ?, ?, ?, ?, ?)',
      seq,
      time,
      item,
      table,
      record.id,
      JSON.stringify(record),
    );
  }
}
