import { refuseIfTooMany } from '../limits';

/** A heading, with the lines up to the next one. The text before the first heading is level 0. */
export interface Section {
  level: number;
  heading: string;
  lines: string[];
}

export const FOLDER_MARK = '<!-- folder -->';

/** Deeper than Markdown's six levels, since folders are. */
const HEADING = /^ {0,3}(#+)(?:[ \t]([^\n]*))?$/;
const UNDERLINE = /^ {0,3}(?:={3,}|-{3,})[ \t]*$/;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const LIST_OR_QUOTE = /^\s*(?:[-*+>|]|\d+[.)] )/;

function headingText(text = ''): string {
  return text
    .trim()
    .replace(/(?:^|[ \t])#+$/, '')
    .trim();
}

function closes(line: string, fence: string): boolean {
  return FENCE.exec(line)?.[1]?.startsWith(fence) === true && /^(`+|~+)$/.test(line.trim());
}

/** Cuts a text at its headings. Those inside a code fence or the front matter are only text. */
export function outline(text: string): { sections: [Section, ...Section[]]; unclosedFenceLine?: number } {
  const frontMatterEnd = text.startsWith('---\n') ? text.split('\n').indexOf('---', 1) : -1;
  let section: Section = { level: 0, heading: '', lines: [] };
  const sections: [Section, ...Section[]] = [section];
  let fence: { mark: string; line: number } | undefined;
  let afterText = false;
  let entries = 0;
  // Line by line, so that a text with too many entries is refused before the rest is cut up.
  for (let index = 0, start = 0; start <= text.length; index++) {
    const end = text.indexOf('\n', start);
    const line = text.slice(start, end < 0 ? undefined : end);
    start += line.length + 1;
    const literal = fence !== undefined || index <= frontMatterEnd;
    const [, marks, heading] = (literal ? null : HEADING.exec(line)) ?? [];
    const above = section.lines.at(-1) ?? '';
    const underlines: boolean =
      afterText && UNDERLINE.test(line) && !section.lines.at(-2)?.trim() && isTitleLike(above);
    if (marks || underlines) {
      if (underlines) section.lines.pop();
      const level = marks?.length ?? (line.includes('=') ? 1 : 2);
      // A heading with no heading under it is an entry, unless it is marked as a folder.
      if (level <= section.level && !section.lines.includes(FOLDER_MARK))
        refuseIfTooMany('entries', ++entries);
      section = { level, heading: marks ? headingText(heading) : above.trim(), lines: [] };
      sections.push(section);
    } else section.lines.push(line);
    const mark = literal ? undefined : FENCE.exec(line)?.[1];
    if (fence && closes(line, fence.mark)) fence = undefined;
    else if (mark) fence = { mark, line: index + 1 };
    afterText = !literal && !mark && !marks && !underlines;
  }
  return { sections, unclosedFenceLine: fence?.line };
}

/** A rule under a sentence divides entries; under a short phrase it makes a heading. */
function isTitleLike(line: string): boolean {
  return /^[^:]{0,79}[^\s.!?。:]\s*$/.test(line) && !LIST_OR_QUOTE.test(line) && !UNDERLINE.test(line);
}
