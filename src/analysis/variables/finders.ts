import { TOGGLE_PREFIX } from '../../activation/apps/risuai/macros/when';
import { syntaxOf } from '../../activation/apps/syntaxes';
import type { ScriptDialect } from '../../activation/script-dialect';
import type { AppId } from '../../model/chat';
import { macrosIn, type Macro, type VariableScope, type VariableUse } from '../../model/syntax/macro-tree';

/** Finds where one kind of text names variables, from left to right. */
export type Finder = (text: string) => VariableUse[];

/** The name in a use that sets a variable whose name is worked out as it runs, and so could be any. */
export const ANY_NAME = '';

const SETS = { reads: false, sets: true };

export function inMacros(app: AppId): Finder {
  const syntax = syntaxOf(app);
  function usesOf(macro: Macro): VariableUse[] {
    const named = syntax.variablesOf(macro);
    const access = syntax.macros.get(macro.name)?.variable;
    const isComputed = named.length === 0 && access?.sets && !macro.fault;
    return isComputed ? [{ ...access, name: ANY_NAME, from: macro.from, to: macro.from }] : named;
  }
  return (text) =>
    Array.from(macrosIn(text.includes('{{') ? syntax.parse(text) : []))
      .flatMap(usesOf)
      .sort((a, b) => a.from - b.from);
}

/** What the app fills in, as the `$1` of `{{? $1+1}}`, is no variable's name. */
export function inReplacement({ app, filledIn }: ScriptDialect): Finder {
  const find = inMacros(app);
  return (text) =>
    find(text).flatMap((use) => {
      if (!filledIn.test(text.slice(use.from - 1, use.to))) return use;
      return use.sets ? { ...use, name: ANY_NAME } : [];
    });
}

function inLines(scope: VariableScope, impliedPrefix = ''): Finder {
  return (text) =>
    Array.from(text.matchAll(/(?<=^|\n)[^=\n]+(?==)/g), ({ 0: name, index: from }) => ({
      ...SETS,
      scope,
      name: impliedPrefix + name,
      impliedPrefix,
      from,
      to: from + name.length,
    }));
}

export const inDefaultVariables = inLines('local');
export const inToggles = inLines('global', TOGGLE_PREFIX);

/** The whole text is a name, as that of a starting value. */
export function asName(scope: VariableScope): Finder {
  return (name) => [{ ...SETS, scope, name, from: 0, to: name.length }];
}
