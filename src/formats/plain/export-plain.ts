import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { folderOf, folderPath, folderTree } from '../../model/folder';
import type { PlainFormat } from '../../model/formats';
import type { Source } from '../../model/source';
import { anyOf, m, type Message, type Words } from '../../model/words/message';
import { layoutOf } from '../adapters/layouts';
import { utf8 } from '../containers/bytes';
import type { Notice } from '../draft';
import { matters } from '../field-relevance';
import { leftoversOf } from '../mapping/leftovers';
import { entriesNotice, fileNotice } from '../notices';
import { MARKDOWN_FIELDS } from './field-lines';
import { PLAIN_FIELDS } from './field-names';
import { saysSomething } from './field-text';
import { tableDelimiter } from './table-columns';
import { MAX_CELL_LENGTH, unusedCellNotices, writeTable } from './write-table';
import { writeMarkdown } from './write-markdown';

const STAYS = m('The file does not hold it. It stays in your library.');
const NAMES: Record<PlainFormat, Words> = { csv: m('A table'), markdown: 'Markdown' };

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
  const notice = (code: string, message: Message, has: (entry: Entry) => unknown): Notice[] => {
    const entryIds = entries.filter(has).map(({ id }) => id);
    return entryIds.length > 0 ? [entriesNotice({ code, message, detail: STAYS }, entryIds)] : [];
  };
  const noPlaceFor = (field: EntryField): Message =>
    m('{format} has no place for “{field}”', { format: NAMES[format], field: ENTRY_FIELDS[field].label });
  const written: readonly EntryField[] =
    format === 'csv' ? PLAIN_FIELDS : ['title', 'content', 'note', ...MARKDOWN_FIELDS];
  return [
    ...PLAIN_FIELDS.filter((field) => !written.includes(field)).flatMap((field) =>
      notice(
        'field-ignored',
        noPlaceFor(field),
        (entry) => saysSomething(entry, field) && matters(field, entry),
      ),
    ),
    ...notice('field-ignored', noPlaceFor('links'), ({ links }) => links?.length),
    ...notice(
      'unknown-fields',
      m('{format} has no place for the fields that Lorebench keeps but does not edit', {
        format: NAMES[format],
      }),
      ({ source }) => hasUnknownFields(source),
    ),
  ];
}

function bookLosses({ book, folders, entries }: BookContents, format: PlainFormat): Notice[] {
  const tree = folderTree(folders);
  const used = new Set(entries.map(({ folderId }) => folderId));
  const filled = new Set([...used].flatMap((id) => folderPath(folderOf(tree, id))));
  const lost = [
    format === 'csv' && book.description && m('the book’s description'),
    (book.scanDepth ||
      book.tokenBudget ||
      book.recursiveScanning ||
      book.matchWholeWords ||
      book.fuzzyMatching) &&
      m('the book’s settings'),
    format === 'csv' && filled.size < folders.length && m('empty folders'),
    folders.some(({ off }) => off) && m('a folder’s off switch (its entries are written as off)'),
  ].filter((what) => typeof what === 'object');
  return lost.length > 0
    ? [
        fileNotice(
          'settings-ignored',
          m('{format} has no place for {things}', { format: NAMES[format], things: anyOf(lost) }),
          STAYS,
        ),
      ]
    : [];
}

function overlongNotice(entries: readonly Entry[]): Notice {
  const message = m('Excel would cut off text past {limit, number} characters in a cell', {
    limit: MAX_CELL_LENGTH,
  });
  const detail = m(
    'The file holds all of it. To edit it elsewhere, split the entry first, or export Markdown.',
  );
  return entriesNotice(
    { code: 'cell-too-long', message, detail },
    entries.map(({ id }) => id),
  );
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
