import { wordSegments } from '../word-segments';

/** Scripts that put no spaces between words. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`, 'u');
const IS_KATAKANA = /[\p{sc=Katakana}ーｰ]/u;
const IS_HANGUL = /\p{sc=Hangul}/u;

/** Soft hyphens, joiners and underscores are inside a word only between its letters: `_Maren_` is italics. */
const JOINERS = String.raw`[\u00ad\u2060\p{Join_Control}_]{0,4}`;
const LETTER_BEFORE = new RegExp(String.raw`(?<=([\p{L}\p{N}])\p{M}*${JOINERS})`, 'uy');
const LETTER_AFTER = new RegExp(String.raw`${JOINERS}([\p{L}\p{N}])`, 'uy');
/** An accent or a vowel sign belongs to the letter before it. A variation selector only styles a symbol. */
const MARK = /(?!\p{Variation_Selector})\p{M}/uy;

/** An apostrophe ends a word, for “Maren’s” and “d’Artagnan”, but not in “don’t” or “O’Neil”. */
const INNER_APOSTROPHE = /(?<=[nN])['’][tT](?!\p{L})|(?<=(?<!\p{L})O['’])\p{Lu}/uy;

/** Korean writes these straight after a name, up to three in a row. */
const PARTICLES =
  '은 는 이 가 을 를 의 에 에서 에게 에게서 한테 한테서 께 께서 와 과 랑 하고 도 만 로 으로 부터 까지 처럼 보다 조차 마저 아 야 여 나 라 라고 라는 란 며 다 입니다 였다 었다 예요 에요 님 씨';
const KOREAN_ENDING = new RegExp(`(?:${PARTICLES.replaceAll(' ', '|')}){1,3}(?!\\p{sc=Hangul})`, 'uy');

/** How much text on each side the dictionary is shown. */
const CONTEXT = 24;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function dictionaryBreaks(text: string, at: number): boolean {
  const from = Math.max(0, at - CONTEXT);
  return wordSegments(text.slice(from, at + CONTEXT)).containing(at - from)?.index === at - from;
}

/** Whether cutting here would part a letter from its accent, or the halves of one character. */
export function splitsLetter(text: string, at: number): boolean {
  return at > 0 && ((text.codePointAt(at - 1) ?? 0) > 0xffff || matchAt(MARK, text, at) !== null);
}

function isEdge(text: string, at: number, side: 'start' | 'end'): boolean {
  if (splitsLetter(text, at) || matchAt(INNER_APOSTROPHE, text, at)) return false;
  const before = matchAt(LETTER_BEFORE, text, at)?.[1];
  const after = matchAt(LETTER_AFTER, text, at)?.[1];
  if (before === undefined || after === undefined) return true;
  if (IS_HANGUL.test(before) !== IS_HANGUL.test(after)) return true;
  if (IS_HANGUL.test(after)) return side === 'end' && matchAt(KOREAN_ENDING, text, at) !== null;
  if (IS_UNSPACED.test(before) !== IS_UNSPACED.test(after)) return true;
  // Invented names are in no dictionary, but Japanese spells them in katakana from end to end.
  if (IS_KATAKANA.test(before) || IS_KATAKANA.test(after))
    return IS_KATAKANA.test(before) !== IS_KATAKANA.test(after);
  return IS_UNSPACED.test(after) && dictionaryBreaks(text, at);
}

/** Whether no word of the text, in any script, runs across either end of the span. */
export function isWholeWord(text: string, from: number, to: number): boolean {
  return isEdge(text, from, 'start') && isEdge(text, to, 'end');
}
