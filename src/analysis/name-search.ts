import { wordSegments } from './word-segments';

/** Without case, accents or curly apostrophes, as names are typed in a hurry. */
export function looseForm(text: string): string {
  // Most names need none of the slower steps, and a large book has 100,000.
  if (!/[^ -~]/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();
}

/** How well a name answers a query: lower is better. */
export type Fit = (looseName: string) => number | undefined;

export const WORST_FIT = 3;

/** Chinese and Japanese have no spaces to split a query at, and Korean names are typed with or without theirs. */
function unspacedFit(query: string): (looseName: string) => boolean {
  if (!/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(query)) return () => false;
  const words = [...wordSegments(query)].flatMap(({ segment, isWordLike }) =>
    isWordLike ? looseForm(segment) : [],
  );
  return (name) => {
    const unspaced = name.replaceAll(' ', '');
    return words.every((word) => unspaced.includes(word));
  };
}

/** The whole name, then its start, then the starts of its words, then any parts of it, in any order. */
export function fitFor(query: string): Fit {
  const words = looseForm(query).split(/\s+/).filter(Boolean);
  const whole = words.join(' ');
  const fitsUnspaced = unspacedFit(query);
  return (name) => {
    if (!words.every((word) => name.includes(word))) return fitsUnspaced(name) ? WORST_FIT : undefined;
    if (name.startsWith(whole)) return name === whole ? 0 : 1;
    return words.every((word) => name.startsWith(word) || name.includes(` ${word}`)) ? 2 : WORST_FIT;
  };
}

/** The `limit` items that fit best, in their own order among equals. */
export function bestFits<T>(
  items: Iterable<T>,
  fitOf: (item: T) => number | undefined,
  limit: number,
): { item: T; fit: number }[] {
  const byFit: { item: T; fit: number }[][] = [];
  for (const item of items) {
    const fit = fitOf(item);
    if (fit === undefined) continue;
    const equals = (byFit[fit] ??= []);
    if (equals.length < limit) equals.push({ item, fit });
  }
  return byFit.flat().slice(0, limit);
}
