import type { Book, BookContents } from '../model/book';
import type { Id } from '../model/ids';
import type { Character } from '../model/scopes';
import type { ContainerId, FormatId } from '../model/source';
import { isCardFormat } from './adapters/card-body';
import type { Delimiter } from './containers/csv';
import type { Target } from './deliver';

export const FORMAT_LABELS: Record<FormatId, string> = {
  card_v1: 'Character Card V1',
  card_v2: 'Character Card V2',
  card_v3: 'Character Card V3',
  lorebook_v3: 'V3 lorebook',
  sillytavern: 'SillyTavern world',
  risuai: 'RisuAI lorebook',
  agnai: 'Agnai memory book',
  novelai: 'NovelAI lorebook',
  diceframe: 'DiceFrame lorebook',
  chub: 'Chub lorebook',
  janitor: 'JanitorAI lorebook',
  backyard: 'Backyard character',
  kobold: 'KoboldAI world info',
  aidungeon: 'AI Dungeon story cards',
  csv: 'Table',
  markdown: 'Markdown',
  chat: 'Chat',
};

export const CONTAINER_LABELS: Record<ContainerId, string> = {
  json: 'JSON',
  jsonl: 'JSON Lines',
  png: 'PNG',
  jpeg: 'CHARX in a JPEG',
  charx: 'CHARX',
  byaf: 'BYAF',
  sqlite: 'SQLite',
  text: 'text',
};

export interface ExportTarget {
  format: Target;
  container: ContainerId;
  label: string;
  /** It takes a character and a picture. */
  isCard: boolean;
  delimiter?: Delimiter;
}

const FOR_ANY_BOOK: readonly (readonly [FormatId, ContainerId])[] = [
  ['sillytavern', 'json'],
  ['card_v3', 'png'],
  ['card_v3', 'json'],
  ['card_v3', 'charx'],
  ['card_v2', 'png'],
  ['card_v2', 'json'],
  ['lorebook_v3', 'json'],
  ['risuai', 'json'],
  ['agnai', 'json'],
  ['novelai', 'json'],
  ['diceframe', 'json'],
];

const PLAIN_TARGETS: readonly ExportTarget[] = [
  { format: 'csv', container: 'text', label: 'Table (CSV)', isCard: false, delimiter: ',' },
  { format: 'csv', container: 'text', label: 'Table (TSV)', isCard: false, delimiter: '\t' },
  { format: 'markdown', container: 'text', label: 'Markdown', isCard: false },
];

function describe(format: FormatId, container: ContainerId): ExportTarget {
  const isCard = isCardFormat(format);
  const label = FORMAT_LABELS[format] + (isCard ? ` (${CONTAINER_LABELS[container]})` : '');
  return { format, container, label, isCard };
}

/** What a book can be exported as. The file that it came in is first, unless that was a card which is now gone. */
export function exportTargets({ source }: Book, { hasOwnCard = true } = {}): ExportTarget[] {
  const targets = FOR_ANY_BOOK.map(([format, container]) => describe(format, container)).concat(
    PLAIN_TARGETS,
  );
  if (!source || (isCardFormat(source.format) && !hasOwnCard)) return targets;
  const own = describe(source.format, source.container);
  return [{ ...own, format: 'same', label: `As it came: ${own.label}` }, ...targets];
}

export function blobsToExport({ book }: Pick<BookContents, 'book'>, character?: Character): Id[] {
  return [...new Set([book.source?.blobId, character?.source?.blobId, character?.pictureId])].filter(
    (id) => id !== undefined,
  );
}
