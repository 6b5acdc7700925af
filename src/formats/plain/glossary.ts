import { refuseIfTooMany } from '../limits';
import { readFieldLine } from './field-lines';
import { isAspect, plainTitle } from './titles';

/** A name with what is said of it. */
export interface Term {
  title: string;
  lines: string[];
}

export interface Glossary {
  /** The lines above the first term. */
  before: string[];
  terms: Term[];
  /** Every name is in bold, and in a list: no chat is written so. */
  isBoldList: boolean;
}

const BULLET = /^(?:[-*+•] +|\d{1,6}[.)] +)/;
const BOLD_TERM =
  /^(?:\p{Extended_Pictographic}\ufe0f? ?)?(\*\*|__)(?<name>[^*_\n]{1,80}?)(?<inside>[:：.]?)\1(?<remark> \([^()\n]{1,80}\))?(?<outside> ?[:：–—]| -+(?= |$))?\s*/u;
const PLAIN_TERM =
  /^(?<name>[\p{L}\p{N}"“*_][^:：=|\n]{0,59}?)(?::(?:\s+|$|(?=\p{Lu}))|：\s*| [-–—=] +| -- |(?<=\p{L})[–—] ?(?=\p{Lu}))/u;
const MAX_NAME_WORDS = 6;
/** An aside, or words that lead into a quotation. */
const NOT_A_TERM =
  /^(?:note|n\.?b\.?|p\.?s\.?|ooc|example|see also)$| (?:said|says|reads|asks|asked|wrote|follows)$/i;

/** "Karth, the Elder" and "The Order of the Grey Hand of Karth" are names, for all their commas and length. */
const PROPER_NAME = /^\p{Lu}[\p{L}'’.-]*(?:,? (?:of|the|and|in|at|on|de|von|\p{Lu}[\p{L}'’.-]*))+$/u;
/** What a terminal colours a line with. */
const COLOUR_CODE = /\p{Cc}\[[\d;]*m/gu;

function termAt(source: string): (Term & { isBold: boolean; isListed: boolean }) | undefined {
  const line = source.replace(COLOUR_CODE, '');
  const text = line.replace(BULLET, '');
  const isListed = text !== line;
  const bold = BOLD_TERM.exec(text);
  const { name = '', inside, outside, remark = '' } = (bold ?? PLAIN_TERM.exec(text))?.groups ?? {};
  if (
    !name ||
    NOT_A_TERM.test(name) ||
    readFieldLine(line) ||
    (!bold && !PROPER_NAME.test(name) && (name.split(' ').length > MAX_NAME_WORDS || /[,!?。，]/.test(name)))
  )
    return undefined;
  // "**Maren** rows the ferry" needs its subject.
  const isSentence = bold && !inside && !outside && bold[0] !== text;
  if ((isSentence && !isListed) || (bold?.[0] === text && !inside && !outside && !isListed)) return undefined;
  const said = isSentence
    ? text
    : `${remark} ${text.slice((bold ?? PLAIN_TERM.exec(text))?.[0].length)}`.trim();
  return { title: plainTitle(name.trim()), lines: [said], isBold: bold !== null, isListed };
}

/** Cuts lines at each name. One that is not set as the first was, or that names a side of it, stays with its term. */
export function glossaryIn(lines: readonly string[]): Glossary {
  const glossary: Glossary = { before: [], terms: [], isBoldList: false };
  let first: ReturnType<typeof termAt>;
  lines.forEach((line, at) => {
    const term = termAt(line);
    const open = glossary.terms.at(-1);
    // "Here is the glossary:" leads into a list.
    const leadsIn = !first && term?.lines[0] === '' && termAt(lines[at + 1] || (lines[at + 2] ?? ''));
    const isAlike = !first || (term?.isBold === first.isBold && term.isListed === first.isListed);
    if (term && isAlike && !(leadsIn && !term.isBold)) {
      first ??= term;
      refuseIfTooMany('entries', glossary.terms.push({ title: term.title, lines: term.lines }));
    } else if (open) open.lines.push(line.replace(/^(?: {1,4}|\t)/, ''));
    else glossary.before.push(line);
  });
  return { ...glossary, isBoldList: Boolean(first?.isBold && first.isListed) };
}

const FEWEST_PLAIN_TERMS = 4;

/** Sides of a place, but as often subjects of a whole world. */
const TOPIC = /^(?:history|climate|geography|culture|economy|government)$/i;

/** "Age: 40" and "Role: captain" describe one subject. */
export function isSheet({ terms }: Glossary): boolean {
  return terms.filter(({ title }) => isAspect(title) && !TOPIC.test(title)).length * 3 > terms.length;
}

/** In a chat somebody speaks twice, and the sheets of several subjects repeat their labels. An announced list may be short. */
export function areGlossary(parts: readonly Glossary[], isAnnounced = false): boolean {
  const names = parts.flatMap(({ terms }) => terms.map(({ title }) => title.toLowerCase()));
  const isBoldList = parts.every((part) => part.isBoldList);
  return (
    names.length >= (isBoldList || isAnnounced ? 2 : FEWEST_PLAIN_TERMS) &&
    new Set(names).size === names.length &&
    !parts.some(isSheet)
  );
}
