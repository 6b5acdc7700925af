import type { Turn } from '../../activation/turn';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Bench } from '../bench/bench';
import { withChange, type ChatTest } from '../bench/chat-test';
import { findFixes, type Fix } from '../bench/fixes';
import { sideEffects, type Trial } from '../bench/side-effects';
import { isSameKey } from '../problems/fix-edits';

/** A fix that has been scanned under every app compared. */
export interface Agreement extends Fix {
  /** What the apps then agree on. */
  active: boolean;
  /** The apps that still differ afterwards. */
  stillDiffering: AppId[];
}

const MOST_OFFERED = 4;

/** Switching an entry off or on for good, or taking a key that matched, ends a difference only by giving up what it is for. */
function givesUp({ change }: Fix, matchedKeys: readonly string[]): boolean {
  const losesKey = (keys: readonly string[]): boolean =>
    keys.length === 0 || matchedKeys.some((matched) => !keys.some((key) => isSameKey(key, matched)));
  return change.steps.some(
    (step) =>
      step.table === 'entries' &&
      step.op === 'edit' &&
      step.edits.some(
        ({ after }) => after.enabled === false || after.constant || (after.keys && losesKey(after.keys)),
      ),
  );
}

/** For each entry that is active in any app, how many apps are on the smaller side. */
function dissentIn(turns: readonly Turn[]): Map<Id, number> {
  const activeCounts = new Map<Id, number>();
  for (const { id } of turns.flatMap(({ active }) => active))
    activeCounts.set(id, (activeCounts.get(id) ?? 0) + 1);
  return new Map(Array.from(activeCounts, ([id, count]) => [id, Math.min(count, turns.length - count)]));
}

/** Whether fewer apps differ than before, both on the entry and over the whole turn. */
function narrows(trials: readonly Trial[], entryId: Id): boolean {
  const was = dissentIn(trials.map(({ before }) => before));
  const now = dissentIn(trials.map(({ after }) => after));
  const total = (dissent: Map<Id, number>): number => [...dissent.values()].reduce((a, b) => a + b, 0);
  return (now.get(entryId) ?? 0) < (was.get(entryId) ?? 0) && total(now) < total(was);
}

/** The edits that make the apps agree on an entry. If none makes all agree, those that leave the fewest differing. */
export function* findAgreements(
  bench: Bench,
  tests: readonly ChatTest[],
  entryId: Id,
): Generator<{ share: number } | undefined, Agreement[]> {
  const isActive = (turn: Turn): boolean => turn.active.some(({ id }) => id === entryId);
  const starts: Omit<Trial, 'after'>[] = [];
  for (const test of tests) starts.push({ test, before: yield* bench.replay(test) });
  if (new Set(starts.map(({ before }) => isActive(before))).size < 2) return [];

  const matchedKeys = starts.flatMap(({ before }) => before.reason(entryId).found?.key ?? []);
  const candidates = new Map<string, { fix: Fix; active: boolean }>();
  for (const test of tests) {
    const { goal, fixes } = findFixes(bench, test, entryId);
    for (const fix of fixes)
      if (!givesUp(fix, matchedKeys))
        candidates.set(JSON.stringify(fix.label), { fix, active: goal === 'fire' });
    yield;
  }

  const agreements: Agreement[] = [];
  for (const { fix, active } of candidates.values()) {
    const trials: Trial[] = [];
    for (const start of starts)
      trials.push({ ...start, after: yield* bench.replay(withChange(start.test, fix.change)) });
    const against = trials.filter(({ after }) => isActive(after) !== active);
    if (against.some(({ before }) => isActive(before) === active) || !narrows(trials, entryId)) continue;
    agreements.push({
      ...fix,
      active,
      stillDiffering: against.map(({ test }) => test.app),
      sideEffects: sideEffects(trials, entryId),
    });
  }
  const fewest = Math.min(...agreements.map(({ stillDiffering }) => stillDiffering.length));
  return agreements
    .filter(({ stillDiffering }) => stillDiffering.length === fewest)
    .sort((a, b) => Number(b.active) - Number(a.active))
    .slice(0, MOST_OFFERED);
}
