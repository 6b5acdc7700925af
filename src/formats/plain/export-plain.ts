import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { folderOf, folderPath, folderTree } from '../../model/folder';
import type { PlainFormat } from '../../model/formats';
import type { Source } from '../../model/source';
import { counted, formatCount, listed, quoted } from '../../model/wording';
import { inEnglish } from '../../model/words/language';
import { layoutOf } from '../adapters/layouts';
import { utf8 } from '../containers/bytes';
import type { Notice } from '../draft';
import { matters } from '../field-relevance';
import { leftoversOf } from '../mapping/leftovers';
import { fileNotice } from '../notices';
import { MARKDOWN_FIELDS } from './field-lines';
import { PLAIN_FIELDS } from './field-names';
import { saysSomething } from './field-text';
import { writeMarkdown } from './markdown';
import { MAX_CELL_LENGTH, tableDelimiter, unusedCellNotices, writeTable } from './table';

const STAYS = 'The file does not hold it. It stays in your library.';
const NAMES: Record<PlainFormat, string> = { csv: 'A table', markdown: 'Markdown' };

function withFoldersObeyed(contents: BookContents): BookContents {
  const tree = folderTree(contents.folders);
  const entries = contents.entries.map((entry) =>
    folderOf(tree, entry.folderId)?.off ? { ...entry, enabled: false } : entry,
  );
  return { ...contents, entries };
}

function hasUnknownFields(source: Source | undefined): boolean {
  const layout = layoutOf(source);
  return Boolean(source && layout && leftoversOf(layout.entry, source.record));
}

function entryLosses({ entries }: BookContents, format: PlainFormat): Notice[] {
  const notice = (code: string, what: string, has: (entry: Entry) => unknown): Notice[] => {
    const entryIds = entries.filter(has).map(({ id }) => id);
    const message = `${NAMES[format]} has no place for ${what}: ${counted(entryIds.length, 'entry')}`;
    return entryIds.length > 0 ? [{ code, message, detail: STAYS, entryIds }] : [];
  };
  const written: readonly EntryField[] =
    format === 'csv' ? PLAIN_FIELDS : ['title', 'content', 'note', ...MARKDOWN_FIELDS];
  return [
    ...PLAIN_FIELDS.filter((field) => !written.includes(field)).flatMap((field) =>
      notice(
        'field-ignored',
        quoted(inEnglish(ENTRY_FIELDS[field].label)),
        (entry) => saysSomething(entry, field) && matters(field, entry),
      ),
    ),
    ...notice('field-ignored', quoted(inEnglish(ENTRY_FIELDS.links.label)), ({ links }) => links?.length),
    ...notice('unknown-fields', 'the fields that Lorebench only keeps', ({ source }) =>
      hasUnknownFields(source),
    ),
  ];
}

function bookLosses({ book, folders, entries }: BookContents, format: PlainFormat): Notice[] {
  const tree = folderTree(folders);
  const used = new Set(entries.map(({ folderId }) => folderId));
  const filled = new Set([...used].flatMap((id) => folderPath(folderOf(tree, id))));
  const lost = [
    format === 'csv' && book.description && 'the book’s description',
    (book.scanDepth ||
      book.tokenBudget ||
      book.recursiveScanning ||
      book.matchWholeWords ||
      book.fuzzyMatching) &&
      'the book’s settings',
    format === 'csv' && filled.size < folders.length && 'empty folders',
    folders.some(({ off }) => off) && 'a folder’s off switch (its entries are written as off)',
  ].filter((what) => typeof what === 'string' && what !== '') as string[];
  return lost.length > 0
    ? [fileNotice('settings-ignored', `${NAMES[format]} has no place for ${listed(lost, 'or')}`, STAYS)]
    : [];
}

function overlongNotice(entries: readonly Entry[]): Notice {
  return {
    code: 'cell-too-long',
    message: `Excel would cut off text past ${formatCount(MAX_CELL_LENGTH)} characters in a cell: ${counted(entries.length, 'entry')}`,
    detail: 'The file holds all of it. To edit it elsewhere, split the entry first, or export Markdown.',
    entryIds: entries.map(({ id }) => id),
  };
}

/** A book as a table or as Markdown. Nothing rides along in either. */
export function exportPlain(
  contents: BookContents,
  format: PlainFormat,
  delimiter = tableDelimiter(contents.book),
): { bytes: Uint8Array<ArrayBuffer>; ending: string; mediaType: string; report: Notice[] } {
  const sent = withFoldersObeyed(contents);
  const report = [
    ...entryLosses(contents, format),
    ...unusedCellNotices(contents, format === 'csv'),
    ...bookLosses(contents, format),
  ];
  if (format === 'markdown')
    return { bytes: utf8(writeMarkdown(sent)), ending: 'md', mediaType: 'text/markdown', report };
  const [ending, mediaType] = delimiter === '\t' ? ['tsv', 'text/tab-separated-values'] : ['csv', 'text/csv'];
  const { text, overlong } = writeTable(sent, delimiter);
  if (overlong.length > 0) report.unshift(overlongNotice(overlong));
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return { bytes: utf8(`\ufeff${text}`), ending, mediaType, report };
}
