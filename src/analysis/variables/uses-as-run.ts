import { APPS } from '../../activation/apps/descriptions';
import { SCRIPT_DIALECTS } from '../../activation/apps/script-dialects';
import type { Setup } from '../../activation/engine';
import { moduleExtras } from '../../formats/adapters/risuai';
import type { BookContents } from '../../model/book';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import { isJsonObject } from '../../model/json';
import type { Character } from '../../model/scopes';
import type { VariableUse } from '../../model/syntax/macro-tree';
import { usesMet, variablesOfRecord } from './known-variables';
import { visitCard, visitSetUp } from './places';

interface Played extends Pick<Setup, 'character' | 'settings' | 'regex'> {
  books: readonly { contents: BookContents }[];
}

const hasBraces = (text: string): boolean => text.includes('{{');

/** By a book's whole list of entries, since every turn of a test asks again. */
const known = new WeakMap<readonly Entry[], { app: AppId; uses: VariableUse[] }>();

function usesInEntries(entries: readonly Entry[], app: AppId): VariableUse[] {
  const last = known.get(entries);
  if (last?.app === app) return last.uses;
  const uses = entries
    .filter(
      ({ content, keys, secondaryKeys }) =>
        hasBraces(content) || keys.some(hasBraces) || secondaryKeys.some(hasBraces),
    )
    .flatMap((entry) => variablesOfRecord('entries', entry, app));
  known.set(entries, { app, uses });
  return uses;
}

/** The card with its modules' scripts, and without another app's scripts or the lines that only declare variables. */
function cardAsRun({ character, books }: Played, app: AppId): Partial<Character> {
  const ofModules = books.flatMap(({ contents }) => moduleExtras(contents.book).regexScripts ?? []);
  const card: Partial<Character> = { ...character, defaultVariables: undefined, toggles: undefined };
  card.risuScripts = [...(card.risuScripts ?? []), ...ofModules.filter(isJsonObject)];
  for (const dialect of Object.values(SCRIPT_DIALECTS)) if (dialect.app !== app) delete card[dialect.field];
  return card;
}

/** Where the macros that one app runs read or set a variable: in the card, the settings, the regex scripts and the books. */
export function usesAsRun(played: Played, app: AppId): VariableUse[] {
  const settings = { [app]: played.settings };
  const regex = { global: APPS[app].macroInputs?.includes('regex') ? played.regex?.global?.slice() : [] };
  return [
    ...usesMet((visit) => visitCard(cardAsRun(played, app), app, visit)),
    ...usesMet((visit) => visitSetUp({ settings, regex }, app, visit)),
    ...played.books.flatMap(({ contents }) => usesInEntries(contents.entries, app)),
  ];
}
