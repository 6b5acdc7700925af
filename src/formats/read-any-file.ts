import type { SqlJsStatic } from 'sql.js';
import { Refusal } from '../model/refusal';
import { isSqlite, isSqliteLog } from './containers/sqlite';
import { readDatabase } from './diceframe-database/read-database';
import type { Draft, ReadContext } from './draft';
import { readFile } from './read-file';

/** `readFile`, and databases too. SQLite is large, so it is loaded only for one. */
export async function readAnyFile(
  file: { name: string; bytes: Uint8Array },
  context: ReadContext & { loadSqlite: () => Promise<SqlJsStatic> },
): Promise<Draft> {
  if (isSqliteLog(file.bytes)) {
    throw new Refusal(
      'This is the log of a database that is in use. Stop DiceFrame, then import lorebook.db itself.',
    );
  }
  return isSqlite(file.bytes)
    ? readDatabase(await context.loadSqlite(), file, context)
    : readFile(file, context);
}
