// The source of a MediaWiki page, as Fandom and Wikipedia have it.
import { isAspect } from './titles';

const HEADING = /^(={1,6})([^=\n][^\n]{0,200}?)\1[ \t]*$/gm;
const MACRO = /^\{\{(?:char|user)\}\}$/i;
/** Sections that tell of the page, and not of its subject. */
const APPARATUS =
  /^(?:references|see also|external links|gallery|navigation|site navigation|sources|footnotes)$/i;
const NOT_SHOWN = /^\[\[\s*(?:category|file|image|[a-z]{2})\s*:/i;

export function isWiki(text: string): boolean {
  if (/^(?:#{2,} |- Keys:|```)/m.test(text.replace(/^#[^\n]*\n(?:#[^\n]*\n)+/gm, ''))) return false;
  // "==marked==" alone on a line is emphasis in some Markdown.
  const hasMarkup = /'''|<ref|\{\{infobox|\[\[category:/i.test(text);
  const headings = text.match(/^==+[^=\n][^\n]{0,200}==[ \t]*$/gm)?.length ?? 0;
  return headings > 0
    ? hasMarkup || !/^# /m.test(text) || (headings > 1 && !/^\s*#/.test(text))
    : /\{\{infobox|^'''[^\n]*\[\[/im.test(text);
}

const aside = (text: string): string => `%%${text.replace(/%+/g, '%')} %%`.replace(/^%%%/, '%% %');

/** Replaces each outermost pair of brackets. One that is never closed stays. */
function replaceNested(text: string, brackets: RegExp, replace: (whole: string) => string): string {
  const open: number[] = [];
  const spans: [number, number][] = [];
  for (const { 0: bracket, index } of text.matchAll(brackets)) {
    const start = /[{[]/.test(bracket) ? void open.push(index) : open.pop();
    if (start === undefined) continue;
    while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
    spans.push([start, index + bracket.length]);
  }
  const parts = spans.map(
    ([start, end], at) => text.slice(spans[at - 1]?.[1] ?? 0, start) + replace(text.slice(start, end)),
  );
  return parts.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}

/** An infobox's facts are lore. What any other template shows is not in the source. */
function templateText(whole: string, setAside: (text: string) => string): string {
  if (MACRO.test(whole)) return whole;
  if (!/^\{\{[^|]{0,60}infobox/i.test(whole)) return setAside(whole);
  const inside = replaceNested(whole.slice(2, -2), /\{\{|\}\}/g, setAside);
  const [, ...facts] = inside.split(/\|(?=[^|=[\]\n]{1,40}=)/);
  const lines = facts.map((fact) => {
    const [name = '', ...value] = fact.split('=');
    const said = value.join('=').trim();
    if (/image|caption/i.test(name)) return setAside(fact);
    return said && `${name.trim().replaceAll('_', ' ')}: ${said}\n`;
  });
  return `${lines.join('')}\n`;
}

/** Notes, templates and categories become comments, which go to an entry's private note. The page's lead gets a heading. */
export function wikiAsMarkdown(source: string, name: string): string {
  const asides: string[] = [];
  const setAside = (text: string): string => `\ufdd2${asides.push(text.trim()) - 1}\ufdd3`;
  const restored = (text: string): string =>
    text.replace(/\ufdd2(\d+)\ufdd3/g, (_, at: string) => restored(asides[Number(at)] ?? ''));

  let text = source.replace(
    /<!--(?:(?!<!--)[^])*?-->|<ref\b[^<>]*\/>|<(ref|gallery)\b(?:(?!<\1\b)[^])*?<\/\1>|<references\s*\/>|__[A-Z]+__/gi,
    (whole) => setAside(whole),
  );
  text = replaceNested(text, /\{\{|\}\}/g, (whole) => templateText(whole, setAside));
  text = replaceNested(text, /\[\[|\]\]/g, (whole) =>
    NOT_SHOWN.test(whole) && !/^\[\[[A-Z][a-z]:/.test(whole) ? setAside(whole) : whole,
  );
  const subject = /^[^=]{0,2000}?'''+([^'\n][^\n]{0,80}?)'''/.exec(text)?.[1] ?? name;
  text = text
    .replace(/\[https?:\/\/[^\s[\]]+ ([^[\]\n]+)\]/g, (whole, shown: string) => shown + setAside(whole))
    .replace(/'{2,5}|<\/?(?:b|i|u|small|big|sup|sub|span|div|center|nowiki|blockquote|p)\b[^<>]*>/gi, '')
    .replace(/<br\s*\/?>/gi, '\n')
    .replaceAll('&nbsp;', ' ')
    .replace(
      /^[*#]+ */gm,
      (marks) => `${'  '.repeat(marks.trim().length - 1)}${marks.includes('#') ? '1.' : '-'} `,
    )
    .replace(/^[:;]+ */gm, '')
    .replace(/^\{\|[^\n]*\n|^\|[-}][^\n]*\n?/gm, '')
    .replace(/^[|!]\+? *([^\n]*)/gm, (_, cells: string) =>
      cells
        .split(/\|\||!!/)
        .map((cell) => cell.trim())
        .join(', '),
    )
    .replace(
      HEADING,
      (_, marks: string, title: string) => `${'#'.repeat(Math.max(2, marks.length))} ${title.trim()}`,
    );
  const parts = text.split(/^(?=## )/m);
  const titleOf = (part: string): string => /^## ([^\n]*)/.exec(part)?.[1] ?? '';
  const lore = parts.map((part) => (APPARATUS.test(titleOf(part)) ? setAside(part) : part)).join('');
  const lead = titleOf(parts[0] ?? '') ? '' : (parts[0] ?? '');
  const isOneSubject = /\p{L}/u.test(lead) || parts.map(titleOf).filter(Boolean).every(isAspect);
  const page = lore.replace(/\ufdd2\d+\ufdd3/g, (mark) => aside(restored(mark)));
  return isOneSubject ? `# ${subject}\n${page}` : page;
}
