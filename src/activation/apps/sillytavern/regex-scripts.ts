import { isJsonObject, type Json, type JsonObject } from '../../../model/json';
import type { Context } from '../../app-rules';
import { BoundedCache } from '../../bounded-cache';
import { tryPattern, watched, type PatternWatch } from '../../keys/key';
import type { Limits } from '../../macros/limits';
import type { Cause } from '../../macros/variables';
import { textOf, textsOf } from '../../row-values';
import type { Expander } from './macros/expander';
import { isSettled } from './macros/syntax';

/** What a script runs on, by its number in `placement`. */
export const PLACEMENT = { user: 1, character: 2, entry: 5 } as const;

interface Script {
  cause: Cause;
  /** `arrival` runs once, on a message that arrives. `prompt` runs on every turn, on a copy. */
  stage: 'arrival' | 'prompt';
  placements: readonly Json[];
  minDepth: number;
  maxDepth: number;
  find: string;
  /** Whether the macros in `find` are expanded. */
  macros: 'kept' | 'expanded' | 'escaped';
  replacement: string;
  trims: string[];
}

function readScript(saved: JsonObject): Script | [] {
  const { disabled, promptOnly, markdownOnly, placement, minDepth, maxDepth } = saved;
  const find = textOf(saved.findRegex);
  if (disabled || find === '' || (markdownOnly && !promptOnly)) return [];
  return {
    cause: { kind: 'script', name: textOf(saved.scriptName) },
    stage: promptOnly ? 'prompt' : 'arrival',
    placements: Array.isArray(placement) ? placement : [],
    minDepth: minDepth != null && Number(minDepth) >= -1 ? Number(minDepth) : -Infinity,
    maxDepth: maxDepth != null && Number(maxDepth) >= 0 ? Number(maxDepth) : Infinity,
    find,
    macros: (['kept', 'expanded', 'escaped'] as const)[Number(saved.substituteRegex)] ?? 'kept',
    replacement: textOf(saved.replaceString).replace(/\{\{match\}\}/gi, () => '$0'),
    trims: textsOf(saved.trimStrings),
  };
}

/** Bug: only the first line counts, and a flag that SillyTavern does not expect makes the whole text the pattern. */
function compile(written: string): { pattern?: RegExp } {
  const [line] = /.+/.exec(written) ?? [];
  if (line === undefined) return {};
  const [, body = line, flags = ''] = /^\/(.+)\/([a-zA-Z]*)/.exec(line) ?? [];
  const areExpected = /^[gimsuxAJUX]*$/.test(flags) && new Set(flags).size === flags.length;
  return { pattern: areExpected ? tryPattern(body, flags) : tryPattern(written, '') };
}

const patterns = new BoundedCache(compile, 200_000);

const LINE_ESCAPES: Record<string, string> = { '\n': 'n', '\r': 'r' };

function escaped(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}\n\r]/g, (sign) => `\\${LINE_ESCAPES[sign] ?? sign}`);
}

/** Bug: the two numbers after the last group stand for the match's offset and for the whole text. */
function groupOf(match: RegExpExecArray, number: string | undefined, name = ''): string {
  if (number === undefined) return match.groups?.[name] ?? '';
  return [...match, String(match.index || ''), match.input][Number(number)] ?? '';
}

/** One turn's means to run scripts. */
export interface ScriptRun {
  expander: Expander;
  watch: PatternWatch;
}

function replaced(script: Script, text: string, { expander, watch }: ScriptRun, limits: Limits): string {
  const { cause, find, macros, replacement, trims } = script;
  const written =
    macros === 'kept' ? find : expander.text(find, cause, macros === 'escaped' ? { escape: escaped } : {});
  const { pattern } = patterns.get(written);
  if (!pattern) return text;
  const matches = watched(watch, find, () =>
    pattern.global
      ? Array.from(text.matchAll(pattern))
      : [pattern.exec(text)].filter((match) => match !== null),
  );
  // All the matches share one set of limits, or each of thousands could spend a whole one.
  const expanded = (source: string): string => {
    limits.handle(source.length);
    return expander.text(source, cause, { limits });
  };
  let result = '';
  let end = 0;
  for (const match of matches ?? []) {
    const filledIn = replacement.replace(/\$(\d+)|\$<([^>]+)>/g, (_, number?: string, name?: string) => {
      const group = groupOf(match, number, name);
      limits.handle(group.length);
      return group && trims.reduce((rest, trim) => rest.replaceAll(expanded(trim), ''), group);
    });
    result += text.slice(end, match.index) + expanded(filledIn);
    end = match.index + match[0].length;
    limits.fit(result.length);
  }
  return result + text.slice(end);
}

/** The scripts that apply to one kind of text, in order. */
class Chain {
  /** What each text became, if that owed nothing to the turn. */
  private readonly known = new BoundedCache<{ result?: string }>(() => ({}));

  constructor(private readonly scripts: readonly Script[]) {}

  apply(source: string, run: ScriptRun): string {
    if (this.scripts.length === 0) return source;
    const slot = this.known.get(source);
    if (slot.result !== undefined) return slot.result;
    const { expander } = run;
    const { dependencies } = expander;
    const result = this.scripts.reduce(
      (text, script) =>
        text && expander.record(text, script.cause, ({ limits }) => replaced(script, text, run, limits)).text,
      source,
    );
    if (expander.dependencies === dependencies) slot.result = result;
    return result;
  }
}

/** The user's scripts, and then the card's. */
export class RegexScripts {
  private readonly scripts: Script[];
  /** From this depth on, the same scripts apply. */
  private readonly deepest: number;
  private readonly byUse = new Map<string, Chain>();
  private readonly byMembers = new Map<string, Chain>();

  constructor({ regex: { global = [], allowCard = true }, character }: Context) {
    const ofCard = allowCard ? character.extensions?.regex_scripts : undefined;
    this.scripts = [...global, ...(Array.isArray(ofCard) ? ofCard : [])]
      .filter(isJsonObject)
      .flatMap(readScript);
    const bounds = this.scripts.flatMap(({ minDepth, maxDepth }) => [minDepth, maxDepth]);
    this.deepest = Math.max(0, ...bounds.filter(Number.isFinite)) + 1;
  }

  /** The patterns as they are written, which is how a watch names them. */
  get patterns(): string[] {
    return this.scripts.map(({ find }) => find);
  }

  /** None has a macro but the two names. */
  get areSettled(): boolean {
    return this.scripts.every(({ find, macros, replacement, trims }) =>
      [macros === 'kept' ? '' : find, replacement, ...trims].every(isSettled),
    );
  }

  has(stage: Script['stage'], placement: number): boolean {
    return this.scripts.some((script) => script.stage === stage && script.placements.includes(placement));
  }

  /** With no depth, the scripts' limits on it do not count. */
  chain(stage: Script['stage'], placement: number, depth?: number): Chain {
    const use = `${stage} ${placement} ${depth && Math.min(depth, this.deepest)}`;
    const known = this.byUse.get(use);
    if (known) return known;
    const applies = this.scripts.map(
      (script) =>
        script.stage === stage &&
        script.placements.includes(placement) &&
        (depth === undefined || (depth >= script.minDepth && depth <= script.maxDepth)),
    );
    const chain =
      this.byMembers.get(applies.join()) ?? new Chain(this.scripts.filter((_, place) => applies[place]));
    this.byMembers.set(applies.join(), chain);
    this.byUse.set(use, chain);
    return chain;
  }
}
