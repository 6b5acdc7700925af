import type {
  Macro,
  MacroFault,
  MacroNode,
  MacroPart,
  MacroTree,
  SourceSpan,
} from '../../../../model/syntax/macro-tree';
import { MAX_NESTING } from '../../../macros/limits';
import { canonicalName, MACROS } from './table';
import { readTags, type Argument, type Tag } from './tags';

export interface ParsedMacro extends Macro {
  readonly isShorthand?: boolean;
  /** Its body is not tidied. */
  readonly keepsSpace?: boolean;
  /** SillyTavern leaves it as it is written, and runs nothing inside it. */
  readonly isInert?: boolean;
}

function takes(name: string, count: number): boolean {
  const [least, most] = MACROS.get(name)?.takes ?? [0, Infinity];
  return count >= least && count <= most;
}

/** A body is one more argument. Macros that take a list have none. */
function takesBody({ name, args }: Tag): boolean {
  const known = canonicalName(name);
  return MACROS.get(known)?.takes[1] !== Infinity && takes(known, args.length + 1);
}

/** For each opening tag, the place of the closing tag that it reaches. Tags pair by their names as written. */
function closersOf(tags: readonly Tag[]): Map<number, number> {
  const closers = new Map<number, number>();
  const waiting = new Map<string, number[]>();
  for (let place = tags.findLastIndex(({ closes }) => closes); place >= 0; place--) {
    const tag = tags[place];
    if (!tag || tag.isUnclosed || tag.isShorthand) continue;
    const name = tag.name.toLowerCase();
    const later = waiting.get(name) ?? [];
    waiting.set(name, later);
    const closer = tag.closes ? void later.push(place) : takesBody(tag) ? later.pop() : later.at(-1);
    if (closer !== undefined) closers.set(place, closer);
  }
  return closers;
}

/** Bug: here alone, `if` and `else` count only in small letters. */
function placeOfElse(tags: readonly Tag[]): number {
  let depth = 0;
  return tags.findIndex(({ name, closes, args, isUnclosed }) => {
    if (name === 'if' && (closes || args.length === 1)) depth += closes ? -1 : 1;
    return name === 'else' && depth === 0 && !isUnclosed;
  });
}

function spanOf({ from, to }: SourceSpan): SourceSpan {
  return { from, to };
}

function inert(tag: Tag, fault: MacroFault): ParsedMacro {
  const span = spanOf(tag);
  return {
    kind: 'macro',
    ...span,
    name: canonicalName(tag.name),
    args: [],
    open: span,
    fault,
    isInert: true,
  };
}

class Parser {
  private depth = 0;

  constructor(private readonly text: string) {}

  /** What is nested past the limit is left as text, since it will never be run. */
  part({ from, to, tags }: Argument, pairsTags = true): MacroPart {
    const nodes: MacroNode[] = [];
    let at = from;
    const addText = (end: number): void => {
      if (end > at) nodes.push({ kind: 'text', from: at, to: end, text: this.text.slice(at, end) });
    };
    if (this.depth++ <= MAX_NESTING) {
      for (const macro of this.macros(tags, pairsTags)) {
        addText(macro.from);
        nodes.push(macro);
        at = macro.to;
      }
    }
    this.depth--;
    addText(to);
    return { from, to, nodes };
  }

  private macros(tags: readonly Tag[], pairsTags: boolean): ParsedMacro[] {
    const closers = closersOf(pairsTags ? tags : []);
    const spoiled = new Set<Tag>();
    const macros: ParsedMacro[] = [];
    for (let place = 0, tag; (tag = tags[place]); place++) {
      const end = closers.get(place) ?? -1;
      const close = tags[end];
      // In a shorthand's value nothing is paired, and a closing tag is a macro like any other.
      if (tag.isUnclosed || (tag.closes && pairsTags)) {
        macros.push(inert(tag, tag.closes ? 'stray-close' : 'unclosed-tag'));
      } else if (!close || spoiled.has(close)) {
        macros.push(this.macro(tag));
      } else if (takesBody(tag)) {
        macros.push(
          this.macro(tag, { from: tag.to, to: close.from, tags: tags.slice(place + 1, end) }, close),
        );
        place = end;
      } else {
        spoiled.add(close);
        macros.push(inert(tag, 'argument-count'));
      }
    }
    return macros;
  }

  private macro(tag: Tag, body?: Argument, close?: Tag): ParsedMacro {
    const { isShorthand, keepsSpace } = tag;
    const name = canonicalName(tag.name);
    const fits = takes(name, tag.args.length + (body ? 1 : 0));
    // The inline `if` has its branches in its second argument.
    const branches = name === 'if' && fits ? (body ?? tag.args[1]) : undefined;
    return {
      kind: 'macro',
      from: tag.from,
      to: (close ?? tag).to,
      name,
      args: (branches ? tag.args.slice(0, 1) : tag.args).map((argument) => this.part(argument, !isShorthand)),
      open: spanOf(tag),
      ...(branches ? this.branches(branches) : { body: body && this.part(body) }),
      close: close && spanOf(close),
      fault: fits ? (name === 'else' ? 'stray-else' : undefined) : misfit(name, tag),
      isShorthand,
      keepsSpace,
      isInert: name === 'if' && !fits,
    };
  }

  private branches(whole: Argument): Pick<Macro, 'body' | 'elseTag' | 'elseBody'> {
    const { from, to, tags } = whole;
    const place = placeOfElse(tags);
    const elseTag = tags[place];
    if (!elseTag) return { body: this.part(whole) };
    return {
      body: this.part({ from, to: elseTag.from, tags: tags.slice(0, place) }),
      elseTag: spanOf(elseTag),
      elseBody: this.part({ from: elseTag.to, to, tags: tags.slice(place + 1) }),
    };
  }
}

function misfit(name: string, tag: Tag): MacroFault {
  return (name === 'if' || name === '//') && takesBody(tag) ? 'unclosed-block' : 'argument-count';
}

export function parseMacros(text: string): MacroTree {
  return new Parser(text).part({ from: 0, to: text.length, tags: readTags(text) }).nodes;
}
