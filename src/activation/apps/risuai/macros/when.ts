import type { VariableScope } from '../../../../model/syntax/macro-tree';

/** A toggle is the global variable of its name, after this. */
export const TOGGLE_PREFIX = 'toggle_';

export function isTrue(text: string | undefined): boolean {
  return text === '1' || text === 'true';
}

interface WhenOperator {
  /** It also takes the piece before it. */
  isBinary?: boolean;
  /** Its first operand names a chat variable, or a toggle, and is handed to `holds` as that one's value. */
  names?: VariableScope;
  holds: (first: string, second: string) => boolean;
}

const numeric = (holds: (a: number, b: number) => boolean): WhenOperator => ({
  isBinary: true,
  holds: (a, b) => holds(parseFloat(a), parseFloat(b)),
});

const IS: WhenOperator = { isBinary: true, holds: (a, b) => a === b };
const IS_NOT: WhenOperator = { isBinary: true, holds: (a, b) => a !== b };

export const WHEN_OPERATORS: ReadonlyMap<string, WhenOperator> = new Map<string, WhenOperator>([
  ['not', { holds: (a) => !isTrue(a) }],
  ['and', { isBinary: true, holds: (a, b) => isTrue(a) && isTrue(b) }],
  ['or', { isBinary: true, holds: (a, b) => isTrue(a) || isTrue(b) }],
  ['is', IS],
  ['isnot', IS_NOT],
  ['>', numeric((a, b) => a > b)],
  ['<', numeric((a, b) => a < b)],
  ['>=', numeric((a, b) => a >= b)],
  ['<=', numeric((a, b) => a <= b)],
  ['var', { names: 'local', holds: isTrue }],
  ['toggle', { names: 'global', holds: isTrue }],
  ['vis', { ...IS, names: 'local' }],
  ['visnot', { ...IS_NOT, names: 'local' }],
  ['tis', { ...IS, names: 'global' }],
  ['tisnot', { ...IS_NOT, names: 'global' }],
]);

export interface WhenResult {
  value: string;
  /** `keep` leaves the blank lines in, and `legacy` makes the block an `#if`. */
  mode?: 'keep' | 'legacy';
}

/** Reduces the pieces of a `#when::…` from the right, with no precedence. */
export function reduceWhen(
  pieces: readonly string[],
  read: (scope: VariableScope, name: string) => string,
): WhenResult {
  const waiting = [...pieces];
  const result: WhenResult = { value: waiting.pop() ?? '' };
  for (let word = waiting.pop(); word !== undefined; word = waiting.pop()) {
    if (word === 'keep' || word === 'legacy') {
      result.mode = word;
      continue;
    }
    const { isBinary, names, holds }: WhenOperator = WHEN_OPERATORS.get(word) ?? { holds: isTrue };
    const operand = isBinary ? (waiting.pop() ?? '') : result.value;
    const first = names ? read(names, names === 'global' ? TOGGLE_PREFIX + operand : operand) : operand;
    result.value = holds(first, result.value) ? '1' : '0';
  }
  return result;
}
