import {
  literalText,
  macrosIn,
  namedVariable,
  varies,
  type Macro,
  type MacroSyntax,
  type MacroTree,
  type VariableScope,
  type VariableUse,
} from '../../../../model/syntax/macro-tree';
import { BoundedCache } from '../../../bounded-cache';
import { parseMacros } from './parse';
import { isSimulated, MACROS } from './table';
import { ANGLE_NAMES, VARIABLE_NAME } from './tags';

const trees = new BoundedCache(parseMacros, 1_000_000);
const BARE_VARIABLE = new RegExp(`^[.$]${VARIABLE_NAME.source}$`);
const EXPANDABLE = new RegExp(String.raw`\{\{|\\[{}]|${ANGLE_NAMES.source}`, 'i');

/** The variable that a condition stands for, if it is only `.name` or `$name`. */
export function bareVariable(condition: string): { scope: VariableScope; name: string } | undefined {
  if (!BARE_VARIABLE.test(condition)) return undefined;
  return { scope: condition.startsWith('.') ? 'local' : 'global', name: condition.slice(1) };
}

function variablesOf(macro: Macro): VariableUse[] {
  const [condition] = macro.args;
  if (macro.name !== 'if' || !condition) return namedVariable(macro, MACROS);
  const variable = bareVariable(literalText(condition)?.replace(/^!\s*/, '') ?? '');
  const { to } = condition;
  return variable ? [{ ...variable, reads: true, sets: false, from: to - variable.name.length, to }] : [];
}

export const SILLYTAVERN_SYNTAX: MacroSyntax = {
  parse: (text) => trees.get(text),
  macros: MACROS,
  variablesOf,
};

export function needsExpanding(text: string): boolean {
  return EXPANDABLE.test(text);
}

/** It has no macro but the two names, so it comes to the same however often it is expanded. Most texts are like this. */
export function isSettled(text: string): boolean {
  return !/\{\{(?!(?:user|char)\}\})|\\[{}]/i.test(text);
}

function treeUnlessSettled(text: string): MacroTree {
  return isSettled(text) ? [] : trees.get(text);
}

export function mayVary(text: string): boolean {
  return varies(treeUnlessSettled(text), SILLYTAVERN_SYNTAX);
}

export function setsVariables(text: string): boolean {
  return Array.from(macrosIn(treeUnlessSettled(text))).some(({ name }) => MACROS.get(name)?.variable?.sets);
}

/** The opening tags of the macros that the test leaves as they are, though the app or an extension may not. */
export function tagsNotRun(text: string): string[] {
  return Array.from(macrosIn(treeUnlessSettled(text)))
    .filter(({ name, fault }) => !fault && !isSimulated(name))
    .map(({ open }) => text.slice(open.from, open.to));
}
