import type { Book, BookContents } from '../model/book';
import { FORMATS, isCardFormat } from '../model/formats';
import type { Id } from '../model/ids';
import type { Character } from '../model/scopes';
import { FORMAT_IDS, type ContainerId, type FormatId } from '../model/source';
import { m, type Words } from '../model/words/message';
import type { Delimiter } from './containers/csv';
import type { Target } from './deliver';

export const CONTAINER_LABELS: Record<ContainerId, Words> = {
  json: 'JSON',
  jsonl: 'JSON Lines',
  png: 'PNG',
  webp: 'WebP',
  yaml: 'YAML',
  jpeg: m('CHARX in a JPEG'),
  charx: 'CHARX',
  byaf: 'BYAF',
  sqlite: 'SQLite',
  text: m('text'),
  docx: 'Word',
  xlsx: 'Excel',
  folder: m('Folder'),
};

/** These are read and never written, so a book cannot go out as it came. */
export function isOnlyRead(container: ContainerId): boolean {
  return container === 'docx' || container === 'xlsx' || container === 'folder';
}

export interface ExportTarget {
  format: Target;
  container: ContainerId;
  label: Words;
  /** It takes a character and a picture. */
  isCard: boolean;
  delimiter?: Delimiter;
}

const FOR_ANY_BOOK = FORMAT_IDS.flatMap((format) => {
  const { offer } = FORMATS[format];
  return offer ? { format, ...offer } : [];
}).sort((a, b) => a.place - b.place);

const PLAIN_TARGETS: readonly ExportTarget[] = [
  { format: 'csv', container: 'text', label: m('Table (CSV)'), isCard: false, delimiter: ',' },
  { format: 'csv', container: 'text', label: m('Table (TSV)'), isCard: false, delimiter: '\t' },
  { format: 'markdown', container: 'text', label: 'Markdown', isCard: false },
];

function describe(format: FormatId, container: ContainerId): ExportTarget {
  const isCard = isCardFormat(format);
  const name = FORMATS[format].label;
  const label = isCard
    ? m('{format} ({container})', { format: name, container: CONTAINER_LABELS[container] })
    : name;
  return { format, container, label, isCard };
}

/** What a book can be exported as. The file that it came in is first, unless that was a card which is now gone. */
export function exportTargets({ source }: Book, { hasOwnCard = true } = {}): ExportTarget[] {
  const targets = FOR_ANY_BOOK.flatMap((offer) =>
    offer.in.map((container) => describe(offer.format, container)),
  ).concat(PLAIN_TARGETS);
  if (!source || isOnlyRead(source.container) || (isCardFormat(source.format) && !hasOwnCard)) return targets;
  const own = describe(source.format, source.container);
  return [{ ...own, format: 'same', label: m('As it came: {format}', { format: own.label }) }, ...targets];
}

export function blobsToExport({ book }: Pick<BookContents, 'book'>, character?: Character): Id[] {
  return [...new Set([book.source?.blobId, character?.source?.blobId, character?.pictureId])].filter(
    (id) => id !== undefined,
  );
}
