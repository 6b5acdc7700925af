/**
 * A file's number that JavaScript would round is held as text behind this mark, and written out as a number again.
 * The mark is white space to `Number`, so whatever takes the value for a number gets the nearest one.
 * The library stores it: never change it.
 */
const MARK = '\ufeff\u2029\ufeff';

const MARKED = new RegExp(`(?<!\\\\)"${MARK}(-?\\d[\\d.eE+-]*)"`, 'g');

/** Whether a number, as a file spells it, is a whole one whose digits would change, or is too large to be held at all. */
export function isLongNumber(spelt: string): boolean {
  const number = Number(spelt);
  return Math.abs(number) === Infinity || (/^-?\d{16,}$/.test(spelt) && String(number) !== spelt);
}

/** The JSON text that stands for a long number. */
export function markedJson(spelt: string): string {
  return `"${MARK}${spelt}"`;
}

export function isMarkedNumber(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith(MARK);
}

/** A file's value as text. A long number gives its digits. */
export function scalarText(value: string | number | boolean): string {
  return isMarkedNumber(value) ? value.slice(MARK.length) : String(value);
}

/** `JSON.stringify`, for a value that may hold something read from a file. */
export function jsonText(value: unknown, indent = 0): string {
  const text = JSON.stringify(value, null, indent);
  return text.includes(MARK) ? text.replace(MARKED, '$1') : text;
}
