import type { BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { FieldValue } from '../../model/field-values';
import { folderNames, folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { firstFew, inQuotes, m, type Message } from '../../model/words/message';
import { writeCsv } from '../containers/csv';
import type { Notice } from '../draft';
import { entriesNotice, fileNotice } from '../notices';
import { ALIASES, namedTargets, PLAIN_FIELDS, writtenName, type ColumnTarget } from './field-names';
import { saysSomething } from './field-text';
import { cellName, cellText, keptTable, readCell, tableDelimiter, type Column } from './table-columns';
import { isBlankRow } from './table-layout';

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
