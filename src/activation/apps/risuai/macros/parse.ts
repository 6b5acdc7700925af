import type {
  Macro,
  MacroNode,
  MacroPart,
  MacroTree,
  PlainText,
  SourceSpan,
} from '../../../../model/syntax/macro-tree';
import { blockOpenedBy, BLOCKS, closesBlock, opensWhileHeld } from './blocks';
import { separatorOf, tagName } from './tags';

/** Something that has been opened, with the nodes read in it so far. */
interface Frame {
  from: number;
  nodes: MacroNode[];
  /** A block's opening tag. Without one, the frame is the inside of a tag. */
  opener?: Macro;
  /** It lies in a block whose body never runs. */
  isVerbatim?: boolean;
}

class Parser {
  private readonly root: Frame = { from: 0, nodes: [] };
  private readonly open: Frame[] = [];
  /** How far the text has been turned into nodes. */
  private done = 0;

  constructor(private readonly source: string) {}

  parse(): MacroTree {
    for (const { 0: sign, index: from } of this.source.matchAll(/\{\{|\}\}|<(?:user|char|bot)>/gi)) {
      const { top } = this;
      if (sign === '}}' && (top === this.root || top.opener)) continue;
      this.takeText(from);
      const to = (this.done = from + sign.length);
      if (sign === '{{') this.open.push({ from, nodes: [], isVerbatim: top.isVerbatim });
      else if (sign === '}}') this.endTag(top, to);
      else top.nodes.push(bareTag(tagName(sign.slice(1, -1)), { from, to }));
    }
    this.takeText(this.source.length);
    return this.withUnclosed();
  }

  private get top(): Frame {
    return this.open.at(-1) ?? this.root;
  }

  private text(from: number, to: number): PlainText[] {
    return from < to ? [{ kind: 'text', from, to, text: this.source.slice(from, to) }] : [];
  }

  private takeText(to: number): void {
    this.top.nodes.push(...this.text(this.done, to));
  }

  private endTag({ from, nodes }: Frame, to: number): void {
    this.open.pop();
    const { top } = this;
    const lead = nodes[0]?.kind === 'text' ? nodes[0].text : '';
    const block = blockOpenedBy(lead);
    const tag = this.tag({ from: from + 2, to: to - 2, nodes }, lead, block);
    if (block || (top.isVerbatim && opensWhileHeld(lead))) {
      const isVerbatim = top.isVerbatim || BLOCKS.get(tag.name)?.isVerbatim;
      this.open.push({ from, nodes: [], opener: tag, isVerbatim });
    } else if (closesBlock(lead) && top.opener) {
      this.open.pop();
      this.top.nodes.push(this.block(top, top.opener, tag.open));
    } else if (closesBlock(lead)) top.nodes.push({ ...tag, fault: 'stray-close' });
    else top.nodes.push(lead === ':else' ? { ...bareTag(':else', tag.open), fault: 'stray-else' } : tag);
  }

  /** `lead` is the text that the inside starts with, up to its first macro. */
  private tag(inside: MacroPart, lead: string, block: string | undefined): Macro {
    const span = { from: inside.from - 2, to: inside.to + 2 };
    const after = (length: number): MacroPart => ({
      from: inside.from + length,
      to: inside.to,
      nodes: [...this.text(inside.from + length, inside.from + lead.length), ...inside.nodes.slice(1)],
    });
    if (lead.startsWith('#when::')) return bareTag('#when', span, this.split(after('#when::'.length), '::'));
    const word = block ?? /^(?:\?(?= )|\/\/|[#/][^\s:]*)/.exec(lead)?.[0];
    if (word !== undefined) {
      const rest = after(word.length + Number(lead[word.length] === ' '));
      return bareTag(word, span, rest.nodes.length > 0 ? [rest] : []);
    }
    const withColon = inside.nodes.find((node) => node.kind === 'text' && node.text.includes(':'));
    const pieces = this.split(inside, withColon?.kind === 'text' ? separatorOf(withColon.text) : ':');
    const [first, ...others] = pieces[0]?.nodes ?? [];
    // A name that other macros work out is unknown until it runs, and counts as the first argument.
    return first?.kind === 'text' && others.length === 0
      ? bareTag(tagName(first.text), span, pieces.slice(1))
      : bareTag('', span, pieces);
  }

  private split(whole: MacroPart, separator: string): MacroPart[] {
    const parts: MacroPart[] = [];
    let part = { from: whole.from, nodes: [] as MacroNode[] };
    for (const node of whole.nodes) {
      if (node.kind === 'macro') {
        part.nodes.push(node);
        continue;
      }
      let from = node.from;
      for (const piece of node.text.split(separator).slice(0, -1)) {
        const to = from + piece.length;
        parts.push({ from: part.from, to, nodes: [...part.nodes, ...this.text(from, to)] });
        from = to + separator.length;
        part = { from, nodes: [] };
      }
      part.nodes.push(...this.text(from, node.to));
    }
    return [...parts, { ...part, to: whole.to }];
  }

  private block({ nodes, isVerbatim }: Frame, opener: Macro, close: SourceSpan): Macro {
    const body = {
      from: opener.to,
      to: close.from,
      nodes: isVerbatim ? this.text(opener.to, close.from) : nodes,
    };
    const whole = { ...opener, to: close.to, body, close };
    const elseAt = opener.name === '#when' && !isVerbatim ? nodes.findIndex(this.divides(body)) : -1;
    const elseTag = nodes[elseAt];
    if (!elseTag) return whole;
    return {
      ...whole,
      body: { from: body.from, to: elseTag.from, nodes: nodes.slice(0, elseAt) },
      elseTag: { from: elseTag.from, to: elseTag.to },
      elseBody: { from: elseTag.to, to: body.to, nodes: nodes.slice(elseAt + 1) },
    };
  }

  /** In a body of several lines, an else counts only on a line of its own. */
  private divides({ nodes }: MacroPart): (node: MacroNode, at: number) => boolean {
    const isOneLine = !nodes.some((node) => node.kind === 'text' && node.text.includes('\n'));
    const edge = (at: number, blankSide: RegExp, isOutermost: boolean): boolean => {
      const node = nodes[at];
      if (node?.kind !== 'text') return !node;
      return blankSide.test(node.text) || (isOutermost && node.text.trim() === '');
    };
    return (node, at) =>
      node.kind === 'macro' &&
      node.fault === 'stray-else' &&
      (isOneLine ||
        (edge(at - 1, /\n[^\S\n]*$/, at === 1) && edge(at + 1, /^[^\S\n]*\n/, at === nodes.length - 2)));
  }

  /** An unclosed block takes in the rest of the text. What follows an unclosed `{{` stands beside it. */
  private withUnclosed(): MacroTree {
    const to = this.source.length;
    let holder = this.root.nodes;
    for (const { from, nodes, opener } of this.open) {
      if (opener) {
        holder.push({ ...opener, to, body: { from: opener.to, to, nodes }, fault: 'unclosed-block' });
        holder = nodes;
      } else {
        holder.push({ ...bareTag('', { from, to: from + 2 }), fault: 'unclosed-tag' });
        for (const node of nodes) holder.push(node);
      }
    }
    return this.root.nodes;
  }
}

function bareTag(name: string, span: SourceSpan, args: readonly MacroPart[] = []): Macro {
  return { kind: 'macro', name, args, open: span, ...span };
}

export function parse(source: string): MacroTree {
  return new Parser(source).parse();
}
