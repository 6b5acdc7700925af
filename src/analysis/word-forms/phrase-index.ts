import type { Span } from '../../activation/keys/key';
import type { Stem } from './stemmers';

/** Scripts that are written without spaces have no word to find. */
export const LETTER = String.raw`(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ーｰ])[\p{L}\p{M}\p{N}_])`;
/** A word with its possessive, or else one character with its marks. */
const UNIT = new RegExp(String.raw`${LETTER}+(?:['’][sS](?!${LETTER}))?|\S[\p{M}ﾞﾟ]*`, 'gu');
const LONGEST_PHRASE = 16;

export const unitsOf = (text: string): string[] => text.match(UNIT) ?? [];

/** Finds phrases in a text, whichever form each of their words has there. */
export class PhraseIndex {
  /** By their stems. The start of a phrase is here too, with no phrases of its own. */
  private readonly phrases = new Map<string, string[] | undefined>();

  constructor(private readonly stem: Stem) {}

  add(phrase: string): void {
    const units = unitsOf(phrase);
    if (units.length === 0 || units.length > LONGEST_PHRASE) return;
    let stems = '';
    for (const unit of units) {
      stems += ` ${this.stem(unit)}`;
      if (!this.phrases.has(stems)) this.phrases.set(stems, undefined);
    }
    const alike = this.phrases.get(stems) ?? [];
    if (!alike.includes(phrase)) this.phrases.set(stems, [...alike, phrase]);
  }

  *in(text: string): Generator<Span & { phrase: string }> {
    let begun: { start: number; stems: string }[] = [];
    for (const { 0: unit, index } of text.matchAll(UNIT)) {
      const stem = ` ${this.stem(unit)}`;
      begun.push({ start: index, stems: '' });
      begun = begun.filter((match) => this.phrases.has((match.stems += stem)));
      for (const { start, stems } of begun)
        for (const phrase of this.phrases.get(stems) ?? []) yield { phrase, start, end: index + unit.length };
    }
  }
}
