// Entries that have no heading each: labelled blocks, the terms of a glossary, and the rows of a table.
import type { Entry } from '../../model/entry';
import { withoutBlankEnds } from '../../model/support/lists';
import { readCsv } from '../containers/csv';
import { readFieldLine } from './field-lines';
import { readField } from './field-text';
import { areGlossary, glossaryIn, isSheet, type Glossary, type Term } from './glossary';
import { labelledBlocks } from './labelled-blocks';
import { withoutNoteMarks } from './note-marks';
import { joinNotes, MARK_LINE, readBody, type Section } from './section';
import { guessMapping } from './table-layout';
import { plainTitle } from './titles';

export interface Listed {
  /** The section's other lines. */
  before: string[];
  entries: Partial<Entry>[];
  /** Its one entry is the heading's own, if no other heading has several. */
  isBlock?: boolean;
}

function blocksIn({ level, lines }: Section): Listed | undefined {
  const opening = withoutBlankEnds(lines).find((line) => !MARK_LINE.test(line));
  // Text under a heading's own fields is content whatever it looks like.
  const found = level > 0 && readFieldLine(opening ?? '') ? undefined : labelledBlocks(lines);
  const entries = found?.blocks.map((block) => {
    const { text, asides } = withoutNoteMarks(block.content ?? '');
    const title = block.title === undefined ? {} : { title: plainTitle(block.title) };
    return { ...block, ...title, ...joinNotes(asides.join('\n\n')), content: text };
  });
  return found && entries && { before: found.before, entries, isBlock: true };
}

/** A table whose header names a title and content. A column that is neither those nor the keys stays as a line of lore. */
function rowsIn({ lines }: Section): Listed | undefined {
  const isRow = (line: string): boolean => line.startsWith('|');
  const [start, end] = [lines.findIndex(isRow), lines.findLastIndex(isRow) + 1];
  if (start < 0 || !lines.slice(start, end).every(isRow) || readBody(lines).fields.keys) return undefined;
  const text = withoutNoteMarks(lines.slice(start, end).join('\n'));
  const guess = guessMapping(text.text, false);
  const before = [...lines.slice(0, start), ...lines.slice(end)];
  const { targets = [], headerRow, delimiter } = guess?.mapping ?? {};
  const standsAlone = targets.includes('keys') || before.every((line) => !/\p{L}/u.test(line));
  if (!guess?.named || headerRow !== 0 || delimiter !== '|' || !standsAlone || text.asides.length > 0)
    return undefined;
  if (!targets.includes('title') || !targets.includes('content') || !/^[ :|-]+$/.test(lines[start + 1] ?? ''))
    return undefined;
  const [header = [], , ...rows] = readCsv(text.text, '|', () => true).map((row) =>
    row.map((cell) => cell.trim()),
  );
  const entries = rows.map((row): Partial<Entry> => {
    const cell = (target: (typeof targets)[number]): string => row[targets.indexOf(target)] ?? '';
    const others = row.flatMap((said, column) =>
      said && !['title', 'keys', 'content'].includes(targets[column] ?? '')
        ? `${header[column] ?? ''}: ${said}`
        : [],
    );
    const keys = readField('keys', cell('keys')) as string[] | undefined;
    return {
      title: plainTitle(cell('title')),
      ...(keys && { keys }),
      content: [cell('content'), ...others].join('\n'),
    };
  });
  return { before, entries };
}

function termEntry({ title, lines }: Term): Partial<Entry> {
  const { fields, text } = readBody(lines);
  return { ...fields, title, content: text };
}

/** Under a heading of its own, a paragraph makes the list after it a part of that subject. */
function opensSection({ before }: Glossary, isTop: boolean): boolean {
  const filled = before.filter((line) => line.trim());
  if (filled.some((line) => /^(?:```|~~~)/.test(line) || readFieldLine(line))) return false;
  return isTop ? filled.length <= 3 : filled.every((line) => /[:：]\s*$/.test(line));
}

/** `asGlossary` is the author's word that every name opens an entry; unset, that is guessed. */
export function listedEntries(
  sections: readonly Section[],
  asGlossary: boolean | undefined,
): Map<Section, Listed> {
  const listed = new Map<Section, Listed>();
  const glossaries = new Map<Section, Glossary>();
  sections.forEach((section, at) => {
    const found = asGlossary ? undefined : (blocksIn(section) ?? rowsIn(section));
    if (found) return void listed.set(section, found);
    if (asGlossary === false || section.lines.some((line) => line.startsWith('- Keys:'))) return;
    const glossary = glossaryIn(section.lines);
    const isTop = at === sections.length - 1 && section.level <= 1 && at <= 1;
    const fits = asGlossary ?? (opensSection(glossary, isTop) && !isSheet(glossary));
    if (glossary.terms.length > 0 && fits) glossaries.set(section, glossary);
  });
  // One "Rumour: …" under each of several headings is no list.
  const parts = [...glossaries.values()];
  if (asGlossary ?? (areGlossary(parts) && parts.some(({ terms }) => terms.length > 1))) {
    for (const [section, { before, terms, isBoldList }] of glossaries)
      if (asGlossary || isBoldList || terms.length > 1)
        listed.set(section, { before, entries: terms.map(termEntry) });
  }
  return listed;
}
