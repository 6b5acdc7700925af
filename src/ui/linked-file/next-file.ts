// Makes the bytes that a save puts in place of a linked file, and finds what that would lose.
import type { Side } from '../../analysis/merge/changes';
import type { Editor } from '../../editor/editor';
import { bookChecksums } from '../../formats/book-checksums';
import { emptyBookOf } from '../../formats/card-lore';
import { sameBytes } from '../../formats/containers/bytes';
import type { Draft, Notice } from '../../formats/draft';
import { entriesNotice, fileNotice } from '../../formats/notices';
import { isTable, tableDelimiter } from '../../formats/plain/table-columns';
import { withFilledMembers, withFrameOf } from '../../formats/restyle/filled-members';
import type { OldFile } from '../../formats/restyle/restyle';
import { goesUntouched } from '../../formats/writing/export-card';
import { NOTES_LEFT_OUT } from '../../formats/writing/export-report';
import type { BookContents } from '../../model/book';
import { isPlainFormat } from '../../model/formats';
import type { FileSource } from '../../model/source';
import { m } from '../../model/words/message';
import { isLoss } from '../export/losses';
import { writeExport, type ExportChoices } from '../export/use-export';
import { sideOf } from '../merge/merging';
import type { FileLink } from './file-links';
import type { HeldFile } from './held-file';
import { linkedBase } from './lacking';

const LAID_OUT_ANEW = fileNotice(
  'laid-out-anew',
  m('The file will be laid out anew, in UTF-8'),
  m('Its own spacing and comments are not kept.'),
);

/** A table or Markdown would take every note. As with an app's file, only one that the file already has goes back. */
function withoutNewNotes(
  contents: BookContents,
  base: Side | undefined,
): { contents: BookContents; losses: Notice[] } {
  const own = new Map(base?.contents?.entries.map(({ id, note }) => [id, note]));
  const entries = contents.entries.map((entry) => {
    const note = own.get(entry.id);
    return entry.note === note
      ? entry
      : { ...entry, note: note && entry.note?.includes(note) ? note : undefined };
  });
  const withheld = contents.entries
    .filter(({ note }, at) => note && note !== entries[at]?.note)
    .map(({ id }) => id);
  return {
    contents: { ...contents, entries },
    losses: withheld.length > 0 ? [entriesNotice(NOTES_LEFT_OUT, withheld)] : [],
  };
}

/** Takes from the file what a merge passes over: a table's unused columns, and the defaults that an app has filled in. */
function inRowsOf(base: Side | undefined, contents: BookContents): BookContents {
  const source = base?.contents?.book.source;
  const rows = new Map(base?.contents?.entries.map((entry) => [entry.id, entry]));
  if (!isTable(source))
    return {
      ...contents,
      entries: contents.entries.map((entry) => withFilledMembers(entry, rows.get(entry.id))),
    };
  const entries = contents.entries.map((entry) => ({
    ...entry,
    source: rows.get(entry.id)?.source ?? entry.source,
  }));
  return { ...contents, book: { ...contents.book, source }, entries };
}

const contentsOf = ({ contents, card }: Side): BookContents =>
  contents ?? emptyBookOf(card ?? { name: '' }, 'lore');

export function isUntouched(work: Side): boolean {
  const contents = contentsOf(work);
  return goesUntouched(
    { contents, character: work.card, format: 'same', blobs: new Map() },
    bookChecksums(contents),
  );
}

/** The picture or archive is the file's present one, so that what others have changed in it stays. */
function inFileAsItIs(link: FileLink, work: Side, draft: Draft): ExportChoices {
  const file = sideOf(draft);
  const { format, container } = draft;
  const { blobId, wrapping } = (file.card ?? file.contents?.book)?.source ?? {};
  const moved = <S extends FileSource>(source?: S): S | undefined =>
    source && { ...source, container, blobId, wrapping };
  const contents = contentsOf(work);
  const { book } = contents;
  const source = moved(book.source);
  // An untouched card would keep the picture's V2 copy, which may be of an edit that has been undone.
  if (source && container === 'png') source.checksums = undefined;
  const card = work.card && withFrameOf(work.card, file.card);
  const pictureId = card?.pictureId === link.pictureId ? file.card?.pictureId : card?.pictureId;
  return {
    contents: { ...contents, book: { ...book, source } },
    character: card && { ...card, pictureId, source: moved(card.source) },
    format: format === book.source?.format ? 'same' : format,
    container,
    delimiter:
      file.contents && isTable(file.contents.book.source) ? tableDelimiter(file.contents.book) : undefined,
  };
}

interface NextFile {
  bytes: Uint8Array<ArrayBuffer>;
  losses: Notice[];
  isWorld: boolean;
}

/** `draft` is the reading of `held`. An empty file has none, and gets the book as it came. */
export async function nextFile(
  editor: Editor,
  link: FileLink,
  work: Side,
  held: HeldFile,
  draft: Draft | undefined,
): Promise<NextFile> {
  const choices: ExportChoices = draft
    ? inFileAsItIs(link, work, draft)
    : { contents: contentsOf(work), character: work.card, format: 'same' };
  const { container } = draft ?? {};
  const replaces: OldFile | undefined =
    container === 'json' || container === 'text'
      ? { bytes: held.bytes, container, delimiter: choices.delimiter }
      : undefined;
  const write = (contents: BookContents): ReturnType<typeof writeExport> =>
    writeExport(editor, { ...choices, contents, replaces }, new AbortController().signal, draft?.blobs);
  const isPlain = isPlainFormat(draft?.format ?? choices.contents.book.source?.format);
  const base = await linkedBase(editor, work);
  const inRows = inRowsOf(base, choices.contents);
  const { contents, losses } = isPlain ? withoutNewNotes(inRows, base) : { contents: inRows, losses: [] };
  const { bytes, report, world } = await write(contents);
  const [asRead] = draft?.books ?? [];
  const isRespelt =
    isPlain && asRead
      ? !sameBytes((await write(asRead)).bytes, held.bytes)
      : draft?.warnings.some(({ code }) => code === 'repaired');
  return {
    bytes,
    losses: [...losses, ...report.filter(isLoss), ...(isRespelt ? [LAID_OUT_ANEW] : [])],
    isWorld: world !== undefined && !work.card,
  };
}
