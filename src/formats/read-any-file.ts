import type { SqlJsStatic } from 'sql.js';
import { isChatFormat } from '../model/formats';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { isPng } from './containers/png';
import { isSqlite, isSqliteLog } from './containers/sqlite';
import { packMember, unpackedSize, type Zip } from './containers/zip';
import { readDatabase } from './diceframe-database/read-database';
import { emptyDraft, type Draft, type InputFile, type ReadContext } from './draft';
import { MAX_FILE_BYTES, refuseLargeContents, refuseLargeFile } from './limits';
import { holdsNotes, isInView, type FolderFile } from './plain/note-files';
import { decodeOnDemand } from './reading/decode-on-demand';
import { heldInArchive, heldText, type HeldText } from './reading/held-text';
import { openArchive } from './reading/open-archive';
import { isProjectFolder } from './reading/project-folder';
import { findMember, isCardArchive } from './reading/read-archive';
import { looksLikeYaml } from './reading/yaml-signs';

type Context = ReadContext & { loadSqlite: () => Promise<SqlJsStatic> };

const isWordFile = ({ members }: Zip): boolean =>
  members.some(({ name }) => /^word\/document\d*\.xml$/.test(name));

/** JSON needs no library. Each other kind of text has a line here, with an `import()` of its reader. */
async function readHeld(file: InputFile, held: HeldText, context: ReadContext): Promise<Draft> {
  const decoded = await decodeOnDemand(held.bytes);
  const yaml = !context.as && looksLikeYaml(file.name, decoded.text) && (await import('./reading/read-yaml'));
  const draft = (yaml && yaml.readYaml(file, decoded, context)) || held.read(decoded, context);
  if (draft) return draft;
  return (await import('./reading/read-plain')).readPlain(file, decoded, context);
}

/** An archive is told by the names of its members. Each kind but a card has a line here, with an `import()` of its reader. */
async function readArchive(file: InputFile, zip: Zip, context: Context): Promise<Draft> {
  refuseLargeContents(m('The archive'), unpackedSize(zip), MAX_FILE_BYTES);
  if (isWordFile(zip)) return (await import('./reading/read-word')).readWord(file, zip, context);
  if (findMember(zip, 'xl/workbook.xml'))
    return (await import('./reading/read-workbook')).readWorkbook(file, zip, context);
  const { bundleIn, readTogether } = await import('./reading/bundle');
  const bundle = await bundleIn(zip);
  if (bundle && context.opensFilesApart)
    return { ...emptyDraft(file.name, 'lorebook_v3', 'json'), ...bundle };
  if (bundle) return readTogether(bundle, (member) => readAnyFile(member, context));
  if (!isCardArchive(zip) && holdsNotes(zip.members.map(({ name }) => name)))
    return (await import('./reading/read-notes-folder')).readZippedNotes(file.name, zip, context);
  return readHeld(file, heldInArchive(file, zip), context);
}

/** A file of fixed form is read as what it is, whatever was chosen. That must not pass for the choice having been followed. */
function asChosen(draft: Draft, { as }: ReadContext): Draft {
  if (!as || as === draft.guess?.as || (as === 'chat' && isChatFormat(draft.format))) return draft;
  throw new Refusal(m('It has a form of its own, and cannot be read as anything else.'));
}

/** Reads a folder of notes as one book, and a project as its zip would be read. */
export async function readFolder(
  name: string,
  files: readonly FolderFile[],
  context: Context,
): Promise<Draft> {
  if (!context.as && (await isProjectFolder(files))) {
    const inView = files.filter(({ path }) => isInView(path) && !path.endsWith('@'));
    refuseLargeFile(inView.reduce((sum, { size }) => sum + size, 0));
    const zip: Zip = { members: [], prefix: new Uint8Array() };
    for (const file of inView) zip.members.push(packMember(file.path, await file.read()));
    return readArchive({ name, bytes: zip.prefix }, zip, context);
  }
  const { readNotesFolder } = await import('./reading/read-notes-folder');
  return asChosen(await readNotesFolder(name, files, context), context);
}

/** Reads a file, which it tells by content, and loads only the libraries for its kind. Throws a `Refusal` that names the cause. */
export async function readAnyFile(file: InputFile, context: Context): Promise<Draft> {
  const { bytes } = file;
  refuseLargeFile(bytes.length);
  if (isSqliteLog(bytes)) {
    throw new Refusal(
      m('This is the log of a database that is in use. Stop DiceFrame, then import lorebook.db itself.'),
    );
  }
  if (isSqlite(bytes)) return readDatabase(await context.loadSqlite(), file, context);
  const zip = isPng(bytes) ? undefined : await openArchive(bytes);
  return asChosen(
    await (zip ? readArchive(file, zip, context) : readHeld(file, heldText(file), context)),
    context,
  );
}
