import { splitDecorators } from '../model/syntax/decorators';
import type { Entry } from '../model/entry';
import { slashPattern } from '../model/syntax/patterns';

export interface KeySuggestion {
  key: string;
  source: 'title' | 'text' | 'plural' | 'singular' | 'possessive';
}

/** The opening of a text says what it is about. */
const TEXT_READ = 20_000;
const KEYS_READ = 20;
const MOST_OF_A_SOURCE = 6;
const LONGEST_PHRASE = 4;

const words = (list: string): Set<string> => new Set(list.split(' '));

/** English words that are capitalised only by their place, or that would wake an entry all the time. */
const COMMON = words(
  'a an the of and or but nor in on at to by for from with without as if so no not yes i it its he she they we you his her their our your my this that these those there here who what when where why how which while after before once since until though although is are was were has have had do does did will would can could may some all any each every most many one two three then now only also even new old great mr mrs ms dr st sir lady lord ok entry untitled copy',
);
export const NAME_JOINERS = words('of the de la le du van von der del di da al');

const IRREGULAR_PLURALS: [ending: RegExp, plural: string][] = [
  [/(\b|wo|rs|ds|ts|ch|sh|er|le)man$/i, '$1men'],
  [/\b(child)$/i, '$1ren'],
  [/\b(f|t|g)oo(t|th|se)$/i, '$1ee$2'],
  [/\b(m|l)ouse$/i, '$1ice'],
  [/(el|wol|dwar|thie|hal|cal|lea|loa|whar)f$/i, '$1ves'],
  [/(kni|wi|li)fe$/i, '$1ves'],
  [/([^aeiou])y$/i, '$1ies'],
  [/(ss|x|z|ch|sh|hero)$/i, '$1es'],
];

/** Only for what may be an English noun. */
function otherNumber(key: string): KeySuggestion | undefined {
  if (!/^[a-z' -]*[a-z]{3}$/i.test(key) || /[ui]s$|\bof\b/i.test(key)) return undefined;
  if (/[^s]s$/i.test(key)) {
    const singular = key
      .replace(/(\w\w)ies$/, '$1ys')
      .replace(/(l|ar)ves$/, '$1fs')
      .replace(/(ss|x|ch|sh)es$/, '$1s');
    return { key: singular.slice(0, -1), source: 'singular' };
  }
  const [ending, plural] = IRREGULAR_PLURALS.find(([pattern]) => pattern.test(key)) ?? [/$/, 's'];
  return { key: key.replace(ending, plural), source: 'plural' };
}

const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);
export const isCommon = (word: string): boolean =>
  COMMON.has(word.toLowerCase().replace(/['’]\p{Ll}{1,2}$/u, ''));
const withoutPossessive = (word: string): string => word.replace(/['’]s?$/, '');

/** The phrases of the title, and then those of its words that seem names: they are not in small letters `elsewhere`. */
function fromTitle(title: string, elsewhere: string): string[] {
  const phrases = title.split(/\{\{.*?\}\}|\s[-–—]\s|[^\p{L}\p{M}\p{N}\s'’.-]+/u).map((phrase) =>
    phrase
      .trim()
      .replace(/^[\p{M}\s]*(\d+[.\s]\s*)?/u, '')
      .replace(/^(the|an?)\s+/i, '')
      .split(/\s+/),
  );
  const whole = phrases.filter((phrase) => phrase.length <= LONGEST_PHRASE).map((phrase) => phrase.join(' '));
  const single = phrases
    .flat()
    .filter(isCapitalised)
    .map((word) => withoutPossessive(word.replace(/\.$/, '')));
  const ordinary = new Set(elsewhere.match(/[\p{L}\p{M}]+/gu));
  return [...whole, ...single.filter((word) => !ordinary.has(word.toLowerCase()))];
}

/** Runs of capitalised words and of katakana, the most mentioned first. A capital that starts a sentence shows nothing. */
function namesIn(content: string): string[] {
  const text = splitDecorators(content.slice(0, TEXT_READ)).body.replace(/\{\{[^{}]*\}\}|<\w+>/g, ',');
  const word = String.raw`\p{Lu}[\p{Lu}\p{Ll}\p{M}'’-]*`;
  const joiner = `(?:(?:${[...NAME_JOINERS].join('|')}) )*`;
  const names = new RegExp(
    String.raw`(?<![\p{Lu}\p{Ll}])${word}(?: ${joiner}${word})*|[\p{sc=Katakana}ー]{2,}`,
    'gu',
  );
  const mentions = new Map<string, { count: number; sure: boolean }>();
  for (const { 0: run, index } of text.matchAll(names)) {
    const parts = run.split(' ');
    const first = parts.findIndex((part) => isCapitalised(part) && !isCommon(part));
    const name = withoutPossessive(parts.slice(Math.max(0, first)).join(' '));
    const startsSentence = /(^|[.!?…:\n])[^\p{L}\p{N},]*$/u.test(text.slice(Math.max(0, index - 8), index));
    const seen = mentions.get(name) ?? { count: 0, sure: false };
    if (
      parts.length > LONGEST_PHRASE + 1 ||
      (first < 0 && isCapitalised(run)) ||
      text[index + run.length] === ':'
    )
      continue;
    mentions.set(name, {
      count: seen.count + 1,
      sure: seen.sure || !startsSentence || parts.length > 1 || !isCapitalised(run),
    });
  }
  return [...mentions]
    .filter(([, { sure }]) => sure)
    .sort((a, b) => b[1].count - a[1].count)
    .map(([name]) => name);
}

/**
 * Keys that the entry lacks, best first. `takenElsewhere` says whether a name, in small letters, is another entry's key:
 * in the text, such a name is a mention of that entry and not a name for this one.
 */
export function suggestKeys(
  { title, keys, content }: Pick<Entry, 'title' | 'keys' | 'content'>,
  takenElsewhere: (name: string) => boolean = () => false,
): KeySuggestion[] {
  const plainKeys = keys
    .slice(0, KEYS_READ)
    .map((key) => key.trim())
    .filter((key) => !slashPattern(key));
  const inText = namesIn(content).filter((name) =>
    [name, ...name.split(' ')].every((part) => !takenElsewhere(part.toLowerCase())),
  );
  const sources: KeySuggestion[][] = [
    fromTitle(title.slice(0, TEXT_READ), `${plainKeys.join(' ')} ${content.slice(0, TEXT_READ)}`).map(
      (key) => ({ key, source: 'title' }),
    ),
    plainKeys
      .filter((key) => !isCapitalised(key) || key.endsWith('s'))
      .flatMap((key) => otherNumber(key) ?? []),
    inText.map((key) => ({ key, source: 'text' })),
    plainKeys
      .filter((key) => /^[A-Z][a-z]*[a-rt-z]$/.test(key))
      .map((key) => ({ key: `${key}'s`, source: 'possessive' })),
  ];
  const seen = new Set(keys.map((key) => key.trim().toLowerCase()));
  const isFresh = ({ key }: KeySuggestion): boolean => {
    const lower = key.toLowerCase();
    if (seen.has(lower) || isCommon(key) || !/\p{L}.*\p{L}/u.test(key)) return false;
    seen.add(lower);
    return true;
  };
  return sources.flatMap((source) => source.filter(isFresh).slice(0, MOST_OF_A_SOURCE));
}
