import Papa from 'papaparse';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export const DELIMITERS = ['\t', ';', ',', '|'] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** What a spreadsheet would run, behind any apostrophes: guarding those too is what makes the guard reversible. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

const needsGuard = (cell: string): boolean => FORMULA.test(cell) && !NEGATIVE_NUMBER.test(cell);

export function unguarded(cell: string): string {
  return cell.startsWith("'") && needsGuard(cell.slice(1)) ? cell.slice(1) : cell;
}

/**
 * Turns a file's own CRLF or CR line ends into LF. A file whose first line ends in LF, as ours do, is left alone,
 * because a CR in it is part of somebody's text.
 */
export function withUnixLines(text: string): string {
  const firstEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return firstEnd === '\n' ? text : text.replaceAll(firstEnd, '\n');
}

/** Outside quotes, drops a stray CR at a line's end and the spaces before an opening quote. */
function tidied(text: string, delimiter: Delimiter): string {
  const quotedOrCr = new RegExp(`(?<=^|[\\n${delimiter}]) *((?:"[^"]*")+)|\\r(?=\\n)`, 'g');
  const unix = withUnixLines(text);
  // Most tables have neither, and a large one is then spared a copy.
  return unix.includes('\r\n') || unix.includes(' "') ? unix.replace(quotedOrCr, '$1') : unix;
}

/** A Markdown table has no quoting: a backslash keeps a bar in its cell. */
export function isMarkdownTable(text: string): boolean {
  const [header = '', rule = ''] = text.split('\n', 60).filter((line) => line.includes('|'));
  return !text.startsWith('"') && !header.includes('"') && /--|:-|-:/.test(rule) && /^[ :|-]+$/.test(rule);
}

function withEscapedBars(cells: readonly string[]): string[] {
  return cells
    .join('|')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|'));
}

/** As the quotation mark, a character that text never has switches quoting off. */
const NO_QUOTES = '\uffff';

interface Rows {
  rows: string[][];
  errors: Papa.ParseError[];
}

/** Says whether to keep a row. It may throw, which ends the reading. `kept` is how many rows have been kept so far. */
type RowFilter = (row: string[], kept: number) => boolean;

function parse(text: string, delimiter: Delimiter, keeps: RowFilter, preview = 0): Rows {
  function read(quoteChar: string, cellsOf = (cells: string[]) => cells): Rows {
    const found: Rows = { rows: [], errors: [] };
    const step = ({ data, errors }: Papa.ParseStepResult<string[]>): void => {
      const row = cellsOf(data);
      if (keeps(row, found.rows.length)) found.rows.push(row);
      for (const error of errors) found.errors.push(error);
    };
    // The fast mode would cut the whole text into lines before the first step.
    Papa.parse<string[]>(text, { delimiter, newline: '\n', quoteChar, preview, fastMode: false, step });
    return found;
  }
  if (delimiter === '|' && isMarkdownTable(text)) return read(NO_QUOTES, withEscapedBars);
  const quoted = read('"');
  // Tab-separated text often has no quoting at all, and then a cell may start with a quotation.
  const unquoted = delimiter === '\t' && quoted.errors.some(({ code }) => code === 'InvalidQuotes');
  return unquoted ? read(NO_QUOTES) : quoted;
}

/** The first rows, read without complaint, to judge what the text is. */
export function firstRows(text: string, delimiter: Delimiter): string[][] {
  return parse(tidied(text.slice(0, 100_000), delimiter), delimiter, () => true, 60).rows;
}

export function readCsv(text: string, delimiter: Delimiter, keeps: RowFilter): string[][] {
  const tidy = tidied(text, delimiter);
  const { rows, errors } = parse(tidy, delimiter, keeps);
  const [error] = errors;
  if (!error) return rows.map((row) => row.map(unguarded));
  const line = tidy.slice(0, error.index).split('\n').length;
  throw new Refusal(
    error.code === 'MissingQuotes'
      ? m('The table is cut off: the quoted cell that starts on line {line, number} never ends.', { line })
      : m(
          'The quoted cell that starts on line {line, number} has a lone quotation mark in it. Write it twice ("").',
          { line },
        ),
  );
}

/** Every cell is quoted, so that a spreadsheet which expects another delimiter cannot cut a formula out of one. */
export function writeCsv(rows: readonly (readonly string[])[], delimiter: Delimiter): string {
  const guarded = rows.map((row) => row.map((cell) => (needsGuard(cell) ? `'${cell}` : cell)));
  return `${Papa.unparse(guarded, { delimiter, newline: '\n', quotes: true })}\n`;
}
