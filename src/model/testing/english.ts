import { inEnglish } from '../words/language';

const SHAPES = ['id,values', 'join,items'];

/** A copy of any plain data, with each message in it as its English. */
export function english(value) {
  if (Array.isArray(value)) return value.map(english);
  if (value instanceof Map) return new Map([...value].map(([key, item]) => [key, english(item)]));
  if (value?.constructor !== Object) return value;
  if (SHAPES.includes(Object.keys(value).join())) return inEnglish(value);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, english(item)]));
}
