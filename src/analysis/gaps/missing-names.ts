import { addTo } from '../../model/support/lists';
import type { Job } from '../timeline/job';
import { PhraseIndex, unitsOf } from '../word-forms/phrase-index';
import type { Stem } from '../word-forms/stemmers';
import { capitalisedNames } from './capitalised-names';
import { eastAsianNames } from './east-asian-names';
import { sentencesOf } from './prose';

export interface Source {
  content: string;
  isMessage: boolean;
}

/** A name that recurs, and that no entry is about. */
export interface MissingName {
  name: string;
  messageCount: number;
  entryCount: number;
  /** The first sentence that has it. */
  example: string;
}

export interface KnownNames {
  /** The keys and titles of the entries, and the names of those who speak. */
  phrases: Iterable<string>;
  /** How much of a name some key matches, by the app's own rules. */
  longestKeyIn: (name: string) => number;
}

interface Candidate extends MissingName {
  /** How often it is written as a name, and how often in small letters, as an ordinary word. */
  asName: number;
  asWord: number;
  lastSource?: Source;
}

const LONGEST_KNOWN = 12;

/** Whether a name is a known phrase, a part of one (“Mara” of “Mara Voss”), or mostly one (“Captain Mara”). */
function* knownAmong(names: readonly string[], known: KnownNames, stem: Stem): Generator<void, Set<string>> {
  const [ofNames, ofPhrases] = [new PhraseIndex(stem), new PhraseIndex(stem)];
  const taken = new Set<string>();
  // “Academy of Mages” is “Mages’ Academy”.
  const turned = new Map(names.map((name) => [name.replace(/^(.+) of (?:the )?(.+)$/, '$2 $1'), name]));
  for (const name of [...names, ...turned.keys()]) ofNames.add(name);
  for (const phrase of known.phrases) {
    ofPhrases.add(phrase);
    if (unitsOf(phrase).length <= LONGEST_KNOWN)
      for (const hit of ofNames.in(phrase.replace(/s['’] /g, 's ')))
        taken.add(hit.phrase).add(turned.get(hit.phrase) ?? hit.phrase);
    yield;
  }
  for (const name of names) {
    const hasKnownName = [...ofPhrases.in(name)].some(
      ({ phrase, start, end }) => /^\p{Lu}/u.test(phrase) || (end - start) * 2 >= name.length,
    );
    if (hasKnownName || known.longestKeyIn(name) * 2 >= name.length) taken.add(name);
    yield;
  }
  return taken;
}

/** The shortest spelling of each name, which in Russian is mostly the plain one. */
function plainSpellings(names: Iterable<string>, stem: Stem): string[] {
  const alike = new Map<string, string[]>();
  for (const name of names) addTo(alike, unitsOf(name).map(stem).join(' '), name);
  return Array.from(alike.values(), (all) => all.reduce((a, b) => (b.length < a.length ? b : a)));
}

function count(candidate: Candidate, spelling: string, sentence: string, source: Source): void {
  if (/^\p{Ll}/u.test(spelling)) {
    candidate.asWord++;
    return;
  }
  candidate.asName++;
  if (spelling.length < candidate.name.length && /\p{Ll}/u.test(spelling)) candidate.name = spelling;
  candidate.example ||= sentence;
  if (candidate.lastSource !== source) candidate[source.isMessage ? 'messageCount' : 'entryCount']++;
  candidate.lastSource = source;
}

/** A name that the chats use matters more than one that only the book does. */
const weightOf = ({ messageCount, entryCount }: MissingName): number => 2 * messageCount + entryCount;

/** The most used first. The texts are read twice: for what looks like a name, and then for its every mention. */
export function* missingNames(sources: readonly Source[], known: KnownNames, stem: Stem): Job<MissingName[]> {
  const spotted = new Set<string>();
  for (const [place, { content }] of sources.entries()) {
    for (const sentence of sentencesOf(content))
      for (const name of [...capitalisedNames(sentence), ...eastAsianNames(sentence)]) spotted.add(name);
    yield { share: place / sources.length / 2 };
  }
  const names = plainSpellings(spotted, stem);
  const sorting = knownAmong(names, known, stem);
  let step = sorting.next();
  for (; !step.done; step = sorting.next()) yield { share: 0.5 };
  const taken = step.value;

  const index = new PhraseIndex(stem);
  const candidates = new Map<string, Candidate>();
  for (const name of names) {
    index.add(name);
    if (!taken.has(name))
      candidates.set(name, { name, messageCount: 0, entryCount: 0, example: '', asName: 0, asWord: 0 });
  }
  // A line that a template repeats is one mention.
  const read = new Set<string>();
  for (const [place, source] of sources.entries()) {
    for (const sentence of sentencesOf(source.content)) {
      if (read.has(sentence)) continue;
      read.add(sentence);
      let reached = 0;
      // “Order” in “Order of Ash” is no mention of its own.
      for (const { phrase, start, end } of [...index.in(sentence)].sort(
        (a, b) => a.start - b.start || b.end - a.end,
      )) {
        const candidate = candidates.get(phrase);
        if (candidate && end > reached) count(candidate, sentence.slice(start, end), sentence, source);
        reached = Math.max(reached, end);
      }
    }
    yield { share: 0.5 + place / sources.length / 2 };
  }
  return [...candidates.values()]
    .filter(
      ({ messageCount, entryCount, asName, asWord }) => messageCount + entryCount > 1 && asWord * 5 <= asName,
    )
    .sort((a, b) => weightOf(b) - weightOf(a))
    .map(({ name, messageCount, entryCount, example }) => ({ name, messageCount, entryCount, example }));
}
