import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Id } from '../../model/ids';
import { Refusal, wordsOf } from '../../model/refusal';
import { firstFew, inQuotes, m } from '../../model/words/message';
import { utf8 } from '../containers/bytes';
import { soundUtf8, type DecodedText } from '../containers/utf8-text';
import { unpackMember, type Zip, type ZipMember } from '../containers/zip';
import { readZip } from '../containers/zip-file';
import type { Draft, Notice, ReadContext } from '../draft';
import { fileStem } from '../file-names';
import { refuseIfTooMany, refuseLargeText } from '../limits';
import { fileNotice } from '../notices';
import { splitFrontMatter } from '../plain/front-matter';
import { noteEntry } from '../plain/note';
import { isAppFolder, isInView, isNote, type FolderFile } from '../plain/note-files';
import { PlainBook } from '../plain/plain-book';
import { guessAt, SHOWN_SOURCE } from '../plain/read-as';
import { plainTitle } from '../plain/titles';
import { decodeOnDemand } from './decode-on-demand';
import { plainDraft } from './plain-draft';

/** So many are asked of the disk at once. */
const READ_TOGETHER = 32;

/** A Mac spells accents apart from their letters, and Notion ends each name with an id. */
const plainName = (name: string): string => name.normalize().replace(/ [\da-f]{32}$/, '');

async function textOf(file: FolderFile): Promise<DecodedText> {
  try {
    const bytes = await file.read();
    if (!/\.docx$/i.test(file.path)) return await decodeOnDemand(bytes);
    const zip = await readZip(bytes);
    if (!zip) throw new Refusal(m('The Word file is damaged: its text cannot be read.'));
    return { text: await (await import('../plain/word')).wordAsMarkdown(zip), warnings: [] };
  } catch (error) {
    throw inNote(file, error);
  }
}

function inNote({ path }: FolderFile, error: unknown): unknown {
  return error instanceof Refusal
    ? new Refusal(m('{path}: {cause}', { path, cause: wordsOf(error) }))
    : error;
}

function addNote(book: PlainBook, file: FolderFile, text: string): Id {
  const names = file.path.split('/');
  const name = plainTitle(plainName(fileStem(names.pop() ?? '')));
  try {
    const { front, rest } = splitFrontMatter(text);
    return book.addEntry(noteEntry(name, rest, front, true), book.folderAt(names.map(plainName))).id;
  } catch (error) {
    throw inNote(file, error);
  }
}

function notesAmong(files: readonly FolderFile[]): FolderFile[] {
  if (isAppFolder(files.map(({ path }) => path)))
    throw new Refusal(
      m(
        'This is SillyTavern’s own folder, not notes. On the page, choose “Import from SillyTavern’s folder…”.',
      ),
    );
  const notes = files.filter(({ path }) => isInView(path) && isNote(path));
  if (notes.length === 0)
    throw new Refusal(m('The folder holds no notes: no .md, .txt or .docx file is in it.'));
  refuseIfTooMany('entries', notes.length);
  refuseLargeText(notes.reduce((sum, { size }) => sum + size, 0));
  const { compare } = new Intl.Collator('en', { numeric: true });
  return notes.sort((a, b) => compare(a.path, b.path));
}

function passedOver(files: readonly FolderFile[]): Notice[] {
  const paths = files.map(({ path }) => path).filter((path) => isInView(path) && !isNote(path));
  const message = m('{count, plural, one {# file is not a note} other {# files are not notes}}', {
    count: paths.length,
  });
  const detail = m('Passed over: {files}.', { files: firstFew(paths.map(inQuotes)) });
  return paths.length > 0 ? [fileNotice('files-passed-over', message, detail)] : [];
}

/** A note is an entry, and a folder a folder. Hidden and system files are passed over. */
export async function readNotesFolder(
  name: string,
  files: readonly FolderFile[],
  context: ReadContext,
): Promise<Draft> {
  const notes = notesAmong(files);
  const book = new PlainBook(context.newId);
  const digest = sha256.create();
  const repairs = new Map<string, Notice>();
  let shown = '';
  for (let start = 0; start < notes.length; start += READ_TOGETHER) {
    const read = notes
      .slice(start, start + READ_TOGETHER)
      .map(async (file) => ({ file, ...(await textOf(file)) }));
    for (const { file, text: source, encoding = '', warnings } of await Promise.all(read)) {
      const text = source.replace(/\r\n?/g, '\n');
      const id = addNote(book, file, text);
      for (const warning of warnings) {
        if (!repairs.has(encoding)) repairs.set(encoding, warning);
        repairs.get(encoding)?.entryIds.push(id);
      }
      digest.update(utf8(`${file.path.normalize()}\0${text}\0`));
      if (shown.length <= SHOWN_SOURCE) shown += `── ${file.path}\n${text.trim()}\n\n`;
    }
    context.onProgress?.(start / notes.length);
  }
  const facts = { fileName: name, container: 'folder' as const, digest: bytesToHex(digest.digest()) };
  const reading = book.finish({
    name: plainName(name),
    source: { ...facts, format: 'markdown', record: {} },
  });
  const draft = plainDraft(
    { ...reading, warnings: [...repairs.values()], notes: passedOver(files) },
    'markdown',
    facts,
  );
  return { ...draft, guess: guessAt(shown, 'notes', ['notes']), isOneWay: true };
}

/** Windows zips names in the system's own encoding, and does not say which. Together they are enough to guess from. */
async function memberPaths(members: readonly ZipMember[]): Promise<string[]> {
  const inDoubt = members.filter(({ rawName }) => rawName && !soundUtf8(rawName));
  const { text } = await decodeOnDemand(
    Uint8Array.from(inDoubt.flatMap(({ rawName = [] }) => [...rawName, 10])),
  );
  const guessed = new Map(text.split('\n').map((name, at) => [inDoubt[at], name]));
  return members.map((member) => {
    const name = guessed.get(member) ?? (member.rawName && soundUtf8(member.rawName)?.text) ?? member.name;
    return name.replaceAll('\\', '/').replace(/^\.?\//, '');
  });
}

/** One folder that holds everything names the book, as it would have if it had been dropped itself. */
export async function readZippedNotes(
  fileName: string,
  { members }: Zip,
  context: ReadContext,
): Promise<Draft> {
  const paths = await memberPaths(members);
  const inView = paths.filter(isInView);
  const [, top = ''] = /^([^/]+)\//.exec(inView[0] ?? '') ?? [];
  const isWrapped = top !== '' && inView.every((path) => path.startsWith(`${top}/`));
  const files = members.flatMap((member, at) => {
    const path = paths[at] ?? '';
    const read = (): Promise<Uint8Array> => Promise.resolve(member).then(unpackMember);
    return isInView(path)
      ? { path: path.slice(isWrapped ? top.length + 1 : 0), size: member.size, read }
      : [];
  });
  return readNotesFolder(isWrapped ? top : fileStem(fileName), files, context);
}
