import {
  macrosIn,
  type Macro,
  type MacroInfo,
  type MacroNode,
  type MacroSyntax,
  type MacroTree,
} from '../../model/syntax/macro-tree';

/** Of three opening braces, the last two open the macro. */
const SIGNS = /\{\{(?!\{)|\}\}|<(?:user|char|bot)>/gi;
const HEAD = /^(?:(\/\/)|([^:]*)(?:::?)?)/;

function tag(text: string, from: number, to: number, nodes: readonly MacroNode[]): Macro {
  const [first] = nodes;
  const lead = first?.kind === 'text' ? first.text : '';
  const [head = '', slashes, word = ''] = HEAD.exec(lead) ?? [];
  const start = from + 2 + head.length;
  const rest = [...plain(text, start, from + 2 + lead.length), ...nodes.slice(lead ? 1 : 0)];
  const args = head === word && rest.length === 0 ? [] : [{ from: start, to: to - 2, nodes: rest }];
  return { kind: 'macro', from, to, open: { from, to }, name: slashes ?? word.toLowerCase(), args };
}

function plain(text: string, from: number, to: number): MacroNode[] {
  return from < to ? [{ kind: 'text', from, to, text: text.slice(from, to) }] : [];
}

function parse(text: string, hasAngleNames: boolean): MacroTree {
  const root = { from: 0, nodes: [] as MacroNode[] };
  const open: (typeof root)[] = [];
  let done = 0;
  for (const { 0: sign, index: from } of text.matchAll(SIGNS)) {
    const top = open.at(-1) ?? root;
    if (sign === '}}' ? top === root : sign !== '{{' && !hasAngleNames) continue;
    top.nodes.push(...plain(text, done, from));
    const to = (done = from + sign.length);
    if (sign === '{{') open.push({ from, nodes: [] });
    else if (sign === '}}') {
      open.pop();
      (open.at(-1) ?? root).nodes.push(tag(text, top.from, to, top.nodes));
    } else {
      const name = /user/i.test(sign) ? 'user' : 'char';
      top.nodes.push({ kind: 'macro', from, to, open: { from, to }, name, args: [] });
    }
  }
  const unclosed = open.flatMap(({ from, nodes }): MacroNode[] => [
    {
      kind: 'macro',
      from,
      to: from + 2,
      open: { from, to: from + 2 },
      name: '',
      args: [],
      fault: 'unclosed-tag',
    },
    ...nodes,
  ]);
  return [...root.nodes, ...unclosed, ...plain(text, done, text.length)];
}

/** The syntax of an app with no blocks and no variables: `{{name}}` or `{{name:argument}}`, in any letter case. */
export function flatSyntax(
  macros: Record<string, MacroInfo>,
  { hasAngleNames = false }: { hasAngleNames?: boolean } = {},
): MacroSyntax {
  return {
    parse: (text) => parse(text, hasAngleNames),
    macros: new Map(Object.entries(macros)),
    variablesOf: () => [],
  };
}

/** Of an app that runs none. What looks like one is still found, so that the author can be told. */
export const NO_MACROS = flatSyntax({});

/**
 * Puts in place of each macro what `resolve` makes of it and its argument, inner ones first. One that it does not
 * know stays as written, and what it gives is not looked through again.
 */
export function fillMacros(
  text: string,
  syntax: MacroSyntax,
  resolve: (name: string, argument: string | undefined) => string | undefined,
): string {
  const tree = syntax.parse(text);
  const results = new Map<Macro, string>();
  const joined = (nodes: MacroTree): string =>
    nodes.reduce((sum, node) => sum + (node.kind === 'text' ? node.text : results.get(node)), '');
  for (const macro of Array.from(macrosIn(tree)).sort((a, b) => a.to - b.to)) {
    const [part] = macro.args;
    const argument = part && joined(part.nodes);
    const asWritten = part
      ? `${text.slice(macro.from, part.from)}${argument}}}`
      : text.slice(macro.from, macro.to);
    results.set(macro, resolve(macro.name, argument) ?? asWritten);
  }
  return joined(tree);
}
