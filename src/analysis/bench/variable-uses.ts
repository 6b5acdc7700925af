import { APPS } from '../../activation/apps/descriptions';
import type { CardCharacter } from '../../activation/app-rules';
import type { Setup } from '../../activation/engine';
import { cardTexts } from '../../activation/card-texts';
import type { AppId, Chat, ChatMessage } from '../../model/chat';
import type { Entry } from '../../model/entry';
import { macrosIn, type MacroSyntax, type VariableScope } from '../../model/syntax/macro-tree';

export interface VariableName {
  scope: VariableScope;
  name: string;
}

export function variableKey({ scope, name }: VariableName): string {
  return `${scope} ${name}`;
}

interface Tested {
  app: AppId;
  setup: Setup & { character: CardCharacter };
}

/** With no name, a macro works the name out as it runs. */
interface Use extends Partial<VariableName> {
  sets: boolean;
}

function usesIn(text: string, syntax: MacroSyntax): Use[] {
  if (!text.includes('{{')) return [];
  return Array.from(macrosIn(syntax.parse(text))).flatMap((macro): Use[] => {
    const named = syntax.variablesOf(macro);
    return named.length === 0 && syntax.macros.get(macro.name)?.variable?.sets ? [{ sets: true }] : named;
  });
}

/** By entry, and by a book's whole list of them. */
const known = new WeakMap<object, { syntax: MacroSyntax; uses: Use[] }>();

function remembered(record: object, syntax: MacroSyntax, find: () => Use[]): Use[] {
  const last = known.get(record);
  if (last?.syntax === syntax) return last.uses;
  const uses = find();
  known.set(record, { syntax, uses });
  return uses;
}

function usesInEntries(entries: readonly Entry[], syntax: MacroSyntax): Use[] {
  return remembered(entries, syntax, () =>
    entries
      .filter(({ content, keys }) => content.includes('{{') || keys.some((key) => key.includes('{{')))
      .flatMap((entry) =>
        remembered(entry, syntax, () =>
          [entry.content, ...entry.keys].flatMap((text) => usesIn(text, syntax)),
        ),
      ),
  );
}

/** Where the books, the card and the regex scripts read or set a variable. */
export function variableUses({ app, setup }: Tested): Use[] {
  const { syntax } = APPS[app];
  const { character, books, regex } = setup;
  const scripts = [character.regexScripts, character.risuScripts, regex?.global].flatMap(
    (list) => list ?? [],
  );
  const scriptTexts = scripts
    .flatMap((script) => Object.values(script))
    .filter((text) => typeof text === 'string');
  return [
    ...[...cardTexts(character), ...scriptTexts].flatMap((text) => usesIn(text, syntax)),
    ...books.flatMap(({ contents }) => usesInEntries(contents.entries, syntax)),
  ];
}

/**
 * The author's starting values, and those of an imported chat that no macro of the test can change. The chat's others
 * are results: starting from them would count each change twice, so the engine takes them up only where they were saved.
 */
export function startingValues(
  test: Tested & { messages: readonly ChatMessage[] },
  given: Chat['variables'],
): Chat['variables'] {
  const holders = test.messages.filter(({ variables }) => variables);
  const saved = holders.length === 1 ? holders[0]?.variables : undefined;
  if (!saved) return given;
  const inMessages = test.messages.flatMap(({ raw, content }) =>
    raw ? [] : usesIn(content, APPS[test.app].syntax),
  );
  const set = new Set(
    [...variableUses(test), ...inMessages]
      .filter(({ sets, scope }) => sets && scope !== 'global')
      .map(({ name }) => name),
  );
  if (set.has(undefined)) return given;
  const steady = Object.entries(saved).filter(([name]) => !set.has(name));
  return { ...given, local: { ...Object.fromEntries(steady), ...given?.local } };
}
