import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { utf8 } from '../../formats/containers/bytes';
import type { Notice } from '../../formats/draft';
import type { ExportedFile } from '../../formats/export-book';
import { CARRIED, NOT_HELD } from '../../formats/writing/export-report';
import type { BookContents } from '../../model/book';
import { sameJson } from '../../model/json';

/** The points of a report that tell of something which the file will not have, or which will change in it unasked. */
const LOSSES = new Set([
  ...[
    'field-ignored',
    'field-altered',
    'unknown-fields',
    'settings-ignored',
    'notes-left-out',
    'rows-reordered',
  ],
  ...['folders-ignored', 'folders-flat', 'folders-partly', 'folders-too-deep', 'over-limit'],
  ...[
    'module-dropped',
    'module-left-out',
    'assets-left-out',
    'picture-left-out',
    'picture-stripped',
    'plain-picture',
  ],
  ...['rest-left-out', 'stale-copy-dropped', 'book-replaced', 'card-blank', 'card-upgraded', 'card-linked'],
]);

export const isLoss = ({ code, apps, detail }: Notice): boolean =>
  sameJson(detail, NOT_HELD) || (LOSSES.has(code) && !apps && !sameJson(detail, CARRIED));

export const kindOfLoss = ({ code, field }: Notice): string => [code, field].join();

/** What the author must have seen before an export is repeated unasked: its losses, and each note that a table or Markdown takes along. */
export function pointsToSee({ report, mediaType }: ExportedFile, { entries }: BookContents): string[] {
  const noted = mediaType.startsWith('text/') ? entries.filter(({ note }) => note) : [];
  return [
    mediaType,
    ...report.filter(isLoss).map(kindOfLoss),
    ...noted.map(({ note = '' }) => bytesToHex(sha256(utf8(note))).slice(0, 12)),
  ];
}
