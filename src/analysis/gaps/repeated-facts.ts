import type { TokenCounter } from '../../activation/tokens';
import { entryTitle, type Entry } from '../../model/entry';
import type { EntryLabel } from '../bench/chat-test';
import type { Job } from '../timeline/job';
import { unitsOf } from '../word-forms/phrase-index';
import type { Stem } from '../word-forms/stemmers';
import { isStopWord, sentencesOf } from './prose';

/** What two entries both say. */
export interface RepeatedFacts {
  entries: [EntryLabel, EntryLabel];
  /** The longest of the sentences, as each entry has it. */
  example: [string, string];
  sentenceCount: number;
  /** What saying them once would save, on a turn that sends both entries. */
  tokens: number;
}

interface Statement {
  entry: Entry;
  text: string;
  /** The stems of the words that carry its meaning. */
  stems: Set<string>;
  /** Those of its names, numbers and denials. */
  particulars: string[];
  /** The first statement that says the same, which counts them all. */
  original?: Statement;
  tellings: number;
}

const FEWEST_WORDS = 5;
/** Chinese has about two characters to a word. */
const FEWEST_CHARACTERS = 12;
const SHARED_WORDS = 0.8;
/** More entries than this have a sentence only if it is part of their form. */
const MOST_TELLINGS = 3;
/** Statements are compared only with the first few that have a pair of their words, so the time grows with the book. */
const MOST_WITH_A_PAIR = 6;

const DENIAL = /^(?:not?|never|cannot|nicht|kein\p{L}*|не|нет|[不没沒未无無안못])$/iu;
/** The same words then tell of different things. */
const ABOUT_ITS_OWN_ENTRY =
  /^\P{L}*(?:(?:he|she|it|they|his|her|its|their|this|these|он[аио]?|er|sie|es)(?!\p{L})|[他她它]|그[는녀의])/iu;
const NAME_WITHIN = /\p{Ll} \p{Lu}\p{Ll}/u;
const LABELLED = /^[^:：]{1,30}[:：]/;

function statementOf(entry: Entry, text: string, stem: Stem): Statement | undefined {
  const words = unitsOf(text).filter(
    (word) => /[\p{L}\p{N}]/u.test(word) && (DENIAL.test(word) || !isStopWord(word)),
  );
  const stems = new Set(words.map(stem));
  if (stems.size < (/\p{sc=Han}/u.test(text) ? FEWEST_CHARACTERS : FEWEST_WORDS)) return undefined;
  const isHeading =
    text.startsWith('#') || words.filter((word) => /^\p{Lu}/u.test(word)).length * 3 > words.length * 2;
  if (isHeading) return undefined;
  const particulars = words.filter((word) => /^[\p{Lu}\p{N}]/u.test(word) || DENIAL.test(word)).map(stem);
  return { entry, text, stems, particulars, tellings: 1 };
}

/** Whether the longer says all that the shorter does. Two that differ in a name, a number or a “not” never do. */
function saysTheSame(a: Statement, b: Statement): boolean {
  const [short, long] = a.stems.size <= b.stems.size ? [a, b] : [b, a];
  const shared = [...short.stems].filter((stem) => long.stems.has(stem)).length;
  return (
    shared >= SHARED_WORDS * short.stems.size &&
    shared * 3 >= long.stems.size &&
    short.particulars.every((stem) => long.stems.has(stem)) &&
    long.particulars.every((stem) => short.stems.has(stem) || !DENIAL.test(stem))
  );
}

const groupsOf = ({ group = '' }: Entry): string[] => group.split(',').flatMap((name) => name.trim() || []);

/** Rivals in a group are never sent together, so each has to say it. */
const areRivals = (a: Entry, b: Entry): boolean => groupsOf(a).some((name) => groupsOf(b).includes(name));

/** Whether an entry's text has a name of another entry, which is not also its own. */
function mentions(entry: Entry, other: Entry): boolean {
  const [text, ownNames] = [
    entry.content.toLowerCase(),
    [entry.title, ...entry.keys].join('\n').toLowerCase(),
  ];
  return [other.title, ...other.keys]
    .map((name) => name.trim().toLowerCase())
    .some((name) => text.includes(name) && !ownNames.includes(name));
}

/** Two swords may be described in the same words, and that is no fact told twice. */
function isOfOneThing(a: Statement, b: Statement, areLinked: boolean): boolean {
  if ([a, b].some(({ text }) => ABOUT_ITS_OWN_ENTRY.test(text))) return false;
  if (LABELLED.test(a.text) && LABELLED.test(b.text)) return false;
  return areLinked || (NAME_WITHIN.test(a.text) && NAME_WITHIN.test(b.text));
}

const labelOf = (entry: Entry): EntryLabel => ({
  id: entry.id,
  bookId: entry.bookId,
  title: entryTitle(entry),
});

function byPairOfEntries(repeats: readonly Statement[], counter: TokenCounter): RepeatedFacts[] {
  const pairs = new Map<string, RepeatedFacts>();
  const links = new Map<string, boolean>();
  for (const repeat of repeats) {
    const { entry, text, original } = repeat;
    if (!original || original.tellings > MOST_TELLINGS || areRivals(entry, original.entry)) continue;
    const name = `${original.entry.id} ${entry.id}`;
    const pair = pairs.get(name) ?? {
      entries: [labelOf(original.entry), labelOf(entry)],
      example: ['', ''],
      sentenceCount: 0,
      tokens: 0,
    };
    pairs.set(name, pair);
    pair.sentenceCount++;
    pair.tokens += Math.min(counter.count(text), counter.count(original.text));
    const areLinked = links.get(name) ?? (mentions(entry, original.entry) || mentions(original.entry, entry));
    links.set(name, areLinked);
    if (pair.example[1].length >= text.length || !isOfOneThing(repeat, original, areLinked)) continue;
    pair.example = [original.text, text];
  }
  return [...pairs.values()].filter(({ example }) => example[0] !== '').sort((a, b) => b.tokens - a.tokens);
}

/** The costliest first. The sentences need not have the same words, nor have them in the same order. */
export function* repeatedFacts(
  entries: readonly Entry[],
  stem: Stem,
  counter: TokenCounter,
): Job<RepeatedFacts[]> {
  const byPair = new Map<string, Statement[]>();
  const repeats: Statement[] = [];
  for (const [place, entry] of entries.entries()) {
    for (const text of new Set(sentencesOf(entry.content))) {
      const statement = statementOf(entry, text, stem);
      if (!statement) continue;
      const pairs = [...statement.stems].flatMap((word, at, all) => (at > 0 ? `${all[at - 1]} ${word}` : []));
      const earlier = new Set(pairs.flatMap((pair) => byPair.get(pair) ?? []));
      statement.original = [...earlier].find(
        (other) => other.entry !== entry && saysTheSame(statement, other),
      );
      if (statement.original) {
        statement.original.tellings++;
        repeats.push(statement);
        continue;
      }
      for (const pair of pairs) {
        const others = byPair.get(pair) ?? [];
        if (others.length < MOST_WITH_A_PAIR) byPair.set(pair, [...others, statement]);
      }
    }
    yield { share: place / entries.length };
  }
  return byPairOfEntries(repeats, counter);
}
