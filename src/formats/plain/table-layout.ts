import { DELIMITERS, firstRows, type Delimiter } from '../containers/csv';
import { ALIASES, namedTargets, type ColumnTarget } from './field-names';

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

const TOTAL =
  /^(?:(?:grand |sub-?)?totals?|sum|summe|gesamt|totale|итого|всего|合计|合計|总计|합계)(?: (?:words|tokens|entries|items|rows|count))?[\s:]*(?:\(\d+(?: \p{L}+)?\)|(?<=: ?)\d+(?: \p{L}+)?)?$/iu;

/** "Total", with nothing but figures beside it. */
export function isTotalRow(row: readonly string[]): boolean {
  const [label = '', ...others] = row
    .map((cell) => cell.trim())
    .filter((cell) => !/^(?:=.*|[^\p{L}]*|\d+ \p{L}+)$/u.test(cell));
  return TOTAL.test(label) && others.length === 0;
}

export const isBlankRow = (row: readonly string[]): boolean => row.every((cell) => !cell.trim());

const letters = (cell = ''): number => cell.match(/\p{L}/gu)?.length ?? 0;

/** These name the content only where no plainer word does. */
const LIKE_CONTENT =
  /^\s*(?:summary|bio|biography|background|backstory|overview|about|info|information|meaning|explanation|desc|facts?)\s*$/i;

/** Beside the names that JSON has too, a table may have aliases, a summary for its content, and a title that is a rank. */
function headerTargets(header: readonly string[]): (ColumnTarget | null)[] {
  const aliases = header.findIndex((name) => ALIASES.test(name));
  const summary = namedTargets(header.filter((name) => !/^\s*notes?\s*$/i.test(name))).includes('content')
    ? -1
    : header.findIndex((name) => LIKE_CONTENT.test(name));
  const targets = namedTargets(
    header.map((name, column) => (column === summary ? 'Content' : ALIASES.test(name) ? '' : name)),
  );
  if (aliases >= 0) targets[aliases] = 'aliases';
  // Our own tables have a name too, but after the content.
  const [name, title] = [targets.indexOf('name'), targets.indexOf('title')];
  if (name >= 0 && name < targets.indexOf('content') && /^\s*title\s*$/i.test(header[title] ?? ''))
    [targets[name], targets[title]] = ['title', null];
  return targets;
}

/** Of the columns whose headers are unknown, the wordiest is the content, and the one before it that tells rows apart is the title. */
function withUnnamed(named: (ColumnTarget | null)[], rows: readonly string[][]): (ColumnTarget | null)[] {
  const targets = [...named];
  const best = (score: (cells: string[], column: number) => number): number => {
    const scores = targets.map((taken, column) =>
      taken
        ? 0
        : score(
            rows.map((row) => row[column] ?? ''),
            column,
          ),
    );
    return scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1;
  };
  const content = targets.includes('content') ? -1 : best((cells) => letters(cells.join('')));
  if (content >= 0) targets[content] = 'content';
  const title = targets.includes('title')
    ? -1
    : best((cells, column) =>
        column < targets.indexOf('content') ? new Set(cells.filter(letters)).size : 0,
      );
  if (title >= 0) targets[title] = 'title';
  return targets;
}

function byHeader(rows: string[][], delimiter: Delimiter): (TableMapping & { known: number }) | undefined {
  for (const [headerRow, row] of rows.entries()) {
    if (row.length > MAX_COLUMNS) return undefined;
    const targets = headerTargets(row);
    const known = targets.filter(Boolean).length;
    const holdsLore = targets.includes('content') || targets.includes('keys') || targets.includes('aliases');
    if (known >= 2 && holdsLore)
      return {
        delimiter,
        headerRow,
        targets: withUnnamed(
          targets,
          rows.slice(headerRow + 1).filter((below) => !isTotalRow(below)),
        ),
        known,
      };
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
  const sizes = first.map((_, column) => filled.reduce((sum, row) => sum + letters(row[column]), 0));
  const content = sizes.indexOf(Math.max(...sizes));
  const named = headerTargets(first);
  const hasHeader =
    rest.length > 0 &&
    (named.some(Boolean) ||
      (/^\S{1,20}$/.test(first[content] ?? '') && rest.every((row) => /\S\s\S/.test(row[content] ?? ''))));
  const targets = hasHeader ? [...named] : first.map(() => null);
  if (!targets.includes('content')) targets[content] ??= 'content';
  // Among headers that we know, "Region" is not likely to be the keys.
  for (const target of hasHeader && named.some(Boolean)
    ? (['title'] as const)
    : (['title', 'keys'] as const)) {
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
