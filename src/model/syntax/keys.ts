/** A whole `/pattern/flags` on one line, up to a separator or the end; else plain text up to a separator. */
function keyBefore(commas: string): RegExp {
  const pattern = String.raw`\/(?:\\.|\[(?:\\.|[^\]\\\r\n])*\]|[^/\\[\r\n])+\/[dgimsuvy]*`;
  const ends = String.raw`${commas}\r\n`;
  return new RegExp(String.raw`[^\S\r\n]*(${pattern}(?=[^\S\r\n]*(?:[${ends}]|$))|[^${ends}]*)`, 'g');
}

function keysIn(text: string, key: RegExp): string[] {
  return Array.from(text.matchAll(key), ([, found = '']) => found.trim()).filter((found) => found !== '');
}

const KEY = keyBefore(',，');

/** Splits a list at commas, full-width commas and line ends, but never inside a `/pattern/`. */
export function splitKeys(text: string): string[] {
  return keysIn(text, KEY);
}

export const TYPED_COMMAS = ',，、､';
const TYPED_KEY = keyBefore(TYPED_COMMAS);

/** As `splitKeys`, for what an author types or pastes into a box, where the list comma 、 also ends a key. */
export function splitTypedKeys(text: string): string[] {
  return keysIn(text, TYPED_KEY);
}

/** Splits at every comma, even inside a pattern, as the apps do. The items are trimmed, and none is empty. */
export function splitAtCommas(joined: string): string[] {
  return joined
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}
