import { FIELD_LINE } from './field-lines';

const LONGEST_TITLE = 60;
const MAX_TITLE_WORDS = 8;
const BOLD_LINE = /^(\*\*|__)[^*_]{1,80}\1:?$/;

/** A short line that is no sentence, no item of a list and no label with its value. */
function isTitleLine(line: string): boolean {
  if (BOLD_LINE.test(line) || /^-{2,} ?\p{L}.{0,60}--$/u.test(line)) return true;
  return (
    line.length <= LONGEST_TITLE &&
    line.split(' ').length <= MAX_TITLE_WORDS &&
    /\p{L}/u.test(line) &&
    !/^(?:[-*+•>|"“]|\p{Ll})|[.,;!?…。，！？"”」]$|[:：]\s*\S|\t/u.test(line) &&
    !/^(?:keys|keywords|content):$/i.test(line)
  );
}

/** Plain text with a short line above each passage, as Markdown. Nothing unless there are two such passages. */
export function proseAsMarkdown(text: string): string | undefined {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const filled = lines.flatMap((line, at) => (/[^\s=*_~-]/.test(line) ? [at] : []));
  const hasGaps = filled.some((at, index) => index > 0 && at - (filled[index - 1] ?? 0) > 1);
  // Where titles are in bold, a short line that is not is only a short line.
  const inBold = lines.filter((line) => BOLD_LINE.test(line)).length > 1;
  const titles = new Set<number>();
  filled.forEach((at, index) => {
    const line = lines[at]?.trim() ?? '';
    const above = filled[index - 1] ?? -2;
    const standsApart = !hasGaps || at - above > 1 || titles.has(above);
    const isBareLabel = titles.has(above) && FIELD_LINE.test(line);
    const fits = inBold && index > 0 ? BOLD_LINE.test(line) : isTitleLine(line);
    if (standsApart && fits && !isBareLabel && index < filled.length - 1) titles.add(at);
  });
  const isOverTitle = (index: number): boolean => titles.has(filled[index + 1] ?? -1);
  const headings = filled.flatMap((at, index) =>
    titles.has(at) ? [{ at, index, isFolder: isOverTitle(index) }] : [],
  );
  const folders = headings.filter(({ isFolder }) => isFolder);
  if (headings.length - folders.length < 2 || (headings[0]?.index ?? 0) > 3) return undefined;
  // A title over a title is a folder's. The first is the book's, if it is the only one or stands over another.
  const namesBook = folders[0]?.index === 0 && (folders.length === 1 || folders[1]?.index === 1);
  let level = 2;
  for (const { at, index, isFolder } of headings) {
    const isBook = namesBook && index === 0;
    if (isFolder && !isBook) level = 3;
    lines[at] = `${'#'.repeat(isBook ? 1 : isFolder ? 2 : level)} ${lines[at]?.trim()}`;
  }
  return lines.join('\n');
}
