import { z } from 'zod';
import type { Book, BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FieldValue } from '../../model/field-values';
import { folderNames, folderTree } from '../../model/folder';
import type { Id, NewId } from '../../model/ids';
import { sameJson } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Source } from '../../model/source';
import { firstFew, inQuotes, m, type Message } from '../../model/words/message';
import { DELIMITERS, isMarkdownTable, readCsv, writeCsv, type Delimiter } from '../containers/csv';
import type { Notice } from '../draft';
import { refuseIfTooMany } from '../limits';
import { entriesNotice, fileNotice } from '../notices';
import { bareKeys } from './field-lines';
import { ALIASES, namedTargets, PLAIN_FIELDS, writtenName, type ColumnTarget } from './field-names';
import { listText, readField, readListText, saysSomething, writeField } from './field-text';
import { PlainBook, type PlainFile, type PlainReading } from './plain-book';
import { isBlankRow, isTotalRow, MAX_COLUMNS, type TableMapping } from './table-layout';
import { plainTitle } from './titles';

const columnSchema = z.object({
  header: z.string(),
  target: z.enum([...PLAIN_FIELDS, 'folder', 'disabled', 'aliases']).nullable(),
});
type Column = z.infer<typeof columnSchema>;

/** What a book keeps of its table. Each entry keeps the cells that we would have written otherwise. */
const keptTableSchema = z.object({
  delimiter: z.enum(DELIMITERS),
  above: z.array(z.array(z.string())),
  columns: z.array(columnSchema),
  /** The rows that add up the others. */
  totals: z.array(z.array(z.string())).optional(),
});

export function isTable(source: Source | undefined): source is Source {
  return source?.format === 'csv';
}

function keptTable({ source }: Book): z.infer<typeof keptTableSchema> | undefined {
  return isTable(source) ? keptTableSchema.safeParse(source.record).data : undefined;
}

export function tableDelimiter(book: Book): Delimiter {
  return keptTable(book)?.delimiter ?? ',';
}

/** What the columns of a book's own table hold. */
export function tableTargets(book: Book): ColumnTarget[] {
  return keptTable(book)?.columns.flatMap(({ target }) => target ?? []) ?? [];
}

const cellName = ({ header }: Column, index: number): string => `${index}:${header}`;

function splitPath(text: string): string[] {
  return text
    .split(/[/\\>›]/)
    .map((name) => name.trim())
    .filter(Boolean);
}

function readCell(target: ColumnTarget, cell: string): FieldValue {
  if (target === 'folder') return readListText(cell, splitPath);
  if (target === 'keys' || target === 'aliases') return readField('keys', cell) ?? [];
  return readField(target === 'disabled' ? 'enabled' : target, cell);
}

function cellText(target: ColumnTarget, value: FieldValue): string {
  return target === 'folder' && Array.isArray(value) ? listText(value, ' / ', splitPath) : writeField(value);
}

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

const ALWAYS_WRITTEN: ColumnTarget[] = ['title', 'keys', 'content', 'enabled'];

/** The book's own columns if it came from a table, then one for each other field that is in use. */
function columnsFor({ entries, folders }: BookContents, own: readonly Column[]): Column[] {
  const has = (target: ColumnTarget): boolean => own.some((column) => column.target === target);
  const isBlank = ({ title, content, keys }: Entry): boolean => isBlankRow([title, content, ...keys]);
  const needed = (target: ColumnTarget): boolean => {
    if (own.length === 0 && ALWAYS_WRITTEN.includes(target)) return true;
    if (target === 'folder' || target === 'disabled' || target === 'aliases') return folders.length > 0;
    if (target === 'keys' && has('aliases'))
      return entries.some(({ keys, title }) => keys[0] !== title.trim());
    if (target === 'keys')
      return entries.some(({ keys, title }) => !sameJson(keys, [title.trim()].filter(Boolean)));
    // An entry with nothing in it would be an empty row, which is passed over.
    if (target === 'enabled')
      return !has('disabled') && entries.some((entry) => !entry.enabled || isBlank(entry));
    return entries.some((entry) => saysSomething(entry, target));
  };
  const added = [...new Set<ColumnTarget>([...ALWAYS_WRITTEN, 'folder', ...PLAIN_FIELDS])]
    .filter((target) => !has(target) && needed(target))
    .map((target) => ({ header: '', target }));
  return [...own, ...added];
}

