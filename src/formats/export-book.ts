import { bookTitle } from '../model/book';
import { FORMATS, isCardFormat, isPlainFormat } from '../model/formats';
import { isJsonObject } from '../model/json';
import { Refusal } from '../model/refusal';
import type { ContainerId } from '../model/source';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { outgrows } from './adapters/card-body';
import { CARD_BOOKS } from './adapters/card-book';
import type { Layout } from './adapters/layout';
import { layoutOf } from './adapters/layouts';
import { bookChecksums } from './book-checksums';
import { plainPng, readPng } from './containers/png';
import { packMember, unpackedSize } from './containers/zip';
import { deliveryOf, targetLayout } from './deliver';
import type { ExportedFile, ExportRequest, FileBody, OpenedRequest } from './export-request';
import { CONTAINER_LABELS } from './export-targets';
import { fileNameFor, fileStem } from './file-names';
import type { CharacterValues } from './mapping/values';
import { writeRecord } from './mapping/write-record';
import { olderCopy } from './older-copy';
import { exportPlain } from './plain/export-plain';
import { unusedCellNotices } from './plain/write-table';
import { loreMember } from './reading/read-archive';
import { storedBlob, type Progress } from './writing/card-request';
import { cardLeftNotices, goesUntouched, writeCard } from './writing/export-card';
import { ExportReport } from './writing/export-report';
import { jsonBytes } from './writing/json-bytes';
import { limitNotices, nestingNotices } from './writing/limit-notices';
import { withoutStaleCopies } from './writing/stale-copies';
import { assembleFile, writeBook } from './writing/write-book';
import { isRewritable, rewritten } from './writing/write-over';
import { pngWithData } from './writing/write-png';

export type { ExportedFile, ExportRequest };

const MEDIA_TYPES: Partial<Record<ContainerId, string>> = {
  json: 'application/json',
  png: 'image/png',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  yaml: 'application/yaml',
};

function writeLorebook(
  request: OpenedRequest,
  layout: Layout,
  { file: written, ...progress }: Progress,
): FileBody {
  const { container } = progress;
  const { contents, character, blobs, format } = request;
  const { source } = contents.book;
  const isHome = layoutOf(source) === layout;
  let file = written;
  if (layout.character && isHome && character && isJsonObject(file)) {
    const original = { dialect: layout.character, record: file, isHome };
    file = writeRecord<CharacterValues>(layout.character, character, { original }).record;
  }
  if (container === 'json') return jsonBytes(file, contents);

  if (isHome && isRewritable(source, container)) return rewritten(request, source, file, progress);

  const holder = source?.container === container && isHome ? storedBlob(blobs, source.blobId) : undefined;
  if (container === 'png' && (holder || layout.goesInPng)) {
    return pngWithData(holder ? readPng(holder) : plainPng(), new Map([['naidata', file]]), {
      keepsStyle: format === 'same',
      keepsOrder: true,
    });
  }
  const zip = holder && request.archives.get(source?.blobId ?? '');
  if (!zip)
    throw new Refusal(
      m('{format} cannot be written as {container}. Export it as JSON.', {
        format: FORMATS[layout.format].label,
        container: CONTAINER_LABELS[container],
      }),
    );
  const lore = loreMember(zip);
  const members = zip.members.map((member) =>
    member === lore ? packMember(lore.name, jsonBytes(file, contents)) : member,
  );
  return { ...zip, members };
}

/** Writes a book as a file, and says what the target will ignore or do differently. */
export function composeFile(asked: OpenedRequest): ExportedFile<FileBody> {
  const checksums = bookChecksums(asked.contents);
  const isUntouched = goesUntouched(asked, checksums);
  const fresh = isUntouched && !asked.clean ? undefined : withoutStaleCopies(asked.contents, asked.character);
  const request = { ...asked, ...fresh?.records };
  const { contents, character, format, clean = false, notes } = request;
  const { book } = contents;
  const plain = format === 'same' ? book.source?.format : format;
  if (isPlainFormat(plain)) {
    const { ending, report, ...file } = exportPlain(contents, plain, request.delimiter);
    const fileName = fileNameFor(inEnglish(bookTitle(book)), ending);
    return { ...file, fileName, report: [...limitNotices(contents, file.bytes.length, 'text'), ...report] };
  }
  const wanted = targetLayout(contents, format);
  const layout = character && outgrows(wanted.format, character) ? CARD_BOOKS.card_v2 : wanted;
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
  report.push(...(fresh?.notices ?? []), ...(isCard ? [] : cardLeftNotices(request, layout)));
  try {
    const { lore } = checksums;
    const progress = { file, container, lore, isUntouched, report };
    const { bytes, world, olderCard } = isCardFormat(layout.format)
      ? writeCard(request, layout.format, progress)
      : { bytes: writeLorebook(request, layout, progress) };
    const size = bytes instanceof Uint8Array ? bytes.length : unpackedSize(bytes);
    const ending = (container === 'json' && layout.ending) || container;
    const fileName = fileNameFor((isCard && character?.name) || inEnglish(bookTitle(book)), ending);
    const delivery = deliveryOf(written);
    return {
      bytes,
      fileName,
      world: layout.isWorldInfo ? { name: fileStem(fileName), lore } : world,
      mediaType: MEDIA_TYPES[container] ?? 'application/zip',
      delivery,
      olderCopy: olderCopy(olderCard, delivery),
      report: [...limitNotices(contents, size, container), ...report],
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refusal(m('The book is too large for one file. Split it, or use a backup to keep it.'));
  }
}

/** `composeFile` for a book that neither comes from an archive nor goes into one, and so needs no waiting. */
export function exportBook(request: ExportRequest): ExportedFile {
  const { bytes, ...file } = composeFile({ ...request, archives: new Map() });
  if (bytes instanceof Uint8Array) return { ...file, bytes };
  throw new Error('An archive is written by exportAnyFile.');
}
