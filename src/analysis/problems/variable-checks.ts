import { APPS } from '../../activation/apps/descriptions';
import { syntaxOf } from '../../activation/apps/syntaxes';
import { cardMacroTexts } from '../../activation/card-texts';
import { notSimulatedIn } from '../../activation/not-simulated';
import { meantName } from '../../activation/scenario/misspelling';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { VariableUse } from '../../model/syntax/macro-tree';
import { m } from '../../model/words/message';
import type { Analyst } from '../analyst';
import { isIdleSetter, macrosOf, openingTag } from '../macros/unrun-macros';
import { ANY_NAME, inDefaultVariables } from '../variables/finders';
import { variablesOfRecord } from '../variables/known-variables';
import { usesAsRun } from '../variables/uses-as-run';
import { excerpt, type CheckedApp } from './finding';
import type { BookCheck } from './link-checks';
import type { Problem } from './problem';

/** A global variable is the user's, and anything may have set it. */
const isLocal = ({ scope }: VariableUse): boolean => scope === 'local';

function usesInEntry(entry: Entry, app: AppId): VariableUse[] {
  return variablesOfRecord('entries', entry, app).filter(isLocal);
}

/** The card's default variables count as set, where the app reads them. */
function usesInBook({ app, character, contents }: Analyst): VariableUse[] {
  const defaults = APPS[app].readsCardVariables ? inDefaultVariables(character?.defaultVariables ?? '') : [];
  return [...usesAsRun({ character, books: [{ contents }] }, app).filter(isLocal), ...defaults];
}

export const unsetVariables: BookCheck = function* (analyst, target) {
  const { app, character, contents, graph } = analyst;
  const { entries, book } = contents;
  const readers = entries.filter((entry) => usesInEntry(entry, app).length > 0);
  // Where lore cannot set variables, there is no telling what does without the card.
  if (readers.length === 0 || (target.quirks.setsOnlyInMessages && !character)) return;
  const set = new Set(usesInBook(analyst).flatMap(({ sets, name }) => (sets ? name : [])));
  const unsetIn = (entry: Entry): string[] =>
    usesInEntry(entry, app).flatMap(({ name }) => (set.has(name) ? [] : name));
  if (readers.every((entry) => unsetIn(entry).length === 0)) return;
  if (set.has(ANY_NAME) || notSimulatedIn(entries, character, [book]).length > 0) return;
  const judged = new Map<string, string | undefined>();
  for (const entry of readers) {
    if (graph.nodes.get(entry.id)?.outline.standing === 'off') continue;
    for (const name of new Set(unsetIn(entry))) {
      if (!judged.has(name)) judged.set(name, name.length > 3 ? meantName(name, [...set]) : undefined);
      const meant = judged.get(name);
      const message =
        meant === undefined
          ? m('The variable “{name}” is read, but nothing in this book or its card sets it.', { name })
          : m(
              'The variable “{name}” is read, but nothing in this book or its card sets it. Did you mean “{meant}”?',
              { name, meant },
            );
      yield [entry, { code: 'unset-variable', severity: 'warning', subject: name, message, pooled: true }];
    }
  }
};

const STARTING_VALUES = new Set(['setvar', '.=']);

/** SillyTavern runs every greeting's macros before each scan, so a starting value there undoes all later changes. */
export function greetingResets(analyst: Analyst, target: CheckedApp): Problem[] {
  const { app, character } = analyst;
  if (!target.quirks.rerunsGreetings || !character) return [];
  const syntax = syntaxOf(app);
  const resets = new Map<string, string[]>();
  for (const greeting of [character.firstMessage ?? '', ...(character.alternateGreetings ?? [])]) {
    for (const node of syntax.parse(greeting)) {
      const [use] =
        node.kind === 'macro' && STARTING_VALUES.has(node.name) && !node.fault
          ? syntax.variablesOf(node)
          : [];
      if (use) resets.set(use.name, [...(resets.get(use.name) ?? []), greeting.slice(node.from, node.to)]);
    }
  }
  if (resets.size === 0) return [];
  const uses = usesInBook(analyst);
  return Array.from(resets).flatMap(([name, tags]): Problem | [] => {
    // One that nothing else uses loses nothing.
    if (uses.filter((use) => use.name === name).length === tags.length) return [];
    const greetingEdits = Array.from(new Set(tags), (tag) => ({
      text: tag,
      with: `{{if !{{hasvar::${name}}}}}${tag}{{/if}}`,
    }));
    return {
      code: 'misplaced-setvar',
      severity: 'warning',
      subject: name,
      message: m(
        'SillyTavern runs “{tag}” in the card’s greeting again on every turn, which undoes any change to “{name}”.',
        { tag: excerpt(tags[0] ?? ''), name },
      ),
      entryIds: [],
      fix:
        character.id === undefined
          ? undefined
          : {
              label: m('Set it only once'),
              guess: true,
              edits: [],
              cardEdit: { characterId: character.id, greetingEdits },
            },
    };
  });
}

/** RisuAI sets variables only in the chat's messages, and the greeting is not one of them. */
export function idleCardSetters({ app, character }: Analyst): Problem[] {
  if (!character) return [];
  const sent = cardMacroTexts({ ...character, creatorNotes: undefined });
  const [tag] = sent.flatMap((text) =>
    macrosOf(text, app).flatMap((macro) => (isIdleSetter(macro, app) ? openingTag(text, macro) : [])),
  );
  if (tag === undefined) return [];
  const message = m(
    'RisuAI never runs “{tag}” in a card’s greeting or other texts. Give the variable a default value instead.',
    { tag: excerpt(tag) },
  );
  return [{ code: 'misplaced-setvar', severity: 'warning', subject: '', message, entryIds: [] }];
}
