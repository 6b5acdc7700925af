import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { chatDraft } from '../chats/chat-draft';
import { readTranscript } from '../chats/transcript';
import { firstRows, withUnixLines } from '../containers/csv';
import { looksLikeJson, parseJson } from '../containers/json-text';
import type { Draft, ReadContext } from '../draft';
import { fileStem } from '../file-names';
import { leadsIn } from '../plain/chatter';
import { fencedJson } from '../plain/fenced-json';
import { splitFrontMatter } from '../plain/front-matter';
import { areGlossary, glossaryIn, isSheet } from '../plain/glossary';
import { jsonAsTable } from '../plain/json-rows';
import { labelledBlocks, refuseTooManyBlocks } from '../plain/labelled-blocks';
import { hasHeadings, readMarkdown, type NotesOptions } from '../plain/markdown';
import { proseAsMarkdown } from '../plain/prose';
import { guessAt } from '../plain/read-as';
import { guessMapping, type TableMapping } from '../plain/table-layout';
import { isWiki, wikiAsMarkdown } from '../plain/wiki';
import { withWarnings } from './held-text';
import { knownTableDraft, plainDraft, tableDraft } from './plain-draft';
import type { FileFacts } from './read-book';
import { readParsed } from './read-json';
import { withUnplaced } from './unplaced';

/** How much of a text is searched to tell what it is. */
const SAMPLED_TEXT = 100_000;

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

/** A wiki's source and prose with title lines are read as the Markdown that they would be. */
function notesDraft(
  source: string,
  facts: FileFacts,
  context: ReadContext,
  options: NotesOptions = {},
): Draft {
  const name = fileStem(facts.fileName);
  const text = withUnixLines(source);
  const sample = text.slice(0, SAMPLED_TEXT);
  const wiki = isWiki(sample) ? wikiAsMarkdown(text, name) : undefined;
  const isBare =
    !options.asGlossary &&
    context.level !== 0 &&
    !hasHeadings(sample) &&
    !/^---\s*\n/.test(sample) &&
    !labelledBlocks(sample.split('\n'));
  const markdown = wiki ?? (isBare ? proseAsMarkdown(text) : undefined) ?? source;
  const reading = readMarkdown(markdown, { name, source: facts }, context.newId, {
    level: context.level,
    opensWithEntry: wiki !== undefined,
    ...options,
  });
  return {
    ...plainDraft(reading, 'markdown', facts),
    guess: { ...guessAt(text, options.asGlossary ? 'glossary' : 'notes'), levels: reading.levels },
    ...(wiki !== undefined && { isOneWay: true }),
  };
}

function transcriptDraft(text: string, facts: FileFacts, { newId }: ReadContext): Draft | undefined {
  const transcript = readTranscript(text);
  return (
    transcript && {
      ...chatDraft(transcript, facts.fileName, facts.container, newId),
      guess: guessAt(text, 'chat'),
    }
  );
}

function chosenTableDraft(source: string, facts: FileFacts, context: ReadContext): Draft {
  if (!looksLikeJson(source)) return knownTableDraft(source, guessMapping(source, true), facts, context);
  const { value, warnings } = parseJson(source);
  const { text, unplaced } = jsonAsTable(value);
  const guess = guessMapping(text, true);
  // The first row names the members, whatever they are called.
  const headed = guess && { ...guess, mapping: { ...guess.mapping, headerRow: 0 } };
  const draft = withUnplaced(withWarnings(knownTableDraft(text, headed, facts, context), warnings), unplaced);
  return { ...draft, guess: guessAt(source, 'table', ['table']), isOneWay: true };
}

function readAsChosen(text: string, facts: FileFacts, context: ReadContext): Draft {
  if (context.as === 'notes') return notesDraft(text, facts, context);
  if (context.as === 'glossary') {
    if (glossaryIn(withUnixLines(text).split('\n')).terms.length > 0)
      return notesDraft(text, facts, context, { asGlossary: true });
    throw new Refusal(m('This text is no glossary: no line starts with a name and a colon or a dash.'));
  }
  if (context.as !== 'chat') return chosenTableDraft(text, facts, context);
  const chat = transcriptDraft(text, facts, context);
  if (chat) return chat;
  throw new Refusal(m('This text is no chat: it needs a “Name:” before each message.'));
}

