import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { memoized } from '../support/memoized';
import { m, type List, type Values, type Words } from './message';

/** Gives a message's ICU text, or its tree, in another language. */
export type Translate = (id: string) => string | MessageFormatElement[];

const LIST_TYPES = { and: 'conjunction', or: 'disjunction' } as const;
/** `Intl` has no plain series: its list of units has no commas in Chinese or Korean. */
const JOINS = {
  commas: (first: string, next: string) => m('{first}, {next}', { first, next }),
  sentences: (first: string, next: string) => m('{first} {next}', { first, next }),
};
const ICU_SIGNS = /[{<']/;

/** They are slow to make, and each message would otherwise make its own. */
const formatters: Formatters = {
  getNumberFormat: memoized(
    (locale, options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions),
  ),
  getDateTimeFormat: memoized((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: memoized((locale, options) => new Intl.PluralRules(locale, options)),
};

const listFormat = memoized(
  (locale: string, type: Intl.ListFormatType) => new Intl.ListFormat(locale, { type }),
);

/** Puts messages into words. */
export class Language {
  private readonly formats = new Map<string, IntlMessageFormat>();

  constructor(
    readonly locale: string,
    private readonly translate: Translate = (id) => id,
  ) {}

  say(words: Words): string {
    if (typeof words === 'string') return words;
    if ('join' in words) return this.list(words);
    const text = this.translate(words.id);
    // Most labels are plain, and parsing them all would slow the first screen.
    if (typeof text === 'string' && !ICU_SIGNS.test(text)) return text;
    return this.format(words.id).format(this.worded(words.values)) as string;
  }

  format(id: string): IntlMessageFormat {
    let format = this.formats.get(id);
    if (!format)
      this.formats.set(
        id,
        (format = new IntlMessageFormat(this.translate(id), this.locale, undefined, { formatters })),
      );
    return format;
  }

  worded(values: Values): Record<string, string | number> {
    const word = (value: Values[string]): string | number => {
      if (typeof value === 'number') return value;
      if (typeof value === 'boolean') return String(value);
      return this.say(Array.isArray(value) ? { join: 'and', items: value } : (value as Words));
    };
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, word(value)]));
  }

  private list({ join, items }: List): string {
    const texts = items.map((item) => this.say(item));
    if (join === 'commas' || join === 'sentences') {
      const [start = '', ...rest] = texts;
      return rest.reduce((first, next) => this.say(JOINS[join](first, next)), start);
    }
    return listFormat(this.locale, LIST_TYPES[join]).format(texts);
  }
}

export const ENGLISH = new Language('en-GB');

/** For the command, for JSON, and for what is written into files. The page uses `say`. */
export function inEnglish(words: Words): string {
  return ENGLISH.say(words);
}
