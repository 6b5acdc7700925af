/** A whole ICU sentence, not yet in any language. Its id is its English, so a stored one outlasts any rewording. */
export interface Message {
  readonly id: string;
  readonly values: Values;
}

export interface List {
  readonly join: 'and' | 'or' | 'commas' | 'sentences';
  readonly items: readonly Words[];
}

/** Anything that can be shown. A string is an author's own text, or a name that no language changes. */
export type Words = Message | List | string;

/** An array is listed with "and". A boolean is for `select`, which reads it as `true` or `false`. */
export type Values = Readonly<Record<string, Words | readonly Words[] | number | boolean>>;

/** `npm run messages` extracts each call, so write the sentence and the values' names out in it. */
export function m(id: string, values: Values = {}): Message {
  return { id, values };
}

/** "a, b and c". */
export function allOf(items: readonly Words[]): List {
  return { join: 'and', items };
}

/** "a, b or c". */
export function anyOf(items: readonly Words[]): List {
  return { join: 'or', items };
}

/** "a, b, c". */
export function series(items: readonly Words[]): List {
  return { join: 'commas', items };
}

/** Whole sentences, one after another. Those that are missing are passed over. */
export function sentences(...items: readonly (Words | false | undefined)[]): List {
  return { join: 'sentences', items: items.filter((item) => item !== false && item !== undefined) };
}

/** The first few of many things, and then "3 more". */
export function firstFew(items: readonly Words[], most = 6): readonly Words[] {
  const rest = items.length - most;
  return rest > 0 ? [...items.slice(0, most), m('{rest, number} more', { rest })] : items;
}

export function inQuotes(text: Words): Message {
  return m('“{text}”', { text });
}

/** "1,200". */
export function numeral(value: number): Message {
  return m('{value, number}', { value });
}

/** "3 Mar 2027, 14:05", in local time. */
export function moment(time: number): Message {
  return m('{time, date, medium}, {time, time, short}', { time });
}
