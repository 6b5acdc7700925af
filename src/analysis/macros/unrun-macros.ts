import { syntaxOf } from '../../activation/apps/syntaxes';
import { RULES } from '../../activation/apps/rules';
import { APP_IDS, type AppId } from '../../model/chat';
import { macrosIn, type Macro } from '../../model/syntax/macro-tree';

const macroCount = (app: AppId): number => syntaxOf(app).macros.size;

/** A macro that several apps have is taken for that of the one with the most. */
const HOMES = APP_IDS.filter(macroCount).sort((a, b) => macroCount(b) - macroCount(a));

export function macrosOf(text: string, app: AppId): Macro[] {
  return /\{\{|<(?:user|char|bot)>/i.test(text) ? Array.from(macrosIn(syntaxOf(app).parse(text))) : [];
}

export function openingTag(text: string, { open }: Macro): string {
  return text.slice(open.from, open.to);
}

/** Whether the app has a macro of this name, whether or not the test runs it. */
export function hasMacro(app: AppId, name: string): boolean {
  const { macros, mayHave } = syntaxOf(app);
  return macros.has(name) || (name !== '' && Boolean(mayHave?.(name)));
}

function isMisread(text: string, macro: Macro, app: AppId): boolean {
  return Boolean(RULES[app].quirks.misreadsMacro?.(macro, text));
}

/** A name in angle brackets is markup if it has a closing tag, and so is any but the two speakers'. */
function isMarkup(text: string, macro: Macro): boolean {
  const tag = openingTag(text, macro);
  return tag.startsWith('<') && (!/user|bot|<char>/i.test(tag) || text.includes(tag.replace('<', '</')));
}

export interface ForeignMacro {
  /** As its own app reads it. */
  macro: Macro;
  home: AppId;
}

/** The macros that another app runs and this one does not, in the order of the text. */
export function foreignMacros(text: string, app: AppId): ForeignMacro[] {
  const own = macrosOf(text, app);
  const isRun = (macro: Macro): boolean =>
    hasMacro(app, macro.name) &&
    (macro.fault === undefined || macro.fault === 'argument-count') &&
    !isMisread(text, macro, app);
  // Most texts have only macros that every app runs, and need no second reading.
  const explained = own.filter(isRun);
  const signs = text.match(/\{\{|<(?:user|char|bot)>/gi)?.length ?? 0;
  if (explained.length === signs) return [];
  const taken = new Set(explained.flatMap(({ from, elseTag, close }) => [from, elseTag?.from, close?.from]));
  // A macro that the app passes over, as in a block that it prints as written, is not meant to run.
  const verbatim = explained.filter(({ name }) => /^#(?:pure|escape)/.test(name));
  const found: ForeignMacro[] = [];
  for (const home of HOMES.filter((other) => other !== app)) {
    for (const macro of macrosOf(text, home)) {
      if (taken.has(macro.from) || macro.fault || !hasMacro(home, macro.name) || isMarkup(text, macro))
        continue;
      if (
        isMisread(text, macro, home) ||
        verbatim.some(({ from, to }) => from < macro.from && macro.to <= to)
      )
        continue;
      taken.add(macro.from);
      found.push({ macro, home });
    }
  }
  return found.sort((a, b) => a.macro.from - b.macro.from);
}

function setsVariable({ name }: Macro, app: AppId): boolean {
  return Boolean(syntaxOf(app).macros.get(name)?.variable?.sets);
}

/** It would set a variable, and stands outside a message in an app that does so only there. */
export function isIdleSetter(macro: Macro, app: AppId): boolean {
  return Boolean(RULES[app].quirks.setsOnlyInMessages) && setsVariable(macro, app);
}

/** Whether an entry's content has a macro that some other app would run there, and this one will not. */
export function hasUnrunMacro(content: string, app: AppId): boolean {
  const isRefused = (macro: Macro): boolean => macro.fault === 'argument-count' || isIdleSetter(macro, app);
  return macrosOf(content, app).some(isRefused) || foreignMacros(content, app).length > 0;
}
