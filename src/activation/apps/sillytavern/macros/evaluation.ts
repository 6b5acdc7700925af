import type { MacroPart, MacroTree, SourceSpan } from '../../../../model/syntax/macro-tree';
import type { Context } from '../../../app-rules';
import type { ExpansionRecorder } from '../../../macros/expansion';
import { fieldSources, type CardField } from './card-fields';
import { isFalse, type Call, type TurnAccess } from './definition';
import type { ParsedMacro } from './parse';
import { bareVariable, SILLYTAVERN_SYNTAX } from './syntax';
import { canonicalName, MACROS } from './table';
import { ANGLE_NAMES, angleMacro } from './tags';
import { asRead } from './variable-macros';

/** What the expansion of one text depends on. */
export interface Surroundings {
  context: Context;
  recorder: ExpansionRecorder;
  /** Asked whenever a macro needs the turn. With none, such macros stay as they are written. */
  turnFor?: () => TurnAccess;
  /** The text is a field of the card, in which the macros for fields are empty. */
  isField?: boolean;
  /** Applied to the result of each macro that has a name. */
  escape?: (result: string) => string;
}

const indentOf = (line: string): number => line.search(/[^ \t]|$/);

/** Takes the first indent off every line, and trims. */
function tidy(text: string): string {
  const lines = text.split('\n');
  const indent = indentOf(lines.find((line) => line.trim() !== '') ?? '');
  if (indent === 0) return text.trim();
  return lines
    .map((line) => (indentOf(line) < indent ? line.trimStart() : line.slice(indent)))
    .join('\n')
    .trim();
}

/** What SillyTavern does to a whole text, a condition or a branch, once its macros have run. */
function finished(text: string): string {
  if (!text.includes('{') && !text.includes('}')) return text;
  const unescaped = text.replace(/\\([{}])/g, '$1');
  if (!/\{\{trim\}\}/i.test(unescaped)) return unescaped;
  return unescaped.replace(/(?:(?<!\n)(?:\r?\n)+)?\{\{trim\}\}(?:\r?\n)*/gi, '');
}

/** Runs the macros of one text. */
export class Evaluation {
  /** Each field is expanded once for a text that uses it. */
  private fields?: Map<CardField, string[]>;

  constructor(
    private readonly source: string,
    private readonly surroundings: Surroundings,
    /** The text is the recorder's own, and not one that a macro pulled in. */
    private readonly isRecorded = true,
  ) {}

  run(): string {
    const text = finished(this.nodes(SILLYTAVERN_SYNTAX.parse(this.source)));
    return this.surroundings.isField ? text.replaceAll('\r', '') : text;
  }

  private nodes(tree: MacroTree): string {
    const { limits } = this.surroundings.recorder;
    let text = '';
    for (const node of tree) {
      if (node.kind === 'text') {
        text += node.text;
      } else {
        limits.step();
        const result = limits.nested(() => this.macro(node));
        text += result;
        limits.handle(result.length);
        limits.fit(text.length - this.source.length);
      }
    }
    return text;
  }

  private macro(macro: ParsedMacro): string {
    const { turnFor, escape } = this.surroundings;
    if (macro.isInert)
      return this.written(macro).replace(ANGLE_NAMES, (_, name: string) => `{{${angleMacro(name)}}}`);
    const parts = macro.body ? [...macro.args, macro.body] : macro.args;
    const values: string[] = [];
    const arg = (place: number): string => (values[place] ??= this.argument(macro, parts[place]));
    if (!turnFor && !MACROS.get(macro.name)?.run) return this.outline(macro);
    let result: string | undefined;
    if (macro.name === 'if') {
      result = turnFor && this.branch(macro, turnFor());
    } else {
      if (!macro.isShorthand) parts.forEach((_, place) => arg(place));
      const isMisfit = macro.fault === 'argument-count' || macro.fault === 'unclosed-block';
      result = isMisfit
        ? undefined
        : this.call(macro.name, {
            arg,
            argumentCount: parts.length,
            hasBody: Boolean(macro.body),
            offset: macro.from,
          });
    }
    if (result === undefined) return this.unrun(macro, arg);
    return escape && !macro.isShorthand ? escape(result) : result;
  }

