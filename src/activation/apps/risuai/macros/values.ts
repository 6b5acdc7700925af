import type { Json } from '../../../../model/json';

/** Nothing if the text is no JSON. */
export function jsonIn(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

/** A JSON array, or any other text cut at `§`. */
export function listIn(text: string): Json[] {
  const json = jsonIn(text);
  return Array.isArray(json) ? json : text.split('§');
}

export function printed(value: Json): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** The private-use characters that stand in for signs until the text is sent, so that they are never syntax. */
const PLACEHOLDERS = new Map([
  ['{', '\uE9B8'],
  ['}', '\uE9B9'],
  [':', '\uE9BE'],
]);
const SIGNS = new Map(Array.from(PLACEHOLDERS, ([sign, placeholder]) => [placeholder, sign]));

export function placeholdersFor(signs: string): string {
  return Array.from(signs, (sign) => PLACEHOLDERS.get(sign) ?? sign).join('');
}

export function withoutPlaceholders(text: string): string {
  return text.replace(/[\uE9B8\uE9B9\uE9BE]/g, (placeholder) => SIGNS.get(placeholder) ?? placeholder);
}
