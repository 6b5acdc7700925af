import type { Entry } from '../../model/entry';
import type { FieldValue } from '../../model/field-values';
import type { Id, NewId } from '../../model/ids';
import { sameJson } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { inQuotes, m, type Message } from '../../model/words/message';
import { isMarkdownTable, readCsv } from '../containers/csv';
import type { Notice } from '../draft';
import { refuseIfTooMany } from '../limits';
import { bareKeys } from './field-lines';
import { writtenName, type ColumnTarget } from './field-names';
import { writeField } from './field-text';
import { PlainBook, type PlainFile, type PlainReading } from './plain-book';
import { cellName, cellText, readCell, type Column } from './table-columns';
import { isBlankRow, isTotalRow, MAX_COLUMNS, type TableMapping } from './table-layout';
import { plainTitle } from './titles';

function readRow(row: readonly string[], columns: readonly Column[], book: PlainBook): [Entry, Column[]] {
  const values: Partial<Record<ColumnTarget, FieldValue>> = {};
  const record: Record<string, string> = {};
  const unread: Column[] = [];
  columns.forEach((column, index) => {
    const { target } = column;
    const cell = row[index] ?? '';
    const value = target ? readCell(target, cell) : undefined;
    if (target && value !== undefined) values[target] = value;
    else if (target && cell.trim()) unread.push(column);
    if (cell !== (target && target !== 'aliases' ? cellText(target, value) : ''))
      record[cellName(column, index)] = cell;
  });
  const {
    folder = [],
    disabled,
    aliases,
    ...fields
  } = values as Partial<Entry> & { folder?: string[]; disabled?: boolean; aliases?: string[] };
  if (aliases?.length)
    fields.keys = [
      ...new Set([...(fields.keys?.length ? fields.keys : [fields.title?.trim() ?? '']), ...aliases]),
    ].filter(Boolean);
  if (disabled) fields.enabled = false;
  return [book.addEntry({ ...fields, source: { format: 'csv', record } }, book.folderAt(folder)), unread];
}

/** Cells past the header's last are its text, cut at unquoted delimiters, if that is the content. */
function rejoined(row: string[], { targets, delimiter }: TableMapping): string[] | undefined {
  const last = targets.length - 1;
  if (targets[last] !== 'content' || isBlankRow(row.slice(targets.length))) return undefined;
  return [...row.slice(0, last), row.slice(last).join(delimiter)];
}

/** An empty row, or the line under the header of a Markdown table. */
const isRule = (row: readonly string[]): boolean =>
  row.every((cell) => /^\s*((?:-{3,}|:-+:?|-+:)\s*)?$/.test(cell));

