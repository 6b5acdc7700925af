import { PatternKey, PlainKey, type Key } from '../../activation/keys/key';

const numbers = new Map<unknown, number>();

function serialOf(rule: unknown): number {
  if (!numbers.has(rule)) numbers.set(rule, numbers.size);
  return numbers.get(rule) ?? 0;
}

/** Equal for two keys that the app finds in exactly the same texts. */
export function keyIdentity(key: Key): string {
  if (key instanceof PatternKey) return String(key.pattern);
  if (!(key instanceof PlainKey)) return `${serialOf(key.constructor)} ${key.written}`;
  return `${serialOf(key.rule.fold)}.${serialOf(key.rule.standsAlone)} ${key.rule.fold(key.sought)}`;
}
