import { fromMarkdown } from 'mdast-util-from-markdown';
import { refuseIfTooMany } from '../limits';
import { FOLDER_MARK, type Section } from './section';

/** Deeper than Markdown's six levels, since folders are. After one # a space is needed, or it is a tag. */
const HEADING = /^ {0,3}(#+(?=[ \t]|$)|#{2,}(?=[\p{L}*]))([^\n]*)$/u;
const UNDERLINE = /^ {0,3}(?:={3,}|-{3,})[ \t]*$/;
const FENCE = /^ {0,3}(`{3,}|~{3,})/;
/** What a line like this means depends on the lines around it. */
const IN_DOUBT = /^(?: {0,3}(?:```|~~~|===|---)| {1,3}#)/;

/** A tag such as <START> would open a block of HTML, and hide the heading under it. */
const BLOCKS_ONLY = {
  disable: { null: ['htmlFlow', 'definition', 'attention', 'labelStartLink', 'labelStartImage', 'codeText'] },
};
/** The parser's time grows faster than its text, so it is given a piece at a time. */
const PIECE_LINES = 300;

/** As much of a line as decides which block it is in. */
function skeleton(line: string): string {
  if (HEADING.test(line)) return line.replace(/#[^]*/, '# x');
  if (FENCE.test(line) || UNDERLINE.test(line)) return line.replace(/[\r\0]/g, ' ');
  return line.slice(0, 60).replace(/[\p{L}\r][^]*/u, 'x');
}

/** A rule under a sentence divides entries; under a short phrase it makes a heading. */
function isTitleLike(line: string): boolean {
  return /^[^:]{0,79}[^\s.!?。:]\s*$/.test(line) && !/^\s*\|/.test(line);
}

interface Blocks {
  /** The number of lines of each heading, by the place of its first. */
  headings: Map<number, number>;
  /** The place of a fence that is still open at the end. */
  openFence?: number;
}

function blocksOf(lines: readonly string[]): Blocks {
  if (!lines.some((line) => IN_DOUBT.test(line)))
    return { headings: new Map(lines.flatMap((line, at) => (HEADING.test(line) ? [[at, 1]] : []))) };
  const blocks: Blocks = { headings: new Map() };
  // A fence that reaches the line after the last was never closed.
  const text = `${lines.map(skeleton).join('\n')}\n#`;
  for (const { type, position } of fromMarkdown(text, { extensions: [BLOCKS_ONLY] }).children) {
    const [first, last] = [(position?.start.line ?? 1) - 1, (position?.end.line ?? 1) - 1];
    if (type === 'code' && last === lines.length) blocks.openFence = first;
    if (type !== 'heading' || first === lines.length) continue;
    const isUnderlined =
      last === first + 1 && UNDERLINE.test(lines[last] ?? '') && isTitleLike(lines[first] ?? '');
    if (first === last || isUnderlined) blocks.headings.set(first, last - first + 1);
  }
  return blocks;
}

function* piecesOf(text: string): Generator<string[]> {
  let lines: string[] = [];
  for (let start = 0; start <= text.length;) {
    const end = text.indexOf('\n', start);
    const line = text.slice(start, end < 0 ? undefined : end);
    start += line.length + 1;
    const opensBlock = line.startsWith('#') || (lines.at(-1) === '' && /^\S/.test(line));
    if (lines.length >= (opensBlock ? PIECE_LINES : 4 * PIECE_LINES)) {
      yield lines;
      lines = [];
    }
    lines.push(line);
  }
  yield lines;
}

function sectionAt([line = '', underline]: readonly string[]): Section {
  if (underline !== undefined)
    return { level: underline.includes('=') ? 1 : 2, heading: line.trim(), lines: [] };
  const [, marks = '', text = ''] = HEADING.exec(line) ?? [];
  return {
    level: marks.length,
    heading: text
      .trim()
      .replace(/(?:^|[ \t])#+$/, '')
      .trim(),
    lines: [],
  };
}

/** Cuts a text at its headings. The lines between are the source's own, so they stay as they were written. */
export function outline(text: string): { sections: [Section, ...Section[]]; unclosedFenceLine?: number } {
  let section: Section = { level: 0, heading: '', lines: [] };
  const sections: [Section, ...Section[]] = [section];
  let fence: { opening: string; line: number } | undefined;
  let linesRead = 0;
  let entries = 0;
  for (const piece of piecesOf(text)) {
    const carried = fence ? [fence.opening] : [];
    const lines = [...carried, ...piece];
    const { headings, openFence } = blocksOf(lines);
    for (let at = carried.length; at < lines.length; at += headings.get(at) ?? 1) {
      const length = headings.get(at);
      if (length === undefined) {
        section.lines.push(lines[at] ?? '');
        continue;
      }
      const next = sectionAt(lines.slice(at, at + length));
      // A heading with no heading under it is an entry, unless it is marked as a folder.
      if (next.level <= section.level && !section.lines.includes(FOLDER_MARK))
        refuseIfTooMany('entries', ++entries);
      sections.push((section = next));
    }
    if (openFence === undefined) fence = undefined;
    else if (openFence >= carried.length)
      fence = { opening: lines[openFence] ?? '', line: linesRead + openFence - carried.length + 1 };
    linesRead += piece.length;
  }
  return { sections, unclosedFenceLine: fence?.line };
}
