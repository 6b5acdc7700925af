import { NAME_JOINERS } from '../key-suggestions';
import { germanLead } from '../word-forms/stemmers';
import { isStopWord } from './prose';

const WORD = String.raw`\p{Lu}\p{Ll}[\p{Lu}\p{Ll}\p{M}]*(?:(?:['’](?!(?:s|d|ll|re|ve|t)\b)|-(?=\p{Lu}))[\p{Lu}\p{Ll}]+)*`;
const RUN = new RegExp(
  String.raw`(?<![\p{Lu}\p{Ll}\p{N}_'’-])${WORD}(?:(?:['’]s)? (?:(?:${[...NAME_JOINERS].join('|')}) ){0,2}${WORD})*(?![\p{Ll}\p{N}_])`,
  'gu',
);
const LONGEST_NAME = 5;

/** English capitalises these, but a model needs no entry to know them. */
const WELL_KNOWN =
  /^(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|june|july|august|september|october|november|december|christmas|god|earth|english|french|german|spanish|latin|greek|(?:japan|chin|portugu)ese|(?:americ|europe|asi|afric|kore|russi|itali|christi)an|(?:north|south|east|west)(?:ern)?|king|queen|prince|princess|captain|master|miss|mom|dad|mother|father)s?$/i;

/** As in “Weakness: fire” and “Chapter 3”. */
const AFTER_A_LABEL = /^\**:|^ (?:\d|[IVX]{2})/;
/** Too short, an abbreviation, or a Russian adjective alone. */
const NO_NAME = /^.{1,2}$|\p{Lu}$|^\S+(?:ая|ый|ое|ые)$/u;

/** Every German noun has a capital. A name is one that follows a preposition or a form of address, with no article. */
const BEFORE_A_GERMAN_NAME = /\b(?:nach|aus|in|von|bei|namens|heißt|herrn?|frau|sagte?|fragte?|rief) $/i;
/** After a word in small letters, a capital was the writer's choice. */
const IN_MID_SENTENCE = /(?:^|[\s(])\p{Ll}[\p{Ll}'’]*,? [*"“«]*$|[\p{sc=Han}\p{sc=Hangul}] ?$/u;

/** The words and phrases of a sentence that have a capital for no reason but being a name. */
export function capitalisedNames(sentence: string): string[] {
  const sign = germanLead(sentence) > 1 ? BEFORE_A_GERMAN_NAME : IN_MID_SENTENCE;
  // The items of a list, as in “Skills: heavy armour, Block”, often have capitals.
  const isList = sentence.includes(':');
  return Array.from(sentence.matchAll(RUN)).flatMap(({ 0: run, index }) => {
    const words = run.split(' ');
    const first = words.findIndex((word) => /^\p{Lu}/u.test(word) && !isStopWord(word));
    const name = words.slice(first).join(' ');
    const before = sentence.slice(Math.max(0, index - 24), index);
    const isLabel = AFTER_A_LABEL.test(sentence.slice(index + run.length, index + run.length + 3));
    if (first < 0 || isLabel || words.length > LONGEST_NAME || NO_NAME.test(name) || WELL_KNOWN.test(name))
      return [];
    return sign.test(before) && !(isList && before.endsWith(', ')) ? name : [];
  });
}
