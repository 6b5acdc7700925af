import { bareVariable, SILLYTAVERN_SYNTAX } from '../../sillytavern/macros/syntax';
import {
  literalText,
  type Macro,
  type MacroPart,
  type VariableScope,
} from '../../../../model/syntax/macro-tree';
import {
  joinedWhole,
  loneMacro,
  rewriteTree,
  type Counterpart,
  type Rewriting,
} from '../../../macros/rewriter';

const reading = (scope: VariableScope, name: string): string =>
  `{{${scope === 'local' ? 'getvar' : 'getglobalvar'}::${name}}}`;

/** 1 unless the value is one that SillyTavern takes for false, or is RisuAI's word for a missing one. */
const isTruthy = (value: string): string =>
  `{{not::{{contains::||0|false|off|null|::|{{lower::${value}}}|}}}}`;

/** For a shorthand such as `{{.hp > 5}}`. */
function comparison({ name, args: [variable, value] }: Macro, rewriting: Rewriting): string | undefined {
  const [, sign, operator] = /^([.$])([<>]=?|[=!]=)$/.exec(name) ?? [];
  const other = rewriting.part(value);
  if (!operator || !variable || other === undefined) return undefined;
  const read = reading(sign === '.' ? 'local' : 'global', rewriting.source(variable));
  if (operator === '==') return `{{equal::${read}::${other}}}`;
  return operator === '!=' ? `{{notequal::${read}::${other}}}` : `{{? ${read}${operator}${other}}}`;
}

/** A text that comes to 1 or 0. */
function condition(part: MacroPart, rewriting: Rewriting): string | undefined {
  const [first, ...others] = part.nodes;
  if (first?.kind === 'text' && first.text.startsWith('!')) {
    const test = condition(
      { ...part, nodes: [{ ...first, text: first.text.slice(1) }, ...others] },
      rewriting,
    );
    return test && `{{not::${test}}}`;
  }
  const variable = bareVariable(literalText(part)?.trim() ?? '');
  if (variable) return isTruthy(reading(variable.scope, variable.name));
  const macro = loneMacro(part);
  if (!macro) return undefined;
  const value = comparison(macro, rewriting);
  if (value !== undefined) return value;
  const text = counterpart(macro, rewriting);
  return text && isTruthy(text);
}

/** SillyTavern takes the first line's indent off every line of a branch, and trims it. */
function tidied(text: string): string {
  const indent = /^[ \t]*(?=\S)/m.exec(text)?.[0].length ?? 0;
  return text.replace(new RegExp(`^[ \\t]{0,${indent}}`, 'gm'), '').trim();
}

/** Always a `#when`, since an `#if` has no else and drops indents. */
const conditional: Counterpart = ({ args: [test], body, elseBody }, rewriting) => {
  const branches = [body, elseBody].flatMap((part) => (part ? [rewriting.part(part)] : []));
  const opener = test && condition(test, rewriting);
  if (opener === undefined || branches.includes(undefined)) return undefined;
  const [then = '', otherwise] = branches.map((branch = '') => tidied(branch));
  const pieces = [
    `{{#when ${opener}}}`,
    then,
    ...(otherwise === undefined ? [] : ['{{:else}}', otherwise]),
    '{{/when}}',
  ];
  return pieces.join(pieces.some((piece) => piece.includes('\n')) ? '\n' : '');
};

const choice: Counterpart = (macro, rewriting) => {
  const [list, ...others] = macro.args.map(literalText);
  if (list === undefined || others.length > 0) return rewriting.call(macro.name, macro);
  const options = list.split(/(?<!\\),/).map((option) => option.trim().replaceAll('\\,', ','));
  return `{{${[macro.name, ...options].join('::')}}}`;
};

const COUNTERPARTS = new Map(
  Object.entries<Counterpart>({
    if: conditional,
    random: choice,
    pick: choice,
    roll({ args: [formula] }, rewriting) {
      const [, dice, bonus] =
        /^(\d*d?\d+)([+-]\d+)?$/.exec(rewriting.part(formula)?.toLowerCase() ?? '') ?? [];
      return dice && (bonus ? `{{? {{roll::${dice}}}${bonus}}}` : `{{roll::${dice}}}`);
    },
    '//': ({ args: [note], body }, rewriting) =>
      joinedWhole(['{{comment::', rewriting.part(body ?? note), '}}']),
    noop: () => '{{blank}}',
    space: ({ args }) => (args.length === 0 ? ' ' : undefined),
    group: () => '{{char}}',
    notchar: () => '{{user}}',
    isodate: () => '{{date::YYYY-MM-DD}}',
    isotime: () => '{{time::HH:mm}}',
    weekday: () => '{{date::dddd}}',
  }),
);

function counterpart(macro: Macro, rewriting: Rewriting): string | undefined {
  const { name } = macro;
  const known = COUNTERPARTS.get(name);
  if (known) return known(macro, rewriting);
  return SILLYTAVERN_SYNTAX.macros.has(name) ? rewriting.call(name, macro) : rewriting.source(macro);
}

/** SillyTavern's macros in RisuAI's syntax. It is a proposal until both apps have run it. */
export function fromSillyTavern(text: string): string | undefined {
  const rewritten = rewriteTree(text, SILLYTAVERN_SYNTAX.parse(text), counterpart);
  return rewritten?.replace(/(?<![\r\n])[\r\n]*\{\{trim\}\}[\r\n]*/g, '');
}
