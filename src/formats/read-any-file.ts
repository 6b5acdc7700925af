import type { SqlJsStatic } from 'sql.js';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { isPng } from './containers/png';
import { isSqlite, isSqliteLog } from './containers/sqlite';
import { readDatabase } from './diceframe-database/read-database';
import type { Draft, ReadContext } from './draft';
import { refuseLargeFile } from './limits';
import { readArchive, readFile, type InputFile } from './read-file';
import { openArchive } from './reading/open-archive';

/** `readFile`, and databases and archives too. Their libraries are large, so each is loaded only for its kind. */
export async function readAnyFile(
  file: InputFile,
  context: ReadContext & { loadSqlite: () => Promise<SqlJsStatic> },
): Promise<Draft> {
  const { bytes } = file;
  refuseLargeFile(bytes.length);
  if (isSqliteLog(bytes)) {
    throw new Refusal(
      m('This is the log of a database that is in use. Stop DiceFrame, then import lorebook.db itself.'),
    );
  }
  if (isSqlite(bytes)) return readDatabase(await context.loadSqlite(), file, context);
  const zip = isPng(bytes) ? undefined : await openArchive(bytes);
  return zip ? readArchive(file, zip, context) : readFile(file, context);
}
