import { deu, eng, kor, rus } from 'stopword';
import { splitDecorators } from '../../model/syntax/decorators';
import { isCommon } from '../key-suggestions';

const STOP_WORDS = new Set([...eng, ...deu, ...rus, ...kor]);

/** A word that any text has, whatever it is about. */
export const isStopWord = (word: string): boolean => isCommon(word) || STOP_WORDS.has(word.toLowerCase());

/** Macros, tags and addresses. */
const MARKUP = /\{\{[^{}]*\}\}|<[^<>\n]{1,200}>|https?:\/\/\S+/g;
const SENTENCE_END = /\n|(?<=[。！？])|(?<=[.!?]["”’*]?)(?<!\b(?:Mrs?|Ms|Dr|St|Mt|[A-Z])\.) /;
const LONGEST_SENTENCE = 1000;

/** The sentences of an entry or a message, with “…” in place of its markup. */
export function sentencesOf(text: string): string[] {
  return splitDecorators(text)
    .body.replace(MARKUP, '…')
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.match(new RegExp(`.{1,${LONGEST_SENTENCE}}`, 'gsu')) ?? [])
    .map((sentence) => sentence.trim())
    .filter((sentence) => /\p{L}/u.test(sentence));
}
