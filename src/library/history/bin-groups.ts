import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import type { Table } from '../../model/tables';
import type { Database } from '../database/database';
import { WHOLE_RECORD } from './history-log';
import type { Row } from '../storage/journal';
import { isStored } from '../database/records';

export interface TableRow {
  table: Table;
  record: Row;
}

/** Reads what belongs with an item of the bin, though it is not filed under it. It must not outlive a job. */
export class BinGroups {
  private readonly membersBySeq = new Map<number, Map<Id, [Id, Table][]>>();

  constructor(private readonly database: Database) {}

  /** The items that one change deleted, by the folder that they were in. */
  private members(seq: number): Map<Id, [Id, Table][]> {
    let members = this.membersBySeq.get(seq);
    if (members) return members;
    this.membersBySeq.set(seq, (members = new Map<Id, [Id, Table][]>()));
    for (const [id, table, folderId] of this.database.all<[Id, Table, Id | null]>(
      `SELECT id, source, coalesce(json_extract(record, '$.folderId'), json_extract(record, '$.parentId'))
       FROM bin WHERE seq = ? AND item = id`,
      seq,
    )) {
      if (folderId !== null && !isStored(this.database, id)) addTo(members, folderId, [id, table]);
    }
    return members;
  }

  /** The folders and entries that were deleted with a folder, at any depth, and are still in the bin. */
  insideFolder(folderId: Id, seq: number): Map<Id, Table> {
    const inside = new Map<Id, Table>([[folderId, 'folders']]);
    for (const [id] of inside) {
      for (const [member, table] of this.members(seq).get(id) ?? []) inside.set(member, table);
    }
    inside.delete(folderId);
    return inside;
  }

  /** The records that stayed, and that named this one until it was deleted. `book` is what their history is filed under. */
  detachedFrom(id: Id, book: Id): [Table, Id][] {
    return this.database.all(
      `SELECT past.source, past.id FROM bin JOIN past ON past.book = ?2 AND past.seq = bin.seq
       WHERE bin.item = ?1 AND bin.id = ?1 AND past.value = json_quote(?1)`,
      id,
      book,
    );
  }

  /** The folders and entries that went to another book as this one was removed, as they were before. */
  mergedAway(bookId: Id, seq: number): TableRow[] {
    return this.database
      .all<[Table, string]>(
        `SELECT source, value FROM past WHERE book = ?1 AND seq = ?2 AND field = ?3 AND value IS NOT NULL
         AND NOT EXISTS (SELECT 1 FROM bin WHERE item = ?1 AND id = past.id) ORDER BY n`,
        bookId,
        seq,
        WHOLE_RECORD,
      )
      .map(([table, json]) => ({ table, record: JSON.parse(json) as Row }));
  }

  /** The book that took over the entries of one that is in the bin, if it was merged. */
  mergedInto(bookId: Id): Id | undefined {
    return this.database.first<[Id]>(
      `SELECT arrival.book FROM bin
       JOIN past AS departure ON departure.book = bin.id AND departure.seq = bin.seq
       JOIN past AS arrival ON arrival.id = departure.id AND arrival.seq = bin.seq AND arrival.book <> bin.id
       WHERE bin.item = ?1 AND bin.id = ?1`,
      bookId,
    )?.[0];
  }
}
