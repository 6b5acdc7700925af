import readWorkbook from 'read-excel-file/universal';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { writeCsv } from '../containers/csv';
import type { Zip } from '../containers/zip';
import { refuseIfTooMany } from '../limits';
import { writtenName } from './field-names';
import { officeParts } from './office-parts';
import { guessMapping, isBlankRow, isTotalRow, type TableMapping } from './table-layout';

interface Sheet {
  name: string;
  rows: string[][];
}

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.replace(/T00:00:00.000Z$/, '') ?? '';
  return String((cell as string | number | boolean | null) ?? '').replaceAll('\r\n', '\n');
}

async function sheetsOf(zip: Zip): Promise<Sheet[]> {
  const { buffer } = await officeParts(zip);
  const sheets = await readWorkbook(buffer, { trim: false }).catch(() => {
    throw new Refusal(m('The workbook is damaged: its sheets cannot be read.'));
  });
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)).filter((row) => !isBlankRow(row)),
    }))
    .filter(({ rows }) => rows.length > 0);
}

export interface WorkbookTable {
  /** As CSV. */
  text: string;
  /** Whether every sheet's headers said what its columns are. */
  named: boolean;
  mapping?: TableMapping;
  unplaced: string[];
}

const rowText = (row: readonly string[]): string => row.filter((cell) => cell.trim()).join(' · ');

/** Several sheets as one table, in which each is a folder. Columns that mean the same are one, whatever their headers. */
function joinSheets(sheets: readonly Sheet[]): WorkbookTable {
  const columns = new Map<string, { header: string; target: TableMapping['targets'][number] }>();
  const records: Map<string, string>[] = [];
  const unplaced: string[] = [];
  const guessed = sheets.map((sheet) => ({
    ...sheet,
    guess: guessMapping(writeCsv(sheet.rows.slice(0, 60), ','), true),
  }));
  for (const { name, rows, guess } of guessed) {
    const { headerRow = null, targets = [] } = guess?.mapping ?? {};
    if (!guess) unplaced.push([name, ...rows.map(rowText)].join('\n'));
    if (!guess) continue;
    const header = headerRow === null ? [] : (rows[headerRow] ?? []);
    const ids = (rows[0] ?? []).map((_, column) => {
      const target = targets[column] ?? null;
      const own = header[column]?.trim() ?? '';
      const id = target ?? `:${own}:${own && header.indexOf(header[column] ?? '') === column ? '' : column}`;
      if (!columns.has(id)) columns.set(id, { header: target ? writtenName(target) : own, target });
      return id;
    });
    rows.forEach((row, at) => {
      if (at === headerRow) return;
      if (at < (headerRow ?? 0) || isTotalRow(row)) return void unplaced.push(rowText(row));
      const record = new Map(ids.map((id, column) => [id, row[column] ?? '']));
      record.set('folder', [name, record.get('folder')].filter(Boolean).join(' / '));
      // Such a sheet's titles are its keys, whatever the others have.
      if (!record.has('keys') && !record.get('aliases')?.trim() && record.get('title')?.trim())
        record.set('keys', JSON.stringify([record.get('title')?.trim()]));
      refuseIfTooMany('entries', records.push(record));
    });
  }
  columns.set('keys', { header: writtenName('keys'), target: 'keys' });
  columns.set('folder', { header: writtenName('folder'), target: 'folder' });
  const header = Array.from(columns.values(), (column) => column.header);
  const rows = records.map((record) => Array.from(columns.keys(), (id) => record.get(id) ?? ''));
  return {
    text: writeCsv([header, ...rows], ','),
    named: guessed.every(({ guess }) => guess?.named ?? true),
    mapping: { delimiter: ',', headerRow: 0, targets: Array.from(columns.values(), ({ target }) => target) },
    unplaced,
  };
}

export async function workbookAsTable(zip: Zip): Promise<WorkbookTable> {
  const sheets = await sheetsOf(zip);
  const [only, ...others] = sheets;
  if (!only) throw new Refusal(m('The file is empty.'));
  return others.length > 0
    ? joinSheets(sheets)
    : { text: writeCsv(only.rows, ','), named: true, unplaced: [] };
}
