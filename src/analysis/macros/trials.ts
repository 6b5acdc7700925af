import { syntaxOf } from '../../activation/apps/syntaxes';
import { TOGGLE_PREFIX } from '../../activation/apps/risuai/macros/when';
import { rollsForTurn } from '../../activation/rolls';
import type { AppId } from '../../model/chat';
import { literalText, macrosIn, type Macro, type VariableScope } from '../../model/syntax/macro-tree';
import { macrosOf, openingTag } from './unrun-macros';

interface TrialValue {
  scope: VariableScope;
  name: string;
  value: string;
}

/** What both apps are given. A variable that is not listed is not set. */
export interface Trial {
  values: TrialValue[];
  /** What every draw gives, if the text has any. */
  roll?: number;
}

const MOST_TRIALS = 60;
const CHANCE = new Set(['random', 'pick', 'roll', 'rollp', 'dice', 'randint']);

function numbersIn(tag: string): number[] {
  return (tag.match(/-?\d+(?:\.\d+)?/g) ?? []).map(Number);
}

function withInner(macro: Macro): Macro[] {
  return [macro, ...macro.args.flatMap(({ nodes }) => Array.from(macrosIn(nodes)))];
}

/** Each side of every number in a tag. With no number in it, the words that it may compare a variable with. */
function valuesToTry(text: string, macro: Macro): string[] {
  const numbers = numbersIn(openingTag(text, macro));
  if (numbers.length > 0) return numbers.flatMap((number) => [number - 1, number, number + 1]).map(String);
  const compared = withInner(macro).flatMap(({ args }) => args.slice(1).slice(-1));
  return [...compared.flatMap((part) => literalText(part) ?? []), 'true', 'other'];
}

/** The two ends, the middle, and each side of every chance that two numbers of one tag can state. */
function rollsToTry(text: string, macros: readonly Macro[]): (number | undefined)[] {
  const withChance = macros.filter((macro) => withInner(macro).some(({ name }) => CHANCE.has(name)));
  if (withChance.length === 0) return [undefined];
  const edges = withChance.flatMap((macro) => {
    const numbers = numbersIn(openingTag(text, macro));
    const sides = Math.max(...numbers);
    return numbers.flatMap((number) => [-1.5, -0.5, 0.5].map((offset) => (number + offset) / sides));
  });
  return Array.from(new Set([0, 0.3, 0.5, 0.7, 0.999, ...edges.filter((roll) => roll > 0 && roll < 1)]));
}

/** Values and rolls that take a text down each of its branches: every combination, or a spread of them if they are many. */
export function trialsFor(text: string, app: AppId): Trial[] {
  const macros = macrosOf(text, app);
  const variables = new Map<string, { scope: VariableScope; name: string; values: Set<string> }>();
  for (const macro of macros) {
    for (const { scope, name } of withInner(macro).flatMap((inner) => syntaxOf(app).variablesOf(inner))) {
      const known = variables.get(scope + name) ?? { scope, name, values: new Set(['0', '1']) };
      variables.set(scope + name, known);
      const values = macro.body ? valuesToTry(text, macro) : ['7'];
      for (const value of values)
        if (value !== 'true' || !name.startsWith(TOGGLE_PREFIX)) known.values.add(value);
    }
  }
  const rolls = rollsToTry(text, macros);
  const sizes = [rolls.length, ...Array.from(variables.values(), ({ values }) => values.size)];
  const combinations = sizes.reduce((product, size) => product * size, 1);
  return Array.from(
    { length: Math.min(combinations, Math.max(MOST_TRIALS, 2 * Math.max(...sizes))) },
    (_, trial) => {
      const draw = rollsForTurn({ kind: 'seeded', seed: 1 }, trial);
      let rest = trial;
      const choose = <Item>(items: readonly Item[], subject: string): Item | undefined => {
        if (combinations > MOST_TRIALS)
          return items[trial < items.length ? trial : Math.floor(draw(subject) * items.length)];
        const item = items[rest % items.length];
        rest = Math.floor(rest / items.length);
        return item;
      };
      return {
        roll: choose(rolls, ''),
        values: Array.from(variables.values(), ({ scope, name, values }) => ({
          scope,
          name,
          value: choose([...values], scope + name) ?? '',
        })),
      };
    },
  );
}
