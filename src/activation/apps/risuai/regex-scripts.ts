import { isJsonObject, type Json, type JsonObject } from '../../../model/json';
import { tryPattern, watched, type PatternWatch } from '../../keys/key';
import { objectOf, textOf } from '../../row-values';

export interface RegexScript {
  /** `editinput` runs on a user's message as it arrives, and `editoutput` on a reply. The scan sees no other's work. */
  type: string;
  /** As it is written, which is how a watch names it. */
  find: string;
  pattern: RegExp;
  replacement: string;
  order: number;
}

/** Nothing if its pattern is empty or invalid. */
function readRegexScript(saved: JsonObject): RegexScript | undefined {
  const find = textOf(saved.in);
  const written = saved.ableFlag ? textOf(saved.flag) : '';
  const flags = written.replace(/<[^>]*>/g, '') || 'g';
  const pattern =
    find === '' ? undefined : tryPattern(find, Array.from(new Set(flags.match(/[dgimsuvy]/g))).join(''));
  const replacement = textOf(saved.out).replaceAll('$n', '\n');
  return (
    pattern && {
      type: textOf(saved.type),
      find,
      pattern,
      replacement: replacement.endsWith('>') ? `${replacement}\n` : replacement,
      order: Number(/[<,]\s*order (-?\d+)/.exec(written)?.[1] ?? 0),
    }
  );
}

/** The card's scripts and then the modules', sorted by `<order N>`. */
export function regexScriptsOf(
  extensions: JsonObject | undefined,
  ofModules: readonly (Json | undefined)[],
): RegexScript[] {
  return [objectOf(extensions?.risuai).customScripts, ...ofModules]
    .flatMap((saved): Json[] => (Array.isArray(saved) ? saved : []))
    .filter(isJsonObject)
    .flatMap((saved) => readRegexScript(saved) ?? [])
    .sort((a, b) => b.order - a.order);
}

/** An output that starts with `@@` is a command to the app, such as to show a picture, and is not simulated. */
export function isCommand({ replacement }: RegexScript): boolean {
  return replacement.startsWith('@@');
}

/** The text before its macros are run. */
export function runRegexScript(script: RegexScript, text: string, watch: PatternWatch): string {
  const { find, pattern, replacement } = script;
  // A sticky pattern would start where its last match ended.
  pattern.lastIndex = 0;
  return isCommand(script) ? text : (watched(watch, find, () => text.replace(pattern, replacement)) ?? text);
}
