import type { PlainFormat } from '../../model/formats';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { chatDraft } from '../chats/chat-draft';
import { readTranscript } from '../chats/transcript';
import { firstRows } from '../containers/csv';
import { emptyDraft, type Draft, type ReadContext } from '../draft';
import { fileStem } from '../file-names';
import { fileNotice } from '../notices';
import { labelledBlocks, refuseTooManyBlocks } from '../plain/labelled-blocks';
import { hasHeadings, readMarkdown } from '../plain/markdown';
import type { PlainReading } from '../plain/plain-book';
import { readTable } from '../plain/table';
import { guessMapping, type TableGuess, type TableMapping } from '../plain/table-layout';
import { bookWarnings } from './import-warnings';
import type { FileFacts } from './read-book';

const SAMPLE_CELL_LENGTH = 200;
/** How much of a text is searched for “Title:” blocks, to tell what it is. */
const SAMPLED_TEXT = 100_000;

function plainDraft(
  { contents, warnings, notes }: PlainReading,
  format: PlainFormat,
  facts: FileFacts,
): Draft {
  const draft = emptyDraft(facts.fileName, format, 'text');
  const rowIds = contents.entries.map(({ id }) => id);
  return { ...draft, books: [contents], rowIds, warnings: [...warnings, ...bookWarnings(contents)], notes };
}

function tableDraft(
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
  return { ...plainDraft(reading, 'csv', facts), table: { mapping, rows } };
}

/** Whether a text is a table under a title or comments, and not notes that have a table somewhere in them. */
function hasOnlyTitlesAbove(text: string, { delimiter, headerRow }: TableMapping): boolean {
  if (!headerRow) return true;
  const lines = firstRows(text, delimiter).map(([start = '']) => start.trim());
  const isHeading = (line: string): boolean => /^#+\s/.test(line);
  const above = lines.slice(0, headerRow).filter(Boolean);
  if (!above.some(isHeading)) return true;
  return (
    above.every(isHeading) &&
    !hasHeadings(
      text
        .split(/\r\n?|\n/)
        .slice(headerRow)
        .join('\n'),
    )
  );
}

function refuseStrangers(text: string): void {
  const start = text.slice(0, 4000);
  if (start.replace(/[^\p{Cc}\ufffd]|\s/gu, '').length > start.length / 20 || start.startsWith('%PDF-')) {
    throw new Refusal(m('This is not a lorebook, a card or a chat in any format known here.'));
  }
  if (/^\s*<(!doctype html|html)/i.test(start)) {
    throw new Refusal(
      m('This is a web page, not a lorebook. On the site, use its download button or the raw file.'),
    );
  }
}

/** Reads text that is not JSON: a table, notes or a transcript. The file's ending counts only where the text leaves doubt. */
export function readText(text: string, facts: FileFacts, context: ReadContext): Draft {
  if (context.table) return tableDraft(text, { mapping: context.table, named: true }, facts, context);
  refuseStrangers(text);
  const saysTable = /\.(csv|tsv)$/i.test(facts.fileName);
  const labelled = labelledBlocks(text.slice(0, SAMPLED_TEXT).split(/\r\n?|\n/));
  const guess = guessMapping(text, saysTable);
  // A line of keys has commas too, so below the first block nothing is a table's header.
  const isInBlocks =
    labelled && !saysTable && (guess?.mapping.headerRow ?? Infinity) >= labelled.before.length;
  const table = isInBlocks ? undefined : guess;
  const opensAsNotes = /^\s*(#+\s|---\s)/.test(text);
  if (
    table &&
    (table.named ? saysTable || hasOnlyTitlesAbove(text, table.mapping) : saysTable && !opensAsNotes)
  ) {
    return tableDraft(text, table, facts, context);
  }

  if (labelled) refuseTooManyBlocks(text, labelled.opener);
  const headings = hasHeadings(text);
  const opensWithBlock = labelled !== undefined && labelled.before.filter((line) => line.trim()).length <= 1;
  const isNotes = opensWithBlock || (headings && (opensAsNotes || /\.(md|markdown)$/i.test(facts.fileName)));
  const transcript = isNotes ? undefined : readTranscript(text);
  if (transcript) return chatDraft(transcript, facts.fileName, 'text', context.newId);
  if (headings || (labelled && !table)) {
    return plainDraft(
      readMarkdown(text, { name: fileStem(facts.fileName), source: facts }, context.newId),
      'markdown',
      facts,
    );
  }
  if (table) return tableDraft(text, table, facts, context);
  throw new Refusal(
    m(
      'This text is not a lorebook or a chat. Notes need a # heading or “Title:” and “Keys:” lines for each entry, a table a header such as “Title, Keys, Content”, and a chat a “Name:” before each message.',
    ),
  );
}
