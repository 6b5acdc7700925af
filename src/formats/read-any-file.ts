import type { SqlJsStatic } from 'sql.js';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { isPng } from './containers/png';
import { isSqlite, isSqliteLog } from './containers/sqlite';
import { unpackedSize, type Zip } from './containers/zip';
import { readDatabase } from './diceframe-database/read-database';
import type { Draft, InputFile, ReadContext } from './draft';
import { MAX_FILE_BYTES, refuseLargeContents, refuseLargeFile } from './limits';
import { decodeOnDemand } from './reading/decode-on-demand';
import { heldInArchive, heldText, type HeldText } from './reading/held-text';
import { openArchive } from './reading/open-archive';

/** JSON needs no library. Each other kind of text has a line here, with an `import()` of its reader. */
async function readHeld(file: InputFile, held: HeldText, context: ReadContext): Promise<Draft> {
  const decoded = await decodeOnDemand(held.bytes);
  const draft = held.read(decoded, context);
  if (draft) return draft;
  return (await import('./reading/read-plain')).readPlain(file, decoded, context);
}

/** An archive is told by the names of its members. Each kind but a card has a line here, with an `import()` of its reader. */
async function readArchive(file: InputFile, zip: Zip, context: ReadContext): Promise<Draft> {
  refuseLargeContents(m('The archive'), unpackedSize(zip), MAX_FILE_BYTES);
  return readHeld(file, heldInArchive(file, zip), context);
}

/** Reads a file, which it tells by content, and loads only the libraries for its kind. Throws a `Refusal` that names the cause. */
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
  return zip ? readArchive(file, zip, context) : readHeld(file, heldText(file), context);
}
