// A zip of books, cards or chats, such as an app's bulk export. It opens as the files that are in it.
import { Refusal, wordsOf } from '../../model/refusal';
import { firstFew, inQuotes, m } from '../../model/words/message';
import { pictureType } from '../containers/pictures';
import { unpackedSize, unpackMember, type Zip, type ZipMember } from '../containers/zip';
import { readZip } from '../containers/zip-file';
import { emptyDraft, type Draft, type InputFile, type Notice } from '../draft';
import { MAX_FILE_BYTES, refuseLargeContents } from '../limits';
import { fileNotice } from '../notices';
import { isAppFolder } from '../plain/note-files';
import { heldText } from './held-text';
import { isCardArchive } from './read-archive';
import { isIndex, YAML_ENDING } from './yaml-signs';

const LORE_ENDING = /\.(jsonl?|ya?ml|charx|byaf|lorebook|scenario|story|avt)$/i;
const PICTURE_ENDING = /\.(a?png|webp)$/i;
const NOTE_ENDING = /\.(md|markdown|txt)$/i;
const SYSTEM_PATH = /(^|[/\\])(\.[^./\\]|(__MACOSX|node_modules)[/\\]|(thumbs\.db|desktop\.ini)$)|[/\\]$/i;
/** Where SillyTavern's folder keeps API keys, and copies of them. */
const PRIVATE_PATH = /(^|\/)(secrets\.json$|backups\/)/;
const README = /(^|[/\\])(readme|licen[cs]e)[^/\\]*$/i;

function visibleMembers(zip: Zip): ZipMember[] {
  const isDocument = zip.members.some(({ name }) => name === '[Content_Types].xml');
  if (isDocument || isCardArchive(zip)) return [];
  const hasKeys = isAppFolder(zip.members.map(({ name }) => name));
  return zip.members.filter(({ name }) => !SYSTEM_PATH.test(name) && !(hasKeys && PRIVATE_PATH.test(name)));
}

function isPlainPicture(file: InputFile): boolean {
  try {
    if (pictureType(file.bytes)) heldText(file);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

const unpacked = (member: ZipMember): InputFile => ({ name: member.name, bytes: unpackMember(member) });

/** One zip could hold another without end, so only cards and documents may be inside, and they count towards the limit. */
async function refuseNestedArchives(files: readonly InputFile[], outerSize: number): Promise<void> {
  let size = outerSize;
  for (const { name, bytes } of files) {
    // A damaged one is refused when it is read.
    const inner = await readZip(bytes).catch(() => undefined);
    if (!inner) continue;
    refuseLargeContents(m('The archive'), (size += unpackedSize(inner)), MAX_FILE_BYTES);
    if (visibleMembers(inner).length > 0)
      throw new Refusal(
        m('“{name}” in the archive is an archive too. Unpack the outer one first.', { name }),
      );
  }
}

export interface Bundle {
  /** Without their folders. */
  files: InputFile[];
  /** Names those that are passed over. */
  notes: Notice[];
}

/** Nothing if the zip is one card, a document, or mostly notes. */
export async function bundleIn(zip: Zip): Promise<Bundle | undefined> {
  const members = visibleMembers(zip);
  const notesIn = (named: readonly { name: string }[]): number =>
    named.filter(({ name }) => NOTE_ENDING.test(name) && !README.test(name)).length;
  const candidates = members.filter(({ name }) => LORE_ENDING.test(name) || PICTURE_ENDING.test(name));
  const hasYaml = members.some(({ name }) => YAML_ENDING.test(name));
  if (candidates.length === 0 || (!hasYaml && candidates.length < notesIn(members))) return undefined;

  const all = members.map(unpacked);
  const files = hasYaml ? (await import('./tavern-sync-project')).withTextsInIndexes(all) : all;
  const lore = files.filter(
    (file) => LORE_ENDING.test(file.name) || (PICTURE_ENDING.test(file.name) && !isPlainPicture(file)),
  );
  const isProject = files.some(isIndex);
  if (!isProject && lore.length < Math.max(1, notesIn(files))) return undefined;

  // The other texts of a project are its settings, greetings and drafts, and no books.
  const opened = new Set(
    isProject
      ? lore.filter((file) => !YAML_ENDING.test(file.name) || isIndex(file))
      : files.filter(({ name }) => LORE_ENDING.test(name) || PICTURE_ENDING.test(name) || !README.test(name)),
  );
  await refuseNestedArchives([...opened], unpackedSize(zip));
  const others = firstFew(files.filter((file) => !opened.has(file)).map(({ name }) => inQuotes(name)));
  return {
    files: Array.from(opened, ({ name, bytes }) => ({ name: name.replace(/^.*[/\\]/, ''), bytes })),
    notes:
      others.length > 0
        ? [fileNotice('left-out', m('Some files in the zip are not imported: {others}', { others }))]
        : [],
  };
}

/** The files as one draft. One that cannot be read is named in a warning, unless none can. */
export async function readTogether(
  { files, notes: passedOver }: Bundle,
  read: (file: InputFile) => Promise<Draft>,
): Promise<Draft> {
  const drafts: Draft[] = [];
  const failures: Notice[] = [];
  for (const file of files) {
    try {
      drafts.push(await read(file));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failures.push(
        fileNotice('file-unread', m('{path}: {cause}', { path: file.name, cause: wordsOf(error) })),
      );
    }
  }
  const first = drafts.find(({ chats }) => chats.length === 0) ?? drafts[0];
  if (!first) throw new Refusal(failures[0]?.message ?? m('The file is empty.'));
  if (files.length === 1) return { ...first, notes: [...passedOver, ...first.notes] };
  const named = (fileName: string, notices: readonly Notice[]): Notice[] =>
    notices.map((notice) => ({
      ...notice,
      message: m('{path}: {cause}', { path: fileName, cause: notice.message }),
    }));
  return {
    ...emptyDraft(first.fileName, first.format, first.container),
    books: drafts.flatMap(({ books }) => books),
    characters: drafts.flatMap(({ characters }) => characters),
    worlds: drafts.flatMap(({ worlds }) => worlds),
    bindings: drafts.flatMap(({ bindings }) => bindings),
    chats: drafts.flatMap(({ chats }) => chats),
    blobs: new Map(drafts.flatMap(({ blobs }) => [...blobs])),
    warnings: failures.concat(drafts.flatMap(({ fileName, warnings }) => named(fileName, warnings))),
    notes: passedOver.concat(drafts.flatMap(({ fileName, notes }) => named(fileName, notes))),
  };
}
