import { bookTitle, type BookContents } from '../model/book';
import type { Id } from '../model/ids';
import { isJsonObject, type Json } from '../model/json';
import { jsonText } from '../model/long-numbers';
import { Refusal } from '../model/refusal';
import type { Character } from '../model/scopes';
import type { ContainerId } from '../model/source';
import { BACKYARD_BODY, backyardCharacter } from './adapters/backyard';
import { isCardFormat } from './adapters/card-body';
import type { Layout } from './adapters/layout';
import { layoutOf } from './adapters/layouts';
import { utf8 } from './containers/bytes';
import type { Delimiter } from './containers/csv';
import { plainPng, readPng } from './containers/png';
import { packMember, readZip, writeZip } from './containers/zip';
import { deliveryOf, targetLayout, type Target } from './deliver';
import type { Delivery } from './delivery';
import type { Notice } from './draft';
import { ExportReport } from './writing/export-report';
import { fileNameFor } from './file-names';
import type { CharacterValues } from './mapping/values';
import { writeRecord } from './mapping/write-record';
import { fileNotice } from './notices';
import { exportPlain } from './plain/export-plain';
import { unusedCellNotices } from './plain/table';
import { loreMember } from './reading/read-archive';
import { limitNotices, nestingNotices } from './writing/limit-notices';
import { assembleFile, writeBook } from './writing/write-book';
import { cardAsArchive, cardAsPng, cardForJson, cardWith, storedBlob } from './writing/write-card';
import { pngWithData } from './writing/write-png';

export interface ExportRequest {
  contents: BookContents;
  /** The card to put the book into. Without one, an export to a card makes a new one, named after the book. */
  character?: Character;
  /** At least those that `blobsToExport` names. */
  blobs: ReadonlyMap<Id, Uint8Array>;
  /** `same` is the file as it came, with the edits. A format is written in its standard shape and spelling. */
  format: Target;
  /** JSON by default, or for `same` the container that the book came in. */
  container?: ContainerId;
  /** Leave out all that only rides along, and stale copies. */
  clean?: boolean;
  /** Put the entries' private notes into an app's file too. Tables and Markdown always have them. */
  notes?: boolean;
  /** A picture for the card, in place of its own. For a PNG card it has to be a PNG. */
  picture?: Uint8Array;
  /** For a table. A comma by default, or what the book’s own table had. */
  delimiter?: Delimiter;
}

export interface ExportedFile {
  bytes: Uint8Array<ArrayBuffer>;
  fileName: string;
  mediaType: string;
  /** What the format cannot hold. `exportWithReport` adds what its apps will do differently. */
  report: Notice[];
  /** The rows in the file, unless it is one that no app reads. */
  delivery?: Delivery;
}

const MEDIA_TYPES: Partial<Record<ContainerId, string>> = {
  json: 'application/json',
  png: 'image/png',
  jpeg: 'image/jpeg',
};
const NOVELAI_ENDINGS: Record<string, string> = {
  novelai: 'lorebook',
  'novelai-scenario': 'scenario',
  'novelai-story': 'story',
};
/** Above this, indenting would add more to a file than anyone will read. */
const MAX_INDENTED_ENTRIES = 5000;

function jsonBytes(file: Json, { entries }: BookContents): Uint8Array<ArrayBuffer> {
  return utf8(`${jsonText(file, entries.length > MAX_INDENTED_ENTRIES ? 0 : 2)}\n`);
}

function writeLorebook(
  request: ExportRequest,
  layout: Layout,
  container: ContainerId,
  written: Json,
): Uint8Array<ArrayBuffer> {
  const { contents, character, blobs, format } = request;
  const { source } = contents.book;
  const isHome = layoutOf(source) === layout;
  let file = written;
  if (layout === backyardCharacter && isHome && character && isJsonObject(file)) {
    const original = { dialect: BACKYARD_BODY, record: file, isHome };
    file = writeRecord<CharacterValues>(BACKYARD_BODY, character, { original }).record;
  }
  if (container === 'json') return jsonBytes(file, contents);

  const holder = source?.container === container && isHome ? storedBlob(blobs, source.blobId) : undefined;
  if (container === 'png' && (holder || layout.format === 'novelai')) {
    return pngWithData(
      holder ? readPng(holder) : plainPng(),
      new Map([['naidata', file]]),
      format === 'same',
    );
  }
  const zip = holder && readZip(holder);
  if (!zip)
    throw new Refusal(
      `${layout.app}’s lorebooks cannot be written as ${container.toUpperCase()}. Export it as JSON.`,
    );
  const lore = loreMember(zip);
  const members = zip.members.map((member) =>
    member === lore ? packMember(lore.name, jsonBytes(file, contents)) : member,
  );
  return writeZip({ ...zip, members });
}

