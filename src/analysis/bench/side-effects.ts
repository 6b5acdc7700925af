import { APPS } from '../../activation/apps/descriptions';
import { amountOf } from '../../activation/reason-text';
import type { Turn } from '../../activation/turn';
import type { Change } from '../../model/change';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { inQuotes, m, sentences, type List, type Message, type Words } from '../../model/words/message';
import type { Bench } from './bench';
import { labelsOf, withChange, type ChatTest, type EntryLabel } from './chat-test';

/** Entries that an edit switches the same way in the same apps. The list is cut at `MOST_NAMED`. */
export interface SideEffect {
  way: 'wakes' | 'stops';
  apps: AppId[];
  count: number;
  entries: EntryLabel[];
}

/** One app's turn, without an edit and with it. */
export interface Trial {
  test: ChatTest;
  before: Turn;
  after: Turn;
}

const MOST_NAMED = 12;

function switched({ before, after }: Trial, way: SideEffect['way']): Id[] {
  const [from, to] = way === 'wakes' ? [before, after] : [after, before];
  const already = new Set(from.active.map(({ id }) => id));
  return to.active.map(({ id }) => id).filter((id) => !already.has(id));
}

/** What an edit did to every entry but the one that it was made for. */
export function sideEffects(trials: readonly Trial[], targetId?: Id): SideEffect[] {
  const [first] = trials;
  if (!first) return [];
  return (['wakes', 'stops'] as const).flatMap((way) => {
    const appsOf = new Map<Id, AppId[]>();
    for (const trial of trials)
      for (const id of switched(trial, way)) if (id !== targetId) addTo(appsOf, id, trial.test.app);
    const alike = new Map<string, Id[]>();
    for (const [id, apps] of appsOf) addTo(alike, apps.join(), id);
    return Array.from(alike.values(), (ids) => {
      const shown = ids.slice(0, MOST_NAMED);
      const entries = shown.map(labelsOf(first.test, shown));
      return { way, apps: appsOf.get(ids[0] ?? '') ?? [], count: ids.length, entries };
    });
  });
}

/** The first few of an effect's entries, by `titles`, and how many more there are. */
function named({ count }: SideEffect, titles: readonly Words[]): readonly Words[] {
  const rest = count - titles.length;
  return rest > 0 ? [...titles, m('{rest, number} more', { rest })] : titles;
}

/** "Also wakes Ferry in RisuAI and Agnai." */
export function sideEffectsText(effects: readonly SideEffect[]): Words {
  return sentences(
    ...effects.map((effect) => {
      const entries = named(
        effect,
        effect.entries.map(({ title }) => title),
      );
      const apps = effect.apps.map((app) => APPS[app].name);
      return effect.way === 'wakes'
        ? m('Also wakes {entries} in {apps}.', { entries, apps })
        : m('Also stops {entries} in {apps}.', { entries, apps });
    }),
  );
}

const NAMED_IN_BRIEF = 2;

function sizeChange({ used: before }: Turn['budget'], { used, unit }: Turn['budget']): Message {
  const size = amountOf(used, unit);
  if (used === before) return m('It uses {size}, as before.', { size });
  return used > before
    ? m('It uses {size}, up from {before, number}.', { size, before })
    : m('It uses {size}, down from {before, number}.', { size, before });
}

/** What a change would do to the test's turn. Nothing if the same entries stay active. */
export function effectOnTurn(bench: Bench, test: ChatTest, change: Change): List | undefined {
  const before = bench.turn(test);
  const after = bench.turn(withChange(test, change));
  const effects = sideEffects([{ test, before, after }]);
  if (effects.length === 0) return undefined;
  const app = APPS[test.app].name;
  const moves = effects.map((effect) => {
    const titles = effect.entries.slice(0, NAMED_IN_BRIEF).map(({ title }) => inQuotes(title));
    const entries = named(effect, titles);
    return effect.way === 'wakes'
      ? m('In {app} the test gains {entries}.', { app, entries })
      : m('In {app} the test loses {entries}.', { app, entries });
  });
  return sentences(...moves, sizeChange(before.budget, after.budget));
}
