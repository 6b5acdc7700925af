import type { Macro, MacroPart, MacroTree } from '../../model/syntax/macro-tree';

/** Turns one text's macros into another app's. Each method gives nothing where there is no counterpart. */
export interface Rewriting {
  /** A node or a part, as it is written. */
  source(span: { from: number; to: number }): string;
  part(part: MacroPart | undefined): string | undefined;
  /** The macro under this name, with its arguments rewritten. */
  call(name: string, macro: Macro): string | undefined;
}

export type Counterpart = (macro: Macro, rewriting: Rewriting) => string | undefined;

/** Joins pieces, unless one of them is missing. */
export function joinedWhole(pieces: readonly (string | undefined)[], separator = ''): string | undefined {
  return pieces.includes(undefined) ? undefined : pieces.join(separator);
}

/** The macro that is all of a part, but for white space. */
export function loneMacro(part: MacroPart | undefined): Macro | undefined {
  const [node, ...others] =
    part?.nodes.filter((each) => each.kind === 'macro' || each.text.trim() !== '') ?? [];
  return node?.kind === 'macro' && others.length === 0 ? node : undefined;
}

export function rewriteTree(text: string, tree: MacroTree, counterpart: Counterpart): string | undefined {
  const nodes = (list: MacroTree): string | undefined =>
    joinedWhole(
      list.map((node) =>
        node.kind === 'text' ? node.text : node.fault ? undefined : counterpart(node, rewriting),
      ),
    );
  const rewriting: Rewriting = {
    source: ({ from, to }) => text.slice(from, to),
    part: (part) => nodes(part?.nodes ?? []),
    call(name, { args, body }) {
      const inside = joinedWhole([name, ...args.map((argument) => nodes(argument.nodes))], '::');
      return inside === undefined || body ? undefined : `{{${inside}}}`;
    },
  };
  return nodes(tree);
}