function writeCard(
  request: ExportRequest,
  layout: Layout,
  container: ContainerId,
  book: Json,
  report: Notice[],
): Uint8Array<ArrayBuffer> | undefined {
  const { format } = layout;
  if (!isCardFormat(format)) return undefined;
  const { character, contents } = request;
  const isSame = request.format === 'same';
  if (format === 'card_v1' && character?.source?.format !== format) {
    throw new Refusal('A V1 card has no place for a lorebook. Export it as a V2 or V3 card.');
  }
  if (
    format !== 'card_v1' &&
    (request.format === 'card_v1' || (isSame && contents.book.source?.format === 'card_v1'))
  ) {
    report.push(
      fileNotice('card-upgraded', 'The card becomes a V2 card, because V1 has no place for a lorebook'),
    );
  }
  if (character?.source && character.source.digest !== contents.book.source?.digest) {
    report.push(fileNotice('book-replaced', 'This book takes the place of any lore that the card came with'));
  }
  const cardRequest = { ...request, format, isSame, report };
  const card = cardWith(cardRequest, format, book);
  report.unshift(...nestingNotices(card));
  if (container === 'json') return jsonBytes(cardForJson(cardRequest, card), contents);
  if (container === 'png') return cardAsPng(cardRequest, card);
  const cameSo = character?.source?.container === container;
  if ((container === 'charx' && (format === 'card_v3' || cameSo)) || (container === 'jpeg' && cameSo)) {
    return cardAsArchive(cardRequest, card, container);
  }
  throw new Refusal(
    `${layout.app} cannot be written as ${container.toUpperCase()}. Cards are JSON or PNG, and V3 cards also CHARX.`,
  );
}

/** Writes a book as a file, and says what the target will ignore or do differently. */
export function exportBook(request: ExportRequest): ExportedFile {
  const { contents, character, format, clean = false, notes } = request;
  const { book } = contents;
  const plain = format === 'same' ? book.source?.format : format;
  if (plain === 'csv' || plain === 'markdown') {
    const { ending, report, ...file } = exportPlain(contents, plain, request.delimiter);
    const fileName = fileNameFor(bookTitle(book), ending);
    return { ...file, fileName, report: [...limitNotices(contents, file.bytes, 'text'), ...report] };
  }
  const layout = targetLayout(contents, format);
  const isOwnKind = format === 'same' && layoutOf(book.source) !== undefined;
  const container = request.container ?? (isOwnKind ? book.source?.container : undefined) ?? 'json';
  const tidy = format !== 'same';

  const findings = new ExportReport(layout, clean);
  const written = writeBook(contents, layout, {
    tidy,
    clean,
    notes,
    onEntry: (entry) => findings.add(entry),
  });
  const file = assembleFile(contents, written, tidy);
  const report = findings.finish(contents, written);
  const isCard = isCardFormat(layout.format);
  if (!isCard) report.unshift(...nestingNotices(file));
  report.push(...unusedCellNotices(contents, false));
  if (!isCard && isCardFormat(book.source?.format)) {
    report.push(fileNotice('rest-left-out', 'Only the lore is exported, without the character'));
  }
  try {
    const bytes =
      writeCard(request, layout, container, file, report) ?? writeLorebook(request, layout, container, file);
    const ending = (container === 'json' && NOVELAI_ENDINGS[layout.id]) || container;
    return {
      bytes,
      fileName: fileNameFor((isCard && character?.name) || bookTitle(book), ending),
      mediaType: MEDIA_TYPES[container] ?? 'application/zip',
      delivery: deliveryOf(written),
      report: [...limitNotices(contents, bytes, container), ...report],
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refusal('The book is too large for one file. Split it, or use a backup to keep it.');
  }
}
