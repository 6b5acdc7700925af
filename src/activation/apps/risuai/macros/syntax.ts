import {
  literalText,
  macrosIn,
  namedVariable,
  type Macro,
  type MacroInfo,
  type MacroSyntax,
  type VariableUse,
} from '../../../../model/syntax/macro-tree';
import { m } from '../../../../model/words/message';
import { BLOCKS, ELSE_TAG } from './blocks';
import { scopeOfSign, VARIABLE_IN_SUM } from './calculator';
import { parse } from './parse';
import { TAGS, UNSIMULATED_TAGS } from './tags';
import { TOGGLE_PREFIX, WHEN_OPERATORS } from './when';

const MACROS = new Map<string, MacroInfo>([
  ...Array.from(TAGS, ([name, tag]) => [name, { varies: false, ...tag }] as const),
  ...BLOCKS,
  [
    ':else',
    {
      example: ELSE_TAG,
      help: m('Starts the other branch of a #when. If that has several lines, it needs one to itself.'),
      varies: false,
    },
  ],
  ['slot', { example: '{{slot::item}}', help: m('The present item of an #each.'), varies: false }],
]);

const READ = { reads: true, sets: false };

function variablesInSum({ args: [sum] }: Macro): VariableUse[] {
  return (sum?.nodes ?? []).flatMap((node) => {
    if (node.kind !== 'text') return [];
    return Array.from(node.text.matchAll(VARIABLE_IN_SUM)).flatMap(
      ({ 1: sign = '', 2: name = '', index }) => {
        const from = node.from + index + 1;
        const to = from + name.length;
        const runsIntoMacro = to === node.to && to !== sum?.to;
        return runsIntoMacro ? [] : [{ ...READ, scope: scopeOfSign(sign), name, from, to }];
      },
    );
  });
}

/** Goes through the pieces from the right, as the app does. */
function variablesInWhen({ args }: Macro): VariableUse[] {
  const uses: VariableUse[] = [];
  const waiting = [...args];
  let last = waiting.pop();
  for (let word = waiting.pop(); word; word = waiting.pop()) {
    const operator = WHEN_OPERATORS.get(literalText(word) ?? '');
    const operand = operator?.isBinary ? waiting.pop() : last;
    const name = operand && literalText(operand);
    if (operator?.names && operand && name) {
      const impliedPrefix = operator.names === 'global' ? TOGGLE_PREFIX : undefined;
      const { from, to } = operand;
      uses.unshift({
        ...READ,
        scope: operator.names,
        name: (impliedPrefix ?? '') + name,
        from,
        to,
        impliedPrefix,
      });
    }
    last = undefined;
  }
  return uses;
}

export const RISUAI_SYNTAX: MacroSyntax = {
  parse,
  macros: MACROS,
  // One with no name gets it from other macros.
  mayHave: (name) => name === '' || UNSIMULATED_TAGS.has(name),
  variablesOf(macro) {
    if (macro.name === '?' || macro.name === 'calc') return variablesInSum(macro);
    return macro.name === '#when' ? variablesInWhen(macro) : namedVariable(macro, MACROS);
  },
};

/** The opening tags that the test leaves as they are, though the app may not. */
export function tagsNotRun(text: string): string[] {
  if (!text.includes('{{')) return [];
  return Array.from(macrosIn(parse(text)))
    .filter(({ name, fault }) => !fault && name !== '' && name !== '//' && !MACROS.has(name))
    .map(({ open }) => text.slice(open.from, open.to));
}
