import { flattened } from '../../risuai/macros/blocks';
import { RISUAI_SYNTAX } from '../../risuai/macros/syntax';
import { TOGGLE_PREFIX } from '../../risuai/macros/when';
import { bareVariable } from './syntax';
import { literalText, type Macro, type MacroPart } from '../../../../model/syntax/macro-tree';
import {
  joinedWhole,
  loneMacro,
  rewriteTree,
  type Counterpart,
  type Rewriting,
} from '../../../macros/rewriter';

/** SillyTavern compares only variables, so a roll is kept in this one first. */
const ROLL_VARIABLE = 'lastRoll';

const OPERATORS = new Map(
  Object.entries({
    equal: '==',
    notequal: '!=',
    greater: '>',
    less: '<',
    greaterequal: '>=',
    lessequal: '<=',
    is: '==',
    isnot: '!=',
    '=': '==',
    '==': '==',
    '!=': '!=',
    '>': '>',
    '<': '<',
    '>=': '>=',
    '<=': '<=',
  }),
);

/** The left side of a comparison: a variable's shorthand, after what must run to fill it. */
interface Operand {
  variable: string;
  before?: string;
}

function named(variable: string): Operand | undefined {
  return bareVariable(variable) && { variable };
}

function operandOf(macro: Macro | undefined, rewriting: Rewriting): Operand | undefined {
  if (!macro) return undefined;
  const [use] = RISUAI_SYNTAX.variablesOf(macro);
  if (use && macro.name.startsWith('get')) return named((use.scope === 'local' ? '.' : '$') + use.name);
  const roll = ['roll', 'dice', 'randint'].includes(macro.name) ? counterpart(macro, rewriting) : undefined;
  return roll === undefined
    ? undefined
    : { variable: `.${ROLL_VARIABLE}`, before: `{{.${ROLL_VARIABLE} = ${roll}}}` };
}

function comparison(
  left: Operand | undefined,
  word: string | undefined,
  right: string | undefined,
): string | undefined {
  const operator = OPERATORS.get(word ?? '');
  if (!left || !operator || right === undefined) return undefined;
  return `${left.before ?? ''}{{${left.variable} ${operator} ${right}}}`;
}

/** RisuAI takes only 1 and `true` for true. A toggle is never the latter. */
function isTrue(operand: Operand | undefined): string | undefined {
  const [isOne, isWord] = ['1', 'true'].map((value) => comparison(operand, '==', value));
  if (!operand || operand.variable.startsWith(`$${TOGGLE_PREFIX}`)) return isOne;
  return `{{if ${isOne}}}true{{else}}${isWord}{{/if}}`;
}

const negated = (test: string | undefined): string | undefined =>
  test && (test.startsWith('!') ? test.slice(1) : `!${test}`);

