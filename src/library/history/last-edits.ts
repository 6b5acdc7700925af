import type { Id } from '../../model/ids';
import type { Database } from '../database/database';

/** When each book and character that has been edited was last edited. */
export function lastEdits(database: Database): Partial<Record<Id, number>> {
  const rows = database.all<[Id, number]>(
    `SELECT id, time FROM (
       SELECT id, (SELECT time FROM past WHERE book = owners.id ORDER BY seq DESC LIMIT 1) AS time
       FROM (SELECT id FROM books UNION ALL SELECT id FROM characters) AS owners)
     WHERE time IS NOT NULL`,
  );
  return Object.fromEntries(rows);
}
