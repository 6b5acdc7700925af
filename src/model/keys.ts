/** A whole `/pattern/flags` on one line, up to a separator or the end; else plain text up to a separator. */
const KEY =
  /[^\S\r\n]*(\/(?:\\.|\[(?:\\.|[^\]\\\r\n])*\]|[^/\\[\r\n])+\/[dgimsuvy]*(?=[^\S\r\n]*(?:[,，\r\n]|$))|[^,，\r\n]*)/g;

/** Splits a typed or pasted list at commas, full-width commas and line ends, but never inside a `/pattern/`. */
export function splitKeys(text: string): string[] {
  return Array.from(text.matchAll(KEY), ([, key = '']) => key.trim()).filter((key) => key !== '');
}

/** Splits at every comma, even inside a pattern, as the apps do. The items are trimmed, and none is empty. */
export function splitAtCommas(joined: string): string[] {
  return joined
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}
