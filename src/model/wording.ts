const NUMBERS = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return NUMBERS.format(count);
}

/** "1 entry", "1,200 entries". */
export function counted(
  count: number,
  one: string,
  many = one.replace(/([^aeiou])y$/, '$1ie') + 's',
): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

export function quoted(text: string): string {
  return `“${text}”`;
}

/** "a, b and c". */
export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

/** The words of anything thrown. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const MOMENTS = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** "3 Mar 2027, 14:05", in local time. */
export function formatMoment(time: number): string {
  return MOMENTS.format(time);
}

/** The first few of many things, for a sentence: "a, b and 3 more". */
export function someOf(items: readonly string[], most = 6, joiner: 'and' | 'or' = 'and'): string {
  const rest = items.length - most;
  return listed(rest > 0 ? [...items.slice(0, most), `${formatCount(rest)} more`] : items, joiner);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function uncapitalised(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
