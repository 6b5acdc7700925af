import { DELIMITERS, firstRows, type Delimiter } from '../containers/csv';
import { namedTargets, type ColumnTarget } from './field-names';

/** How a table is to be read. It is guessed from the text, and the author may correct it. */
export interface TableMapping {
  delimiter: Delimiter;
  /** The 0-based row that names the columns. Null if the entries start at once. */
  headerRow: number | null;
  /** By column. Null keeps a column's cells without using them. */
  targets: (ColumnTarget | null)[];
}

/** A table's mapping with its first rows, from which the author can correct it. */
export interface TableSample {
  mapping: TableMapping;
  rows: string[][];
}

export interface TableGuess {
  mapping: TableMapping;
  /** The headers said what the columns are. Otherwise their text was all there was to go by. */
  named: boolean;
}

export const MAX_COLUMNS = 500;
const MAX_TITLE_ROWS = 5;

export const isBlankRow = (row: readonly string[]): boolean => row.every((cell) => !cell.trim());

function byHeader(rows: string[][], delimiter: Delimiter): (TableMapping & { known: number }) | undefined {
  for (const [headerRow, row] of rows.entries()) {
    if (row.length > MAX_COLUMNS) return undefined;
    const targets = namedTargets(row);
    const known = targets.filter(Boolean).length;
    const holdsLore = targets.includes('content') || targets.includes('keys');
    if (known >= 2 && holdsLore) return { delimiter, headerRow, targets, known };
  }
  return undefined;
}

/** The wordiest column is the content. Of the others that hold words, the first is the title and the next the keys. */
function byShape(rows: string[][], delimiter: Delimiter): TableMapping | undefined {
  // A title fills one cell of its row at most.
  const start = rows.findIndex((row) => row.filter((cell) => cell.trim()).length > 1);
  const body = start < 0 ? [] : rows.slice(start).filter((row) => !isBlankRow(row));
  const filled = body.filter((row) => row.length > 1);
  const above = rows.slice(0, start).filter((row) => !isBlankRow(row)).length;
  const [first, ...rest] = filled;
  if (!first || first.length > MAX_COLUMNS) return undefined;
  const regular = filled.filter((row) => row.length === first.length).length;
  if (regular < 0.8 * body.length || above > Math.min(MAX_TITLE_ROWS, regular - 1)) return undefined;
  const letters = (cell = ''): number => cell.match(/\p{L}/gu)?.length ?? 0;
  const sizes = first.map((_, column) => filled.reduce((sum, row) => sum + letters(row[column]), 0));
  const content = sizes.indexOf(Math.max(...sizes));
  const named = namedTargets(first);
  const hasHeader =
    rest.length > 0 &&
    (named.some(Boolean) ||
      (/^\S{1,20}$/.test(first[content] ?? '') && rest.every((row) => /\S\s\S/.test(row[content] ?? ''))));
  const targets = hasHeader ? named : first.map(() => null);
  if (!targets.includes('content')) targets[content] ??= 'content';
  for (const target of ['title', 'keys'] as const) {
    const free = targets.findIndex((taken, column) => !taken && sizes[column]);
    if (free >= 0 && !targets.includes(target)) targets[free] = target;
  }
  return { delimiter, headerRow: hasHeader ? rows.indexOf(first) : null, targets };
}

/** Nothing if the text is no table. Prose has commas too, so they alone make a table only where one is `expected`. */
export function guessMapping(text: string, expected: boolean): TableGuess | undefined {
  const samples = DELIMITERS.map((delimiter) => ({ delimiter, rows: firstRows(text, delimiter) }));
  const [best] = samples
    .flatMap(({ rows, delimiter }) => byHeader(rows, delimiter) ?? [])
    .sort((a, b) => (a.headerRow ?? 0) - (b.headerRow ?? 0) || b.known - a.known);
  if (best) {
    const { known, ...mapping } = best;
    return { mapping, named: true };
  }
  const [mapping] = samples.flatMap(({ rows, delimiter }) =>
    expected || delimiter === '\t' ? (byShape(rows, delimiter) ?? []) : [],
  );
  return mapping && { mapping, named: false };
}
