// The words and names of a message, ranked as keys or as conditions for one entry.
import type { Entry } from '../../model/entry';
import { isCommon } from '../key-suggestions';
import { unitsOf } from '../word-forms/phrase-index';
import { bareWord, type Stemmers } from '../word-forms/stemmers';
import { wordSegments } from '../word-segments';

export interface Term {
  text: string;
  /** Where its text first has it. */
  at: number;
  isName: boolean;
}

const LONGEST_READ = 6000;
const NAME_RUN = /\p{Lu}[\p{L}\p{M}]+(?: \p{Lu}[\p{L}\p{M}]+){1,3}/gu;
const UNSPACED = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+$/u;
/** A key of two Latin letters, or of one Chinese character, is found all over. */
const LONG_ENOUGH = /^(?:.{3}|[\p{sc=Han}\p{sc=Hangul}\p{sc=Katakana}]{2})/u;

function* wordsIn(text: string): Generator<Term> {
  let last = '';
  for (const { segment, index: at, isWordLike } of wordSegments(text)) {
    const opensSentence = /(?:^|[.!?…:\n"“«*])\s*$/.test(text.slice(Math.max(0, at - 3), at));
    if (isWordLike) yield { text: bareWord(segment), at, isName: /^\p{Lu}/u.test(segment) && !opensSentence };
    // The segmenter cuts a name that its dictionary lacks into pieces.
    if (last && UNSPACED.test(last + segment))
      yield { text: last + segment, at: at - last.length, isName: false };
    last = segment;
  }
}

function* namesIn(text: string): Generator<Term> {
  for (const { 0: run, index: at } of text.matchAll(NAME_RUN)) {
    const words = run.split(' ');
    const first = words.findIndex((word) => !isCommon(word));
    if (first >= 0 && first < words.length - 1)
      yield { text: words.slice(first).join(' '), at, isName: true };
  }
}

/** Each once, whatever its case. */
export function termsIn(whole: string): Term[] {
  const text = whole
    .slice(0, LONGEST_READ)
    .replace(/\{\{[^{}]*\}\}|<[^<>]*>/g, (mark) => ' '.repeat(mark.length));
  const terms = new Map<string, Term>();
  for (const term of [...namesIn(text), ...wordsIn(text)]) {
    const lower = term.text.toLowerCase();
    if (terms.has(lower) || isCommon(lower) || !LONG_ENOUGH.test(lower) || !/\p{L}/u.test(lower)) continue;
    terms.set(lower, term);
  }
  return [...terms.values()];
}

const MOST_SAMPLED = 400;

/** The share of some texts that have a term, judged by a sample of them. */
export function shareAmong(texts: readonly { content: string }[]): (term: Term) => number {
  const stride = Math.ceil(texts.length / MOST_SAMPLED);
  const sample = texts
    .filter((_, place) => place % stride === 0)
    .map(({ content }) => content.slice(0, LONGEST_READ).toLowerCase());
  return ({ text }) => {
    const lower = text.toLowerCase();
    return sample.filter((content) => content.includes(lower)).length / (sample.length || 1);
  };
}

/** How near a term is to an entry: 3 for a form of a word in its keys, 2 in its title, 1 in its content, and otherwise 0. */
export function kinshipTo({ keys, title, content }: Entry, stemmers?: Stemmers): (term: Term) => number {
  const stems = stemmers
    ? [stemmers.stem, stemmers.germanStem ?? []].flat()
    : [(word: string) => word.toLowerCase()];
  const readings = stems.map((stem) => {
    const stemmed = (text: string): string => ` ${unitsOf(text.slice(0, LONGEST_READ)).map(stem).join(' ')} `;
    return { stemmed, parts: [content, title, keys.join(', ')].map(stemmed) };
  });
  return ({ text }) =>
    Math.max(
      ...readings.map(
        ({ stemmed, parts }) => parts.findLastIndex((part) => part.includes(stemmed(text))) + 1,
      ),
    );
}

export function bestFirst(terms: readonly Term[], worth: (term: Term) => number): string[] {
  return terms
    .map((term) => ({ text: term.text, worth: worth(term) }))
    .sort((a, b) => b.worth - a.worth || b.text.length - a.text.length)
    .map(({ text }) => text);
}