  private argument(macro: ParsedMacro, part: MacroPart | undefined): string {
    const text = this.nodes(part?.nodes ?? []);
    if (macro.isShorthand) return text.trim();
    return part === macro.body && !macro.keepsSpace ? tidy(text) : text;
  }

  private call(
    name: string,
    given: Pick<Call, 'arg' | 'argumentCount' | 'hasBody' | 'offset'>,
  ): string | undefined {
    const { context, recorder, turnFor } = this.surroundings;
    const { run, runInTurn } = MACROS.get(name) ?? {};
    const { arg, argumentCount, hasBody, offset } = given;
    const { limits } = recorder;
    const call: Call = { arg, argumentCount, hasBody, offset, context, limits, field: this.fieldText };
    return run ? run(call) : turnFor && runInTurn?.(call, turnFor());
  }

  private readonly fieldText = (name: CardField, place = 0): string => this.field(name)[place] ?? '';

  private field(name: CardField): string[] {
    const { context, recorder, turnFor, isField } = this.surroundings;
    if (isField) return [];
    const texts =
      this.fields?.get(name) ??
      fieldSources(name, context).map((source) =>
        new Evaluation(source, { context, recorder, turnFor, isField: true }, false).run(),
      );
    (this.fields ??= new Map()).set(name, texts);
    return texts;
  }

  private branch(macro: ParsedMacro, turn: TurnAccess): string {
    const { recorder } = this.surroundings;
    const { mark } = recorder;
    const [first, ...rest] = macro.args[0]?.nodes ?? [];
    const isNegated = first?.kind === 'text' && first.text.startsWith('!');
    const condition = isNegated
      ? [{ ...first, text: first.text.slice(1).trimStart() }, ...rest]
      : macro.args[0]?.nodes;
    const value = this.valueOf(finished(this.nodes(condition ?? [])), turn);
    const holds = isFalse(value) === isNegated;
    if (this.isRecorded) {
      const branch = holds ? 'then' : macro.elseBody ? 'else' : 'none';
      const { from, to } = macro.open;
      recorder.conditions.push({ from, to, reads: recorder.readsSince(mark), value, branch });
    }
    const text = finished(this.nodes((holds ? macro.body : macro.elseBody)?.nodes ?? []));
    return macro.keepsSpace ? text : tidy(text);
  }

  /** A condition that only names a variable, or a macro that needs no argument, stands for that. */
  private valueOf(condition: string, turn: TurnAccess): string {
    const variable = bareVariable(condition);
    if (variable) return finished(asRead(turn.read(variable.scope, variable.name)));
    const name = canonicalName(condition.trim());
    if (MACROS.get(name)?.takes[0] !== 0) return condition;
    return finished(
      this.call(name, { arg: () => '', argumentCount: 0, hasBody: false, offset: 0 }) ?? condition,
    );
  }

  /** As written, with its arguments expanded. Bug: of a block's closing tag, only the last two braces are kept. */
  private unrun(macro: ParsedMacro, arg: (place: number) => string): string {
    const { args, open, body } = macro;
    const opening = this.filledIn(open, args, arg);
    return body && body.to > body.from ? `${opening}${arg(args.length)}}}` : opening;
  }

  /** Outside a turn, every branch and choice shows. */
  private outline(macro: ParsedMacro): string {
    const parts = [...macro.args, macro.body, macro.elseBody].filter((part) => part !== undefined);
    return this.filledIn(macro, parts, (place) => this.nodes(parts[place]?.nodes ?? []));
  }

  private filledIn(
    span: SourceSpan,
    parts: readonly SourceSpan[],
    textOf: (place: number) => string,
  ): string {
    let { from } = span;
    let text = '';
    parts.forEach((part, place) => {
      text += this.written({ from, to: part.from }) + textOf(place);
      from = part.to;
    });
    return text + this.written({ from, to: span.to });
  }

  private written({ from, to }: SourceSpan): string {
    return this.source.slice(from, to);
  }
}
