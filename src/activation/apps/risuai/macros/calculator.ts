import type { VariableScope } from '../../../../model/syntax/macro-tree';

/** An operator that finds the stack empty gets `undefined`, and carries on with it. */
type Value = number | undefined;

interface Operator {
  /** A higher one binds tighter. */
  level: number;
  apply: (left: Value, right: Value) => Value;
}

const arithmetic = (level: number, apply: (left: number, right: number) => number | boolean): Operator => ({
  level,
  apply: (left, right) => Number(apply(left ?? NaN, right ?? NaN)),
});

const EQUALS: Operator = { level: 1, apply: (left, right) => Number(left === right) };
const AND: Operator = { level: 1, apply: (left, right) => left && right };
const OR: Operator = { level: 1, apply: (left, right) => left || right };
const NOT: Operator = { level: 5, apply: (_, right) => Number(!right) };

const OPERATORS = new Map<string, Operator>([
  ['!', NOT],
  ['^', arithmetic(4, (left, right) => left ** right)],
  ['*', arithmetic(3, (left, right) => left * right)],
  ['/', arithmetic(3, (left, right) => left / right)],
  ['%', arithmetic(3, (left, right) => left % right)],
  ['+', arithmetic(2, (left, right) => left + right)],
  ['-', arithmetic(2, (left, right) => left - right)],
  ['<', arithmetic(1, (left, right) => left < right)],
  ['>', arithmetic(1, (left, right) => left > right)],
  ['<=', arithmetic(1, (left, right) => left <= right)],
  ['>=', arithmetic(1, (left, right) => left >= right)],
  ['=', EQUALS],
  ['==', EQUALS],
  ['!=', { level: 1, apply: (left, right) => Number(left !== right) }],
  ['&', AND],
  ['&&', AND],
  ['|', OR],
  ['||', OR],
]);

/** A minus at the start, or after an operator, is an operand's sign. */
const AT_OPERATORS = /([<>=!]=|&&|\|\||[!^*/%+<>=&|]|(?<=[^-!^*/%+<>=&|])-)/;

/** `$name` is the chat's variable, and `@name` the user's. */
export const VARIABLE_IN_SUM = /([$@])(\w+)/g;

export function scopeOfSign(sign: string): VariableScope {
  return sign === '$' ? 'local' : 'global';
}

type Read = (scope: VariableScope, name: string) => string;

function withoutBrackets(sum: string, read: Read): Value {
  const pieces = sum
    .replace(VARIABLE_IN_SUM, (_, sign: string, name: string) =>
      String(parseFloat(read(scopeOfSign(sign), name)) || 0),
    )
    .replace(/null/gi, '0')
    .replace(/\s+/g, '')
    .split(AT_OPERATORS);
  const values: Value[] = [];
  const waiting: Operator[] = [];
  const applyDownTo = (level: number): void => {
    for (let top = waiting.at(-1); top && top.level >= level; top = waiting.at(-1)) {
      const right = values.pop();
      values.push(top.apply(values.pop(), right));
      waiting.pop();
    }
  };
  for (const piece of pieces) {
    const operator = OPERATORS.get(piece);
    if (operator) {
      if (operator !== NOT) applyDownTo(operator.level);
      waiting.push(operator);
    } else if (piece === '' || piece === '0') values.push(0);
    // Bug: a word, or a zero such as 0.0, is left out, so its operator takes some other value.
    else if (parseFloat(piece)) values.push(parseFloat(piece));
  }
  applyDownTo(0);
  return values.length === 0 ? 0 : values.at(-1);
}

/** Each bracket's result is pasted back as text, so `2(3)` is 23. With no answer, the tag stays as written. */
export function calculate(sum: string, read: Read): Value {
  const outer: string[] = [];
  let current = '';
  for (const piece of sum.split(/([()])/)) {
    if (piece === '(') {
      outer.push(current);
      current = '';
    } else if (piece === ')' && outer.length > 0) {
      current = `${outer.pop()}${withoutBrackets(current, read)}`;
    } else current += piece;
  }
  return withoutBrackets(outer.join('') + current, read);
}
