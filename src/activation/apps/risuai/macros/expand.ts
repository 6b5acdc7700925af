import type { Macro, MacroTree, SourceSpan, VariableScope } from '../../../../model/syntax/macro-tree';
import { BoundedCache } from '../../../bounded-cache';
import { expandAngleNames, mayHoldMacro } from '../../../macros/simple';
import { recordExpansion, type Expansion, type ExpansionRecorder } from '../../../macros/expansion';
import { MacroLimit } from '../../../macros/limits';
import { blockOpenedBy, BLOCKS, closesBlock, opensWhileHeld, type OpenBlock } from './blocks';
import { parse } from './parse';
import type { Scene, TagCall } from './tag';
import { separatorOf, tagName, TAGS } from './tags';
import { isTrue } from './when';

/** All that one text's tags can reach. */
export interface Surroundings extends Pick<TagCall, 'set' | 'draw' | 'sharedDraw'> {
  scene: Scene;
  variable(scope: VariableScope, name: string): string | undefined;
}

/** A tag or a block that is open, with the text that it has gathered. */
interface Frame {
  text: string;
  block?: OpenBlock;
  onClose?: (tookElse: boolean | undefined) => void;
}

/** Takes the place of a block that is opened in a held body. */
const INNER_HELD: OpenBlock = { isHeld: true, close: (text) => ({ text }) };

const parsed = new BoundedCache((text) => {
  const source = expandAngleNames(text, '{{user}}', '{{char}}');
  return { source, tree: parse(source) };
});

/**
 * Goes through one text's tree from left to right. What is open is kept on a stack of its own, because a false
 * condition changes which closing tag ends its block.
 */
class Run {
  private readonly root: Frame = { text: '' };
  private readonly open: Frame[] = [];
  private heldBlocks = 0;
  private returned?: string;
  private readonly call: Omit<TagCall, 'inside'>;

  constructor(
    surroundings: Surroundings,
    private readonly recorder: ExpansionRecorder,
  ) {
    const { limits } = recorder;
    this.call = {
      ...surroundings,
      limits,
      temporary: new Map(),
      read(scope, name) {
        const value = surroundings.variable(scope, name);
        recorder.read(scope, name, value);
        return value ?? 'null';
      },
      expand(field) {
        const { source, tree } = parsed.get(field);
        return limits.nested(() => new Run({ ...surroundings, set: undefined }, recorder).text(tree, source));
      },
      finish: (text) => void (this.returned = text),
    };
  }

  /** Conditions are written down only where the source is the recorded text itself. */
  text(tree: MacroTree, source: string, isRecorded = false): string {
    this.walk(tree, source, isRecorded);
    const unclosed = this.open.map(({ text, block }) => (block ? '<' : '{{') + text);
    return this.returned ?? this.root.text + unclosed.join('');
  }

  private get top(): Frame {
    return this.open.at(-1) ?? this.root;
  }

  private print(text: string): void {
    const { top } = this;
    this.recorder.limits.fit(top.text.length + text.length);
    this.recorder.limits.handle(text.length);
    top.text += text;
  }

  private walk(tree: MacroTree, source: string, isRecorded: boolean): void {
    for (const node of tree) {
      if (this.returned !== undefined) return;
      // A name in angle brackets that is still here came out of a list, and stays.
      if (node.kind === 'text' || source[node.from] === '<') this.print(source.slice(node.from, node.to));
      else if (node.fault === 'unclosed-tag') this.open.push({ text: '' });
      else this.recorder.limits.nested(() => this.macro(node, source, isRecorded));
    }
  }

  private macro(
    { open, args, body, elseTag, elseBody, close }: Macro,
    source: string,
    isRecorded: boolean,
  ): void {
    const tag = (span: SourceSpan, inner: MacroTree = []): void => {
      const { mark } = this.recorder;
      this.open.push({ text: '' });
      let done = span.from + 2;
      for (const node of inner) {
        if (node.kind === 'text') continue;
        this.print(source.slice(done, node.from));
        this.walk([node], source, isRecorded);
        done = node.to;
      }
      this.print(source.slice(done, span.to - 2));
      const opened = this.endTag();
      if (opened && isRecorded) this.recordCondition(opened, span, mark);
    };
    tag(
      open,
      args.flatMap(({ nodes }) => nodes),
    );
    if (body) this.walk(body.nodes, source, isRecorded);
    if (elseTag) tag(elseTag);
    if (elseBody) this.walk(elseBody.nodes, source, isRecorded);
    if (close) tag(close);
  }

  private recordCondition(frame: Frame, { from, to }: SourceSpan, mark: number): void {
    const value = frame.block?.condition;
    if (value === undefined) return;
    const reads = this.recorder.readsSince(mark);
    const { conditions } = this.recorder;
    const place = conditions.length;
    frame.onClose = (tookElse) => {
      const branch = isTrue(value) ? 'then' : tookElse ? 'else' : 'none';
      conditions.splice(place, 0, { from, to, reads, value, branch });
    };
  }

  /** Gives the frame of the block that the tag opens, if it does. */
  private endTag(): Frame | undefined {
    if (this.returned !== undefined) return undefined;
    if (this.top.block) {
      this.print('}}');
      return undefined;
    }
    const inside = this.open.pop()?.text ?? '';
    const { top, heldBlocks } = this;
    const written = `{{${inside}}}`;
    this.recorder.limits.step();
    if (heldBlocks > 0 && opensWhileHeld(inside)) {
      this.print(written);
      return this.openBlock(INNER_HELD);
    }
    const block = BLOCKS.get(blockOpenedBy(inside) ?? '');
    if (block) return this.openBlock(block.open({ ...this.call, inside }));
    if (top.block && closesBlock(inside)) this.closeBlock(top, top.block, written);
    else this.print((heldBlocks > 0 ? undefined : this.result(inside)) ?? written);
    return undefined;
  }

  private openBlock(block: OpenBlock): Frame {
    const frame = { text: '', block };
    this.open.push(frame);
    this.heldBlocks += Number(block.isHeld);
    return frame;
  }

  private closeBlock(frame: Frame, block: OpenBlock, closingTag: string): void {
    this.open.pop();
    this.heldBlocks -= Number(block.isHeld);
    const { text, tookElse } = block.close(frame.text);
    frame.onClose?.(tookElse);
    if (block.isSource) this.walk(parse(text), text, false);
    else this.print(block === INNER_HELD ? text + closingTag : text);
  }

  /** As in the app, a tag that fails on its arguments stays as written. */
  private result(inside: string): string | undefined {
    const [name = '', ...args] = inside.split(separatorOf(inside));
    try {
      const result = TAGS.get(tagName(name))?.run(args, { ...this.call, inside });
      return typeof result === 'boolean' ? String(Number(result)) : result?.toString();
    } catch (error) {
      if (error instanceof MacroLimit) throw error;
      return undefined;
    }
  }
}

/** Runs a text's tags. Its placeholders stay in, for `withoutPlaceholders` to turn back when it is sent. */
export function expand(text: string, surroundings: Surroundings): Expansion {
  if (!mayHoldMacro(text)) return { source: text, text, conditions: [] };
  const { source, tree } = parsed.get(text);
  return recordExpansion(source, (recorder) => new Run(surroundings, recorder).text(tree, source, true));
}
