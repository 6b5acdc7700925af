import { syntaxOf } from '../activation/apps/syntaxes';
import type { AppId } from '../model/chat';
import { macrosIn, type MacroInfo, type SourceSpan, type VariableUse } from '../model/syntax/macro-tree';
import { inMacros } from './variables/finders';

/** A macro as completion offers it. */
export interface MacroOffer extends Pick<MacroInfo, 'example' | 'help'> {
  /** What an author types after the braces. */
  label: string;
  /** The parts of the example that are there to be typed over, in order. */
  blanks: SourceSpan[];
}

export function macroOffers(app: AppId): MacroOffer[] {
  const syntax = syntaxOf(app);
  return Array.from(syntax.macros, ([name, { example, help }]) => {
    const head = example.slice(2, 2 + name.length);
    const blanks = Array.from(macrosIn(syntax.parse(example)))
      .flatMap(({ args, body, elseBody }) => [...args, body, elseBody])
      .flatMap((part) => part?.nodes ?? [])
      .filter((node) => node.kind === 'text')
      .map(({ to, text }) => ({ from: to - text.trimStart().length, to }))
      .sort((a, b) => a.from - b.from);
    // A shorthand has no name, and goes by its example.
    return { label: head.toLowerCase() === name ? head : example.slice(2, -2), example, help, blanks };
  });
}

/** The variable whose name is being typed at the end of `before`, if the app would read one there. Its span is what is typed so far. */
export function variableBeingTyped(before: string, app: AppId): VariableUse | undefined {
  const use = inMacros(app)(`${before}x}}`).find(({ to }) => to === before.length + 1);
  return use && { ...use, name: use.name.slice(0, -1), to: before.length };
}
