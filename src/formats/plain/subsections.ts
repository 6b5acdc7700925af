// Which headings are only parts of the entry above them.
import { readBody, type Section } from './section';
import { isAspect, plainTitle } from './titles';

function isOwnEntry({ lines }: Section): boolean {
  const { fields, markedFolder } = readBody(lines);
  return markedFolder || fields.keys !== undefined;
}

/** A part that is headed "Keys" becomes a labelled line, and one that is headed "Content" needs no heading. */
function joined(top: Section, parts: readonly Section[]): Section {
  const labelled: string[] = [];
  const lines = parts.flatMap(({ level, heading, lines: under }) => {
    const title = plainTitle(heading);
    const filled = under.filter((line) => line.trim());
    if (/^(?:content|entry|text)$/i.test(title)) return under;
    if (!/^(?:secondary )?(?:keys|keywords)$/i.test(title))
      return [`${'#'.repeat(level)} ${heading}`, ...under];
    labelled.push(`${title}: ${filled.map((line) => line.replace(/^\s*[-*+] /, '')).join(', ')}`);
    return [];
  });
  return { ...top, lines: [...labelled, ...top.lines, ...lines] };
}

function foldWhere(
  sections: readonly Section[],
  folds: (top: Section, parts: Section[]) => boolean,
): Section[] {
  const folded: Section[] = [];
  for (let at = 0; at < sections.length; at++) {
    const top = sections[at] as Section;
    let end = at + 1;
    // Markdown has six levels. Any below those are folders that we wrote.
    while (top.level <= 6 && (sections[end]?.level ?? 0) > top.level) end++;
    const parts = sections.slice(at + 1, end);
    const isEntry = parts.length > 0 && folds(top, parts);
    folded.push(isEntry ? joined(top, parts) : top);
    if (isEntry) at = end - 1;
  }
  return folded;
}

export function foldBelow(sections: readonly Section[], level: number): Section[] {
  return foldWhere(sections, (top) => top.level >= level);
}

/** Folds the parts of a heading that has keys, and those with names such as "Appearance" or that every subject has. */
export function foldAspects(sections: readonly Section[]): Section[] {
  const uses = new Map<string, number>();
  const nameOf = ({ level, heading }: Section): string => `${level} ${heading}`;
  for (const section of sections) uses.set(nameOf(section), (uses.get(nameOf(section)) ?? 0) + 1);
  return foldWhere(sections, (top, parts) => {
    if (parts.some(isOwnEntry)) return false;
    const { fields, text } = readBody(top.lines);
    const children = parts.filter(({ level }) => level <= (parts[0]?.level ?? 0));
    const aspects = children.filter(
      (part) => (uses.get(nameOf(part)) ?? 0) > 1 || isAspect(plainTitle(part.heading)),
    );
    return (
      fields.keys !== undefined ||
      aspects.length === children.length ||
      (text !== '' && aspects.length * 2 > children.length)
    );
  });
}

/** Whether any of them lists keys, or is marked as a folder. */
export function hasOwnEntries(sections: readonly Section[]): boolean {
  return sections.some(isOwnEntry);
}
