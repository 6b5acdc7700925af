/** Where chance comes from. "Roll again" is another seed. */
export type Rolls =
  | { kind: 'seeded'; seed: number }
  /** Every draw gives `value`, from 0 up to 1. */
  | { kind: 'fixed'; value: number }
  /** Every chance above 0% passes, and a group's first member wins. */
  | { kind: 'pass' }
  /** Every chance below 100% fails, and a group's last member wins. */
  | { kind: 'fail' };

export const USUAL_ROLLS = { kind: 'seeded', seed: 1 } satisfies Rolls;

/** Draws from [0, 1) for a subject: an entry's id, a group's name. */
export type Roll = (subject: string) => number;

const NEARLY_NOTHING = 1e-9;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** A seeded draw depends on the turn and its subject alone, so that editing one entry never changes another's luck. */
export function rollsForTurn(rolls: Rolls, turn: number): Roll {
  if (rolls.kind === 'fixed') return () => rolls.value;
  if (rolls.kind !== 'seeded') return () => (rolls.kind === 'pass' ? NEARLY_NOTHING : 1 - NEARLY_NOTHING);
  const start = scramble(scramble(rolls.seed + 0x9e3779b9) + turn);
  return (subject) => {
    let hash = start;
    for (let at = 0; at < subject.length; at++) hash = scramble(hash + subject.charCodeAt(at));
    return (scramble(hash + 1) >>> 0) / 2 ** 32;
  };
}
