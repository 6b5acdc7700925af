import Papa from 'papaparse';
import { unguarded, withUnixLines, type Delimiter } from '../containers/csv';

interface SpeltRow {
  cells: string[];
  /** Without its line end. */
  text: string;
}

function speltRows(text: string, delimiter: Delimiter): SpeltRow[] {
  const rows: SpeltRow[] = [];
  let start = 0;
  function step({ data, meta: { cursor } }: Papa.ParseStepResult<string[]>): void {
    if (cursor > start) rows.push({ cells: data, text: text.slice(start, cursor).replace(/\n$/, '') });
    start = cursor;
  }
  Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode: false, step });
  return rows;
}

/** A short row means the same as one that is filled up with empty cells. */
function meaningOf({ cells }: SpeltRow): string {
  return JSON.stringify(cells.slice(0, cells.findLastIndex(Boolean) + 1).map(unguarded));
}

/** The table `after`, which has LF line ends, with the quoting and line ends of `before`. Unchanged rows keep their characters. */
export function restyleTable(before: string, after: string, delimiter: Delimiter): string {
  const olds = speltRows(withUnixLines(before), delimiter);
  const spellings = new Map(olds.map((row) => [meaningOf(row), row.text]));
  const quotesAll = olds.every(({ text }) => /^(?:"|$)/.test(text));
  // Any delimiter is quoted, so that a spreadsheet which expects another cannot cut a formula out of a cell.
  const quotes = (cell: string): boolean => quotesAll || /[,;\t|]/.test(cell);
  const lines = speltRows(after, delimiter).map(
    (row) => spellings.get(meaningOf(row)) ?? Papa.unparse([row.cells], { delimiter, quotes }),
  );
  return lines.join('\n') + (/[\r\n]$/.test(before) ? '\n' : '');
}
