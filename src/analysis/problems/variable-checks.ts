import { APPS } from '../../activation/apps/descriptions';
import { defaultVariables } from '../../activation/apps/risuai/macros/card-variables';
import { cardTexts, extensionsOf } from '../../activation/card-texts';
import { notSimulatedIn } from '../../activation/not-simulated';
import { objectOf, textOf } from '../../activation/row-values';
import { meantName } from '../../activation/scenario/misspelling';
import { moduleExtras } from '../../formats/adapters/risuai';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { VariableUse } from '../../model/syntax/macro-tree';
import { m } from '../../model/words/message';
import type { Analyst } from '../analyst';
import { macrosOf, openingTag, setsVariable } from '../macros/unrun-macros';
import { excerpt } from './finding';
import type { BookCheck } from './link-checks';
import type { Problem } from './problem';

interface Uses {
  /** Of the chat's variables. A global one is the user's, and anything may have set it. */
  named: VariableUse[];
  /** A macro sets a variable whose name it works out, which could be any. */
  setsAny: boolean;
}

function usesIn(text: string, app: AppId): Uses {
  const uses: Uses = { named: [], setsAny: false };
  for (const macro of macrosOf(text, app)) {
    const found = APPS[app].syntax.variablesOf(macro);
    uses.named.push(...found.filter(({ scope }) => scope === 'local'));
    // In a regex script's replacement, `$1` stands for part of a message.
    uses.setsAny ||= setsVariable(macro, app) && found.every(({ name }) => name.includes('$'));
  }
  return uses;
}

const usesOfEntries = new WeakMap<Entry, { app: AppId; uses: Uses }>();

function usesInEntry(entry: Entry, app: AppId): Uses {
  const known = usesOfEntries.get(entry);
  if (known?.app === app) return known.uses;
  const uses = usesIn(entry.content, app);
  usesOfEntries.set(entry, { app, uses });
  return uses;
}

/** What the card's fields, and the replacements of its regex scripts, do with variables. */
function usesOutsideLore({ app, character, contents }: Analyst): Uses[] {
  const extensions = extensionsOf(character);
  const scripts = [
    extensions.regex_scripts,
    objectOf(extensions.risuai).customScripts,
    moduleExtras(contents.book).regexScripts,
  ]
    .flatMap((list) => (Array.isArray(list) ? list : []))
    .map((script) => textOf(objectOf(script).replaceString ?? objectOf(script).out));
  return [...cardTexts(character), ...scripts].map((text) => usesIn(text, app));
}

export const unsetVariables: BookCheck = function* (analyst) {
  const { app, character, contents, graph } = analyst;
  const { entries, book } = contents;
  const readers = entries.filter((entry) => usesInEntry(entry, app).named.length > 0);
  // RisuAI's lore cannot set variables, so without its card there is no telling what does.
  if (readers.length === 0 || (app === 'risuai' && !character)) return;
  const all = [...entries.map((entry) => usesInEntry(entry, app)), ...usesOutsideLore(analyst)];
  if (all.some(({ setsAny }) => setsAny) || notSimulatedIn(entries, character, [book]).length > 0) return;
  const set = new Set([
    ...(app === 'risuai' ? defaultVariables(extensionsOf(character)).keys() : []),
    ...all.flatMap(({ named }) => named.filter(({ sets }) => sets).map(({ name }) => name)),
  ]);
  const judged = new Map<string, string | undefined>();
  for (const entry of readers) {
    if (graph.nodes.get(entry.id)?.outline.standing === 'off') continue;
    for (const name of new Set(usesInEntry(entry, app).named.map((use) => use.name))) {
      if (set.has(name)) continue;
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
export function greetingResets(analyst: Analyst): Problem[] {
  const { app, character, contents } = analyst;
  if (app !== 'sillytavern' || !character) return [];
  const { syntax } = APPS[app];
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
  const uses = [
    ...contents.entries.map((entry) => usesInEntry(entry, app)),
    ...usesOutsideLore(analyst),
  ].flatMap(({ named }) => named);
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
  if (app !== 'risuai' || !character) return [];
  const sent = cardTexts({ ...character, creatorNotes: undefined });
  const [tag] = sent.flatMap((text) =>
    macrosOf(text, app).flatMap((macro) => (setsVariable(macro, app) ? openingTag(text, macro) : [])),
  );
  if (tag === undefined) return [];
  const message = m(
    'RisuAI never runs “{tag}” in a card’s greeting or other texts. Give the variable a default value instead.',
    { tag: excerpt(tag) },
  );
  return [{ code: 'misplaced-setvar', severity: 'warning', subject: '', message, entryIds: [] }];
}