/** The most that Excel holds in a cell. */
export const MAX_CELL_LENGTH = 32_767;

interface WrittenTable {
  text: string;
  /** The entries with a cell of more than `MAX_CELL_LENGTH`. */
  overlong: Entry[];
}

/** The entries of a folder that is off must already be disabled. */
export function writeTable(contents: BookContents, delimiter = tableDelimiter(contents.book)): WrittenTable {
  const { book, folders, entries } = contents;
  const kept = keptTable(book);
  const columns = columnsFor(contents, kept?.columns ?? []);
  const tree = folderTree(folders);
  const hasKeys = columns.some(({ target }) => target === 'keys');
  const aliasCell = columns.map(cellName)[columns.findIndex(({ target }) => target === 'aliases')];
  /** Keys stay aliases while they are still the last of the entry's. */
  const aliasesOf = ({ keys, source }: Entry): string[] => {
    if (aliasCell === undefined) return [];
    if (!hasKeys) return keys.slice(1);
    const cell = source?.record[aliasCell];
    const read = typeof cell === 'string' ? (readCell('aliases', cell) as string[]) : [];
    return read.length < keys.length && sameJson(keys.slice(keys.length - read.length), read) ? read : [];
  };
  const valueOf = (entry: Entry, target: ColumnTarget): FieldValue => {
    if (target === 'aliases') return aliasesOf(entry);
    if (target === 'keys') return entry.keys.slice(0, entry.keys.length - aliasesOf(entry).length);
    if (target === 'folder') return folderNames(tree, entry.folderId);
    return target === 'disabled' ? !entry.enabled : entry[target];
  };
  const rows = entries.map((entry) =>
    columns.map((column, index) => {
      const { target } = column;
      const cell = entry.source?.format === 'csv' ? entry.source.record[cellName(column, index)] : undefined;
      const value = target ? valueOf(entry, target) : undefined;
      if (typeof cell === 'string' && (!target || sameJson(readCell(target, cell), value))) return cell;
      return target ? cellText(target, value) : '';
    }),
  );
  const header = columns.map(({ header: name, target }) => name || (target ? writtenName(target) : ''));
  return {
    text: writeCsv([...(kept?.above ?? []), header, ...rows, ...(kept?.totals ?? [])], delimiter),
    overlong: entries.filter((_, index) => rows[index]?.some((cell) => cell.length > MAX_CELL_LENGTH)),
  };
}

/**
 * Names what a book keeps of a table without using it, as far as an export leaves that out. Only a table holds such
 * cells, and only in the columns of the book's own.
 */
export function unusedCellNotices({ book, entries }: BookContents, isTable: boolean): Notice[] {
  const kept = keptTable(book);
  const own = new Map(kept?.columns.map((column, index) => [cellName(column, index), column.target]));
  const names = new Map<string, Message>();
  const entryIds: Id[] = [];
  for (const { id, source } of entries) {
    if (source?.format !== 'csv') continue;
    for (const [name, cell] of Object.entries(source.record)) {
      if (typeof cell !== 'string' || !cell.trim() || (isTable && own.has(name))) continue;
      const header = name.slice(name.indexOf(':') + 1);
      // An entry that was moved here has left its table's columns behind.
      const target = own.has(name)
        ? own.get(name)
        : ALIASES.test(header)
          ? 'aliases'
          : namedTargets([header])[0];
      if (target && readCell(target, cell) !== undefined) continue;
      if (header.trim()) names.set(header, inQuotes(header));
      else names.set(name, m('column {position, number}', { position: parseInt(name) + 1 }));
      if (entryIds.at(-1) !== id) entryIds.push(id);
    }
  }
  const detail = m('The file does not hold that text. It stays in your library.');
  const message = m('Unused cells under {columns} are left out', { columns: firstFew([...names.values()]) });
  const above = !isTable && kept?.above.length;
  return [
    ...(entryIds.length > 0 ? [entriesNotice({ code: 'unknown-fields', message, detail }, entryIds)] : []),
    ...(above
      ? [fileNotice('unknown-fields', m('The lines above the table’s header are left out'), detail)]
      : []),
  ];
}
