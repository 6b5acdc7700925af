import { moduleExtras } from '../../../../formats/adapters/risuai';
import type { BookContents } from '../../../../model/book';
import type { JsonObject } from '../../../../model/json';
import { macrosIn } from '../../../../model/syntax/macro-tree';
import type { CardCharacter } from '../../../app-rules';
import { cardMacroTexts, extensionsOf } from '../../../card-texts';
import type { Toggle } from '../../../macros/variables';
import { objectOf, textOf } from '../../../row-values';
import { RISUAI_SYNTAX } from './syntax';
import { TOGGLE_PREFIX } from './when';

/** What a chat's variable reads until it is set, from a card's `extensions`. The first line for a name wins. */
export function defaultVariables(extensions: JsonObject | undefined): Map<string, string> {
  const defaults = new Map<string, string>();
  for (const line of textOf(objectOf(extensions?.risuai).defaultVariables).split('\n')) {
    const [name, value] = line.split('=');
    if (name && value && !defaults.has(name)) defaults.set(name, value);
  }
  return defaults;
}

const HEADINGS = new Set(['group', 'groupEnd', 'divider', 'caption']);
const KINDS = new Map<string, Toggle['kind']>([
  ['select', 'choice'],
  ['text', 'text'],
  ['textarea', 'text'],
]);

/** A line is `name=label`, then perhaps `=kind`, then perhaps `=option,option`. */
function declaredToggle(line: string): Toggle | [] {
  const [name, label, kind = '', options] = line.split('=');
  if (!name || !label || HEADINGS.has(kind)) return [];
  return {
    variable: TOGGLE_PREFIX + name,
    label,
    kind: KINDS.get(kind) ?? 'switch',
    options: options?.split(',') ?? [],
  };
}

/**
 * The toggles that a card and its modules declare, and then those that their texts read without that, which a preset
 * or another module declares.
 */
export function togglesOf(character: CardCharacter | undefined, books: readonly BookContents[]): Toggle[] {
  const declarations = [
    objectOf(extensionsOf(character).risuai).toggles,
    ...books.map(({ book }) => moduleExtras(book).toggles),
  ];
  const texts = [
    ...cardMacroTexts(character),
    ...books.flatMap(({ entries }) => entries.map(({ content }) => content)),
  ];
  const declared = declarations.flatMap((lines) => textOf(lines).split(/\r?\n/)).flatMap(declaredToggle);
  const toggles = new Map(declared.map((toggle) => [toggle.variable, toggle]));
  for (const text of texts) {
    if (!/toggle|::tis/.test(text)) continue;
    for (const macro of macrosIn(RISUAI_SYNTAX.parse(text))) {
      for (const { scope, name } of RISUAI_SYNTAX.variablesOf(macro)) {
        if (scope !== 'global' || !name.startsWith(TOGGLE_PREFIX) || toggles.has(name)) continue;
        const label = name.slice(TOGGLE_PREFIX.length);
        toggles.set(name, { variable: name, label, kind: 'undeclared', options: [] });
      }
    }
  }
  return Array.from(toggles.values());
}