/** A Markdown table dresses its titles and keys, and breaks its lines with tags. */
function plainCell(cell: string, target: ColumnTarget | null | undefined): string {
  if (target === 'title') return plainTitle(cell.trim());
  const isList = target === 'keys' || target === 'secondaryKeys' || target === 'aliases';
  const text = cell.replace(/<br ?\/?>/gi, isList ? ', ' : '\n');
  return isList && /[`*]/.test(text) ? writeField(bareKeys(text.trim())) : text;
}

const isFence = (row: readonly string[]): boolean => row.length === 1 && /^```\w*$/.test(row[0] ?? '');

function notice(code: string, entryIds: Id[], headline: Message, detail: Message): Notice[] {
  return entryIds.length > 0 ? [{ code, message: headline, detail, entryIds }] : [];
}

/** Empty rows, rules and repeats of the header are passed over as they come, so that only entries count to the limit. */
function splitTable(
  text: string,
  { delimiter, headerRow, targets }: TableMapping,
): { above: string[][]; header: string[]; rows: string[][]; totals: string[][]; remarks: string[] } {
  const start = (headerRow ?? -1) + 1;
  let header: string[] = [];
  const all = readCsv(text, delimiter, (row, kept) => {
    if (kept === headerRow) header = row;
    if (kept < start) return true;
    if (isRule(row) || sameJson(row, header)) return false;
    refuseIfTooMany('entries', kept + 1 - start);
    return true;
  });
  const above = all.slice(0, headerRow ?? 0).filter((row) => !isBlankRow(row));
  // A chatbot goes on talking after its table, or after the fence round it.
  const fenceAt = above.some(isFence) ? all.findLastIndex(isFence) : -1;
  const end = fenceAt < start ? all.length : fenceAt;
  const isMarkdown = delimiter === '|' && isMarkdownTable(text);
  const isRemark = (row: readonly string[]): boolean => isMarkdown && row.length === 1;
  const body = all.slice(start, end);
  const rows = body.filter((row) => !isTotalRow(row) && !isRemark(row));
  return {
    above: above.filter((row) => !isFence(row)),
    header: all[start - 1] ?? [],
    rows: isMarkdown ? rows.map((row) => row.map((cell, column) => plainCell(cell, targets[column]))) : rows,
    totals: body.filter((row) => isTotalRow(row) && !isRemark(row)),
    remarks: [...body.filter(isRemark), ...all.slice(end + 1)].map((row) => row.join(delimiter)),
  };
}

export function readTable(text: string, mapping: TableMapping, file: PlainFile, newId: NewId): PlainReading {
  const { delimiter, targets } = mapping;
  const { above, header, rows, totals, remarks } = splitTable(text, mapping);
  const padded = header.slice(1).some(Boolean) && header.slice(1).every((name) => /^( |$)/.test(name));
  const mended = rows.map((row) => rejoined(row, mapping));
  const width = rows.reduce(
    (most, row, index) => Math.max(most, (mended[index] ?? row).findLastIndex((cell) => cell.trim()) + 1),
    targets.length,
  );
  if (width > MAX_COLUMNS)
    throw new Refusal(
      m('A row of the table has more cells than the limit of {limit, number}.', { limit: MAX_COLUMNS }),
    );
  const columns = Array.from({ length: width }, (_, index) => ({
    header: header[index] ?? '',
    target: targets[index] ?? null,
  }));

  const book = new PlainBook(newId);
  const overlong: Id[] = [];
  const misread: Id[] = [];
  const misreadColumns = new Set<string>();
  rows.forEach((row, index) => {
    const cells = mended[index] ?? row;
    const [{ id }, unread] = readRow(padded ? cells.map((cell) => cell.trim()) : cells, columns, book);
    if (!isBlankRow(row.slice(targets.length))) overlong.push(id);
    if (unread.length > 0) misread.push(id);
    for (const column of unread) misreadColumns.add(column.header || writtenName(column.target ?? 'title'));
  });

  const reading = book.finish({
    name: file.name,
    source: {
      ...file.source,
      format: 'csv',
      record: { delimiter, above, columns, ...(totals.length > 0 && { totals }) },
    },
  });
  reading.unplaced = [...above, ...totals]
    .map((row) => row.filter((cell) => cell.trim()).join(' · '))
    .concat(remarks);
  reading.warnings.push(
    ...notice(
      'repaired',
      overlong,
      m('{count, plural, one {# row} other {# rows}} had more cells than the header', {
        count: overlong.length,
      }),
      targets.at(-1) === 'content'
        ? m('They are read as part of the content.')
        : m('Check that the cells are in the right columns. The last ones are kept, but not used.'),
    ),
    ...notice(
      'unreadable-value',
      misread,
      m('{count, plural, one {# row} other {# rows}} had a value that does not suit its column', {
        count: misread.length,
      }),
      m('Look under {columns}. The cell is kept, and the field is left unset.', {
        columns: [...misreadColumns].map(inQuotes),
      }),
    ),
  );
  // A spreadsheet writes every cell of every row.
  const isShort = (row: readonly string[]): boolean => row.length < header.length;
  if (!/[\r\n]$/.test(text) && rows.length > 1 && rows.findIndex(isShort) === rows.length - 1) {
    reading.warnings.unshift({
      code: 'maybe-cut-off',
      message: m('The table may be cut off: its last row lacks some cells'),
      detail: m('Compare its end with the original.'),
      entryIds: reading.contents.entries.slice(-1).map(({ id }) => id),
    });
  }
  const unused = columns.filter(({ target, header: name }) => !target && name.trim());
  if (unused.length > 0) {
    reading.notes.push({
      code: 'kept-fields',
      message: m('{count, plural, one {# column} other {# columns}} kept but not used', {
        count: unused.length,
      }),
      detail: m('{columns}: written back when you export as a table.', {
        columns: unused.map(({ header: name }) => inQuotes(name)),
      }),
      entryIds: [],
    });
  }
  return reading;
}
