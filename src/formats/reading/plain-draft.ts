import type { PlainFormat } from '../../model/formats';
import { m } from '../../model/words/message';
import { firstRows } from '../containers/csv';
import { emptyDraft, type Draft, type ReadContext } from '../draft';
import { fileStem } from '../file-names';
import { fileNotice } from '../notices';
import type { PlainReading } from '../plain/plain-book';
import { guessAt } from '../plain/read-as';
import { readTable } from '../plain/table';
import type { TableGuess } from '../plain/table-layout';
import { bookWarnings } from './import-warnings';
import type { FileFacts } from './read-book';
import { withUnplaced } from './unplaced';

const SAMPLE_CELL_LENGTH = 200;

export function plainDraft(
  { contents, warnings, notes, unplaced }: PlainReading,
  format: PlainFormat,
  facts: FileFacts,
): Draft {
  const draft = emptyDraft(facts.fileName, format, facts.container);
  const rowIds = contents.entries.map(({ id }) => id);
  return withUnplaced(
    { ...draft, books: [contents], rowIds, warnings: [...warnings, ...bookWarnings(contents)], notes },
    unplaced,
  );
}

export function tableDraft(
  text: string,
  { mapping, named }: TableGuess,
  facts: FileFacts,
  { newId }: ReadContext,
): Draft {
  const reading = readTable(text, mapping, { name: fileStem(facts.fileName), source: facts }, newId);
  if (!named) {
    const detail = m('The longest is taken for the content. Name them Title, Keys and Content to be sure.');
    reading.warnings.unshift(
      fileNotice('columns-guessed', m('The columns were guessed from their text'), detail),
    );
  }
  const rows = firstRows(text, mapping.delimiter).map((row) =>
    row.map((cell) => cell.slice(0, SAMPLE_CELL_LENGTH)),
  );
  return { ...plainDraft(reading, 'csv', facts), table: { mapping, rows }, guess: guessAt(text, 'table') };
}

/** Reads a text that is known to be a table, by the author's mapping if there is one. A single column is the content. */
export function knownTableDraft(
  text: string,
  guess: TableGuess | undefined,
  facts: FileFacts,
  context: ReadContext,
): Draft {
  const oneColumn: TableGuess = {
    mapping: { delimiter: '\t', headerRow: null, targets: ['content'] },
    named: false,
  };
  return tableDraft(
    text,
    context.table ? { mapping: context.table, named: true } : (guess ?? oneColumn),
    facts,
    context,
  );
}
