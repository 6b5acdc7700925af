import { APPS } from '../../activation/apps/descriptions';
import type { Turn } from '../../activation/turn';
import type { Change } from '../../model/change';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { counted, formatCount, listed, quoted } from '../../model/wording';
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
function named({ count }: SideEffect, titles: readonly string[]): string {
  return listed(count > titles.length ? [...titles, `${formatCount(count - titles.length)} more`] : titles);
}

/** "Also wakes Ferry in RisuAI and Agnai." Empty if there are none. */
export function sideEffectsText(effects: readonly SideEffect[]): string {
  const titlesOf = (effect: SideEffect): string =>
    named(
      effect,
      effect.entries.map(({ title }) => title),
    );
  const appsOf = ({ apps }: SideEffect): string => listed(apps.map((app) => APPS[app].name));
  return effects.map((effect) => `Also ${effect.way} ${titlesOf(effect)} in ${appsOf(effect)}.`).join(' ');
}

const NAMED_IN_BRIEF = 2;

/** What a change would do to the test's turn, as a sentence. Empty if the same entries stay active. */
export function effectOnTurn(bench: Bench, test: ChatTest, change: Change): string {
  const before = bench.turn(test);
  const after = bench.turn(withChange(test, change));
  const effects = sideEffects([{ test, before, after }]);
  if (effects.length === 0) return '';
  const moves = effects.map((effect) => {
    const titles = effect.entries.slice(0, NAMED_IN_BRIEF).map(({ title }) => quoted(title));
    return `${effect.way === 'wakes' ? 'gains' : 'loses'} ${named(effect, titles)}`;
  });
  const [was, now] = [before.budget.used, after.budget.used];
  const size = counted(now, after.budget.unit.slice(0, -1));
  const trend = now === was ? 'as before' : `${now > was ? 'up' : 'down'} from ${formatCount(was)}`;
  return `In ${APPS[test.app].name} the test ${moves.join(', and ')}: ${size}, ${trend}.`;
}
