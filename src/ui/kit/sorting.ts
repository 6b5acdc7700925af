import { collator } from './words';

/** Compares names as people sort them: "Act 2" before "Act 10", and in Chinese by pinyin. */
export function naturally(a: string, b: string): number {
  return collator.compare(a, b);
}

export function byName(a: { id: string; name: string }, b: { id: string; name: string }): number {
  return naturally(a.name, b.name) || naturally(a.id, b.id);
}
