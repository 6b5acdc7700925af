import type { Id } from '../../model/ids';
import type { Database } from '../database/database';
import { WHOLE_RECORD } from './history-log';
import { CATALOG_TABLES, STORED_IDS_TEST } from '../database/records';
import { KEPT_VERSIONS, PLACING_FIELDS } from './versions';

export const KEPT_AUTOMATIC_CHECKPOINTS = 20;

/** Of the rows for one field, a checkpoint needs only the first that came after it. */
const NEEDED_BY_A_CHECKPOINT = `EXISTS (
  SELECT 1 FROM checkpoints WHERE book = tested.book AND seq < tested.seq AND seq >= coalesce(
    (SELECT max(seq) FROM past WHERE id = tested.id AND seq < tested.seq AND book = tested.book AND field = tested.field),
    checkpoints.seq))`;

function inTheBin(column: string): string {
  return `EXISTS (SELECT 1 FROM bin WHERE id = ${column})`;
}

const WAITS_FOR_AN_END = `EXISTS (SELECT 1 FROM bin WHERE id IN (
  json_extract(binding.record, '$.bookId'), json_extract(binding.record, '$.targetId')))`;

/** A release is not deleted with its book or its card, so that it is there when either comes back. */
const HAS_AN_OWNER = `EXISTS (
  SELECT 1 FROM (SELECT id FROM books UNION ALL SELECT id FROM characters UNION ALL SELECT id FROM bin)
  WHERE id IN (json_extract(releases.record, '$.bookId'), json_extract(releases.record, '$.characterId')))`;

/** Drops the automatic checkpoints and the versions that are over their limits. Moves between folders stay, for the bin and for updates. */
export function pruneHistory(database: Database): void {
  database.transact(() => {
    database.run(
      `DELETE FROM checkpoints WHERE id IN (
         SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY book ORDER BY seq DESC) AS age FROM checkpoints WHERE automatic)
         WHERE age > ${KEPT_AUTOMATIC_CHECKPOINTS})`,
    );
    for (const [id] of database.all<[Id]>(
      `SELECT id FROM past GROUP BY id HAVING count(*) > ${KEPT_VERSIONS}`,
    )) {
      database.run(
        `DELETE FROM past AS tested WHERE id = ?1 AND field NOT IN (?2, 'folderId') AND NOT ${NEEDED_BY_A_CHECKPOINT} AND (
           field IN (SELECT value FROM json_each(?3)) OR seq < (
             SELECT DISTINCT seq FROM past WHERE id = ?1 AND field <> ?2 AND field NOT IN (SELECT value FROM json_each(?3))
             ORDER BY seq DESC LIMIT 1 OFFSET ${KEPT_VERSIONS - 1}))`,
        id,
        WHOLE_RECORD,
        JSON.stringify(PLACING_FIELDS),
      );
    }
  });
}

/** Drops the history of what is gone for good. Only for when there is nothing to undo or redo, which could bring it back. */
export function pruneLeftovers(database: Database): void {
  database.transact(() =>
    database.runScript(`
      DELETE FROM bin WHERE source <> 'bindings'
        AND item IN (SELECT item FROM bin AS tested WHERE item = id AND (${STORED_IDS_TEST}));
      DELETE FROM bin AS binding WHERE source = 'bindings' AND NOT ${WAITS_FOR_AN_END};
      DELETE FROM releases WHERE NOT ${HAS_AN_OWNER};
      DELETE FROM checkpoints WHERE book NOT IN (SELECT id FROM books) AND NOT ${inTheBin('book')}
        AND id NOT IN (SELECT id FROM releases);
      DELETE FROM past AS tested WHERE NOT (${STORED_IDS_TEST}) AND NOT ${inTheBin('tested.id')}
        AND NOT EXISTS (SELECT 1 FROM checkpoints WHERE book = tested.book AND seq < tested.seq)`),
  );
}

/** A base names its entries' fields, which are not to outlive them. */
export function pruneBases(database: Database): void {
  database.run(
    'DELETE FROM bases WHERE id NOT IN (SELECT DISTINCT base FROM entries WHERE base IS NOT NULL)',
  );
}

/** Those of the blobs that a record of a small table names, in the library, the bin or the past. */
export function blobsInUse(database: Database, blobIds: readonly Id[]): Id[] {
  const texts = [
    ...CATALOG_TABLES.map((table) => `SELECT record AS text FROM ${table}`),
    `SELECT record FROM bin WHERE source <> 'entries'`,
    `SELECT value FROM past WHERE source NOT IN ('entries', 'folders')`,
  ];
  return database
    .all<[Id]>(
      `SELECT DISTINCT atom FROM (${texts.join(' UNION ALL ')}), json_tree(text) WHERE atom IN (SELECT value FROM json_each(?))`,
      JSON.stringify(blobIds),
    )
    .flat();
}