/** Reads text that is not JSON: a table, notes, a glossary or a transcript. The file's ending counts only where the text leaves doubt. */
export function readText(text: string, facts: FileFacts, context: ReadContext): Draft {
  refuseStrangers(text);
  if (context.as ?? context.table) return readAsChosen(text, facts, context);
  const saysTable = /\.(csv|tsv)$/i.test(facts.fileName);
  const saysNotes = /\.(md|markdown|docx)$/i.test(facts.fileName);
  const sample = text.slice(0, SAMPLED_TEXT).replace(/\r\n?/g, '\n');
  const lines = sample.split('\n');
  const labelled = labelledBlocks(lines);
  const hasFront = splitFrontMatter(sample).front !== undefined;
  const guess = hasFront && !saysTable ? undefined : guessMapping(text, saysTable);
  // A line of keys has commas too, so below the first block nothing is a table's header.
  const isInBlocks =
    labelled && !saysTable && (guess?.mapping.headerRow ?? Infinity) >= labelled.before.length;
  const table = isInBlocks ? undefined : guess;
  const opensAsNotes = /^\s*(#+\s|---\s)/.test(text);
  if (
    table &&
    (table.named ? saysTable || hasOnlyTitlesAbove(text, table.mapping) : saysTable && !opensAsNotes)
  )
    return tableDraft(text, table, facts, context);

  if (labelled) refuseTooManyBlocks(text, labelled.opener);
  const headings = hasHeadings(text);
  const isTalk = !headings && /^\W{0,4}(?:user|human|you)\W{0,2}:/i.test(sample);
  const fenced = !isTalk && /```|~~~/.test(text) ? fencedJson(withUnixLines(text)) : undefined;
  if (fenced) {
    const draft = withWarnings(
      readParsed(fenced.value, { ...facts, container: 'json' }, context),
      fenced.warnings,
    );
    return { ...withUnplaced(draft, fenced.unplaced), guess: guessAt(text, undefined), isOneWay: true };
  }
  const opensWithBlock = labelled !== undefined && labelled.before.filter((line) => line.trim()).length <= 1;
  if (
    opensWithBlock ||
    hasFront ||
    isWiki(sample) ||
    (headings && (opensAsNotes || saysNotes || leadsIn(sample)))
  )
    return notesDraft(text, facts, context);

  const glossary = glossaryIn(lines);
  const opensWithTerm =
    !headings &&
    !labelled &&
    glossary.terms.length > 0 &&
    glossary.before.filter((line) => line.trim()).length <= 2;
  const prose = headings ? undefined : proseAsMarkdown(sample);
  if (
    opensWithTerm &&
    areGlossary([glossary], glossary.before.length > 0 && leadsIn(sample)) &&
    !(
      prose &&
      glossary.before.length > 0 &&
      glossary.terms.some((term) => term.lines.filter(Boolean).length > 1)
    )
  )
    return notesDraft(text, facts, context, { asGlossary: true });
  const isOneSheet = opensWithTerm && glossary.terms.length > 2 && isSheet(glossary);
  const chat = isOneSheet ? undefined : transcriptDraft(text, facts, context);
  if (chat) return chat;
  if (headings || (labelled && !table)) return notesDraft(text, facts, context);
  if (table) return tableDraft(text, table, facts, context);
  if (prose ?? (saysNotes || isOneSheet)) return notesDraft(text, facts, context);
  throw new Refusal(
    m(
      'This text is not a lorebook or a chat. Notes need a # heading or “Title:” and “Keys:” lines for each entry, a table a header such as “Title, Keys, Content”, and a chat a “Name:” before each message.',
    ),
  );
}
