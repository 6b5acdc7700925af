import type { Macro } from '../../../../model/syntax/macro-tree';
import { m } from '../../../../model/words/message';
import { HOLE, ON_PURPOSE, shapeOf, type ConditionTrap } from '../../../macros/condition-trap';
import { bareVariable } from './syntax';
import { canonicalName, MACROS } from './table';

const COMPARISON =
  /^(?:([.$][a-zA-Z][\w-]*)|\{\{(?:([.$][a-zA-Z][\w-]*)|get(global)?var::([a-zA-Z][\w-]*))\}\})\s*([<>]=?|[=!]=)\s*([^\s"'&|.$][^\s&|]*)$/;

export function conditionTrap(
  { name, args: [part] }: Macro,
  content: string,
  tag: string,
): ConditionTrap | undefined {
  if (name !== 'if' || !part) return undefined;
  const shape = shapeOf(part).replace(/^!\s*/, '');
  const isRead = shape.includes(HOLE)
    ? !/[<>=&|]/.test(shape)
    : ON_PURPOSE.test(shape) || bareVariable(shape) !== undefined || MACROS.has(canonicalName(shape));
  if (isRead || shape === '') return undefined;
  const written = content.slice(part.from, part.to);
  const isNegated = written.startsWith('!');
  const [, bare, braced, global, variable, operator, value] =
    COMPARISON.exec(written.replace(/^!\s*/, '')) ?? [];
  const left = bare ?? braced ?? `${global ? '$' : '.'}${variable}`;
  return {
    message: m(
      '{isNegated, select, true {“{tag}” is never true.} other {“{tag}” is always true.}} SillyTavern has no operators in a condition, and takes any text for true.',
      { isNegated, tag },
    ),
    mended: operator ? [part, `${isNegated ? '!' : ''}{{${left} ${operator} ${value}}}`] : undefined,
  };
}
