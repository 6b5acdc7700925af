// Edits that take their words from the message of a moment. Only a scan can tell whether one works.
import type { ChatMessage } from '../../model/chat';
import { m } from '../../model/words/message';
import { editEntry, type CandidateFix, type Located } from '../bench/candidate-fixes';
import { isCommon } from '../key-suggestions';
import type { Stemmers } from '../word-forms/stemmers';
import { bestFirst, kinshipTo, shareAmong, termsIn, type Term } from './message-terms';

export interface MomentContext extends Located {
  message: ChatMessage;
  /** Of all the chosen chats. */
  otherMessages: readonly ChatMessage[];
  stemmers?: Stemmers;
}

/** From 0 up: how much a term is the stuff of any message or entry, in whatever language. */
function ordinariness({ entry, contents, otherMessages }: MomentContext): (term: Term) => number {
  const inChats = shareAmong(otherMessages);
  const inBook = shareAmong(contents.entries.filter((other) => other !== entry));
  return (term) => Math.sqrt(inChats(term)) + Math.sqrt(inBook(term));
}

/** The message's words that would make the best keys, best first. */
export function keysFrom(context: MomentContext): string[] {
  const { entry, message, stemmers } = context;
  const [kinship, ordinary] = [kinshipTo(entry, stemmers), ordinariness(context)];
  const terms = termsIn(message.content).filter(({ text }) => !entry.keys.includes(text));
  // Beside a word that names the entry, any but another name is noise.
  const isNamed = terms.some((term) => kinship(term) > 1);
  return bestFirst(
    terms.filter((term) => !isNamed || term.isName || kinship(term) > 1),
    (term) => 2 * kinship(term) + Number(term.isName) - 3 * ordinary(term),
  );
}

export function addingKey({ entry }: Located, key: string): CandidateFix {
  return editEntry(m('Add the key “{key}”', { key }), entry, { keys: [...entry.keys, key] });
}

export function addingSecondaryKey({ entry }: Located, key: string): CandidateFix {
  return editEntry(m('Add the secondary key “{key}”', { key }), entry, {
    secondaryKeys: [...entry.secondaryKeys, key],
  });
}

/** Nothing for an entry whose secondary keys have another job. */
export function excluding({ entry }: Located, key: string): CandidateFix[] {
  const { secondaryKeys, selectiveLogic } = entry;
  if (secondaryKeys.length > 0 && !(entry.selective && selectiveLogic === 'not_any')) return [];
  return [
    editEntry(m('Keep it out when “{key}” is said', { key }), entry, {
      secondaryKeys: [...secondaryKeys, key],
      selective: true,
      selectiveLogic: 'not_any',
    }),
  ];
}

/** About a sentence, in characters. */
const NEARBY = 60;

/** The key with the word before it, or after it: “river bank”, “guard down”. */
function phrasesAround(text: string, start: number, end: number): string[] {
  const key = text.slice(start, end);
  const before = /[\p{L}\p{M}]+(?= $)/u.exec(text.slice(Math.max(0, start - NEARBY), start))?.[0];
  const after = /(?<=^ )[\p{L}\p{M}]+/u.exec(text.slice(end, end + NEARBY))?.[0];
  return [
    ...(before && !isCommon(before) ? [`${before} ${key}`] : []),
    ...(after && !isCommon(after) ? [`${key} ${after}`] : []),
  ];
}

/** What best tells the message from the others with the key: the key's phrase, then rare words near it that the entry lacks. */
export function exclusionsFrom(context: MomentContext, foundKey: string): string[] {
  const { entry, message, stemmers } = context;
  const [kinship, ordinary] = [kinshipTo(entry, stemmers), ordinariness(context)];
  const keyAt = message.content.toLowerCase().indexOf(foundKey.toLowerCase());
  const words = bestFirst(
    termsIn(message.content).filter((term) => kinship(term) === 0),
    (term) => (keyAt < 0 ? 0 : NEARBY / (NEARBY + Math.abs(term.at - keyAt))) - ordinary(term),
  );
  return keyAt < 0 ? words : [...phrasesAround(message.content, keyAt, keyAt + foundKey.length), ...words];
}

/** Conditions on the entry's own words: those that go with its key in the other messages, and not in this one. */
export function requirements(context: MomentContext, foundKey: string): CandidateFix[] {
  const { entry, message, otherMessages } = context;
  if (entry.secondaryKeys.length > 0) return [];
  const key = foundKey.toLowerCase();
  const withKey = shareAmong(otherMessages.filter(({ content }) => content.toLowerCase().includes(key)));
  const [here, ordinary] = [shareAmong([message]), ordinariness(context)];
  const terms = termsIn(`${entry.title}\n${entry.content}`).filter(
    (term) => !here(term) && withKey(term) > 0,
  );
  return bestFirst(terms, (term) => withKey(term) - ordinary(term)).map((word) =>
    editEntry(m('Need “{key}” as well', { key: word }), entry, {
      secondaryKeys: [word],
      selective: true,
      selectiveLogic: 'any',
    }),
  );
}