/** Only a sum that compares one thing with a number. */
function sum({ args: [part] }: Macro, rewriting: Rewriting): string | undefined {
  const [macro, ...others] = part?.nodes.filter((node) => node.kind === 'macro') ?? [];
  const shape = part?.nodes.map((node) => (node.kind === 'text' ? node.text : '#')).join('') ?? '';
  const [, left, operator, number] = /^\s*(#|[$@]\w+)\s*([<>=!]=?)\s*(-?[\d.]+)\s*$/.exec(shape) ?? [];
  if (left === undefined || others.length > 0) return undefined;
  const operand = macro ? operandOf(macro, rewriting) : named(left.replace('$', '.').replace('@', '$'));
  return comparison(operand, operator, number);
}

function test(part: MacroPart | undefined, rewriting: Rewriting): string | undefined {
  const literal = part && literalText(part)?.trim();
  if (literal === '0' || literal === '1') return literal;
  const macro = loneMacro(part);
  if (!macro) return undefined;
  const [left, right] = macro.args;
  if (macro.name === '?' || macro.name === 'calc') return sum(macro, rewriting);
  if (macro.name === 'not') return negated(test(left, rewriting));
  if (OPERATORS.has(macro.name))
    return comparison(operandOf(loneMacro(left), rewriting), macro.name, rewriting.part(right));
  return macro.name.startsWith('get') ? isTrue(operandOf(macro, rewriting)) : undefined;
}

/** The pieces of a `#when::…`, where they make one test. */
function whenTest(pieces: readonly MacroPart[], rewriting: Rewriting): string | undefined {
  const [first = '', second = ''] = pieces.map(literalText);
  const variable = (word: string, name: string): Operand | undefined =>
    named(word.startsWith('v') ? `.${name}` : `$${TOGGLE_PREFIX}${name}`);
  if (pieces.length === 1) return test(pieces[0], rewriting);
  if (first === 'not') return negated(whenTest(pieces.slice(1), rewriting));
  if (pieces.length === 2)
    return first === 'var' || first === 'toggle' ? isTrue(variable(first, second)) : undefined;
  if (pieces.length > 3) return undefined;
  const value = rewriting.part(pieces[2]);
  return /^[vt]is(?:not)?$/.test(second)
    ? comparison(variable(second, first), second.slice(1), value)
    : comparison(operandOf(loneMacro(pieces[0]), rewriting), second, value);
}

/** What RisuAI makes of a branch's white space. */
function shaped(branch: string, block: string, hasLines: boolean): string {
  if (block === '#if') return flattened(branch);
  return block === '#when' && hasLines ? branch.replace(/^\s*\n|(?<!\s)\s*\n\s*$/g, '') : branch;
}

const conditional: Counterpart = (macro, rewriting) => {
  const { name, args, body, elseBody } = macro;
  const condition = whenTest(args, rewriting);
  const written = [body, elseBody].flatMap((part) => (part ? [rewriting.part(part)] : []));
  if (condition === undefined || written.includes(undefined)) return undefined;
  const hasLines = rewriting.source(macro).includes('\n');
  const branches = written.map((branch = '') => shaped(branch, name, hasLines));
  // With the flag #, SillyTavern leaves a branch's white space alone.
  if (branches.some((branch) => branch !== branch.trim()))
    return `{{#if ${condition}}}${branches.join('{{else}}')}{{/if}}`;
  const gap = hasLines ? '\n' : '';
  return [`{{if ${condition}}}`, branches.join(`${gap}{{else}}${gap}`), '{{/if}}'].join(gap);
};

const note: Counterpart = ({ args }, rewriting) =>
  joinedWhole([
    '{{// ',
    joinedWhole(
      args.map((part) => rewriting.part(part)),
      ':',
    )?.trim(),
    '}}',
  ]);

const COUNTERPARTS = new Map(
  Object.entries<Counterpart>({
    '#if': conditional,
    '#if_pure': conditional,
    '#when': conditional,
    comment: note,
    blank: () => '{{noop}}',
    br: () => '{{newline}}',
    dice: (macro, rewriting) => rewriting.call('roll', macro),
    randint({ args }) {
      const [low = NaN, high = NaN] = args.map((part) => Number(literalText(part)));
      if (!Number.isInteger(low) || !Number.isInteger(high) || high < low) return undefined;
      return `{{roll::1d${high - low + 1}${low === 1 ? '' : `${low > 1 ? '+' : ''}${low - 1}`}}}`;
    },
  }),
);

function counterpart(macro: Macro, rewriting: Rewriting): string | undefined {
  const { name } = macro;
  const known = COUNTERPARTS.get(name);
  if (known) return known(macro, rewriting);
  // RisuAI prints it in an entry, and SillyTavern would run it.
  if (RISUAI_SYNTAX.macros.get(name)?.variable?.sets) return undefined;
  return RISUAI_SYNTAX.macros.has(name) ? rewriting.call(name, macro) : rewriting.source(macro);
}

/** RisuAI's macros in SillyTavern's syntax. It is a proposal until both apps have run it. */
export function fromRisuAi(text: string): string | undefined {
  return text.includes(ROLL_VARIABLE) ? undefined : rewriteTree(text, RISUAI_SYNTAX.parse(text), counterpart);
}
