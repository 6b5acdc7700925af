import type { Message } from '../words/message';

/** Offsets in the text that was parsed. `to` is just past the end. */
export interface SourceSpan {
  readonly from: number;
  readonly to: number;
}

/** A text as one app reads its macros, in the order of the source. */
export type MacroTree = readonly MacroNode[];
export type MacroNode = PlainText | Macro;

export interface PlainText extends SourceSpan {
  readonly kind: 'text';
  readonly text: string;
}

/** An argument or a branch, which may hold macros of its own. */
export interface MacroPart extends SourceSpan {
  readonly nodes: MacroTree;
}

export type MacroFault =
  /** An opening `{{` that nothing ends. */
  | 'unclosed-tag'
  | 'unclosed-block'
  /** A closing tag or an else that belongs to no block. */
  | 'stray-close'
  | 'stray-else'
  | 'argument-count';

/** Its span runs from its opening tag to the end of its closing tag, if it has one. */
export interface Macro extends SourceSpan {
  readonly kind: 'macro';
  /** Its name in the app's table, whichever alias or shorthand was written. One that the app lacks keeps its own. */
  readonly name: string;
  readonly args: readonly MacroPart[];
  readonly open: SourceSpan;
  /** Of a block: what follows the opening tag, up to the else or the closing tag. */
  readonly body?: MacroPart;
  readonly elseTag?: SourceSpan;
  readonly elseBody?: MacroPart;
  readonly close?: SourceSpan;
  readonly fault?: MacroFault;
}

/** A local variable belongs to the chat, and a global one to the user. */
export type VariableScope = 'local' | 'global';

interface VariableAccess {
  readonly scope: VariableScope;
  readonly reads: boolean;
  readonly sets: boolean;
}

/** A variable that a macro names outright. Its span is the name alone, which is what a renaming replaces. */
export interface VariableUse extends VariableAccess, SourceSpan {
  readonly name: string;
  /** The start of the name that the source leaves out, as `toggle_` for one of RisuAI's toggles. */
  readonly impliedPrefix?: string;
}

export interface MacroInfo {
  /** The macro written whole, as completion offers it: `{{roll::1d6}}`. */
  readonly example: string;
  readonly help: Message;
  readonly aliases?: readonly string[];
  /** It can give another text on another turn, or it changes a variable. Its arguments are judged by themselves. */
  readonly varies: boolean;
  /** What it does to the variable that its first argument names. */
  readonly variable?: VariableAccess;
}

/** One app's macros. The scan, the editor, the problems and the export report all read them through this. */
export interface MacroSyntax {
  /** Never fails: what is written wrongly is plain text, or a macro with a fault. */
  parse(text: string): MacroTree;
  /** By the name that the tree uses. A macro that is not here is unknown to the app. */
  readonly macros: ReadonlyMap<string, MacroInfo>;
  /** Whether the app may run a macro that the table lacks, as it does one that shows a picture. */
  readonly mayHave?: (name: string) => boolean;
  /** The variables that this macro names, those in a condition or a sum included, but not those of macros inside it. */
  variablesOf(macro: Macro): VariableUse[];
}

/** Every macro at any depth, each before those inside it. */
export function* macrosIn(tree: MacroTree): Generator<Macro> {
  const waiting = tree.toReversed();
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.kind === 'text') continue;
    yield node;
    for (const part of [node.elseBody, node.body, ...node.args.toReversed()])
      for (const inner of part?.nodes.toReversed() ?? []) waiting.push(inner);
  }
}

/** Whether expanding it can give another text on another turn, or change a variable. */
export function varies(tree: MacroTree, syntax: MacroSyntax): boolean {
  for (const macro of macrosIn(tree)) if (syntax.macros.get(macro.name)?.varies) return true;
  return false;
}

/** The part's text, if it holds no macro. */
export function literalText({ nodes }: MacroPart): string | undefined {
  return nodes.every((node) => node.kind === 'text') ? nodes.map(({ text }) => text).join('') : undefined;
}

/** The variable in a macro's first argument, where the table says that it names one and it is written out. */
export function namedVariable(macro: Macro, macros: MacroSyntax['macros']): VariableUse[] {
  const access = macros.get(macro.name)?.variable;
  const [first] = macro.args;
  const name = first && literalText(first);
  return access && first && name ? [{ ...access, name, from: first.from, to: first.to }] : [];
}
