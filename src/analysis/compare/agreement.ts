import type { Turn } from '../../activation/turn';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Bench } from '../bench/bench';
import { withChange, type ChatTest } from '../bench/chat-test';
import { findFixes, sideEffect, switchedOn, type Fix } from '../bench/fixes';

/** A fix that has been scanned under every app compared. Its side effects are those in any of them. */
export interface Agreement extends Fix {
  /** What the apps then agree on. */
  active: boolean;
  /** Those that it does not bring round. */
  stillDiffering: AppId[];
}

const MOST_OFFERED = 4;

/** Switching an entry off, or on for good, ends any difference, but only by giving up what the entry is for. */
function givesUp({ change }: Fix): boolean {
  return change.steps.some(
    (step) =>
      step.table === 'entries' &&
      step.op === 'edit' &&
      step.edits.some(({ after }) => after.enabled === false || after.constant || after.keys?.length === 0),
  );
}

/** The edits that make the apps agree on an entry. If none wins them all over, those that win the most. */
export function findAgreements(bench: Bench, tests: readonly ChatTest[], entryId: Id): Agreement[] {
  const isActive = (turn: Turn): boolean => turn.active.some(({ id }) => id === entryId);
  const starts = tests.map((test) => ({ test, before: bench.turn(test) }));
  const [first] = tests;
  if (!first || new Set(starts.map(({ before }) => isActive(before))).size < 2) return [];

  const candidates = new Map<string, { fix: Fix; active: boolean }>();
  for (const test of tests) {
    const { goal, fixes } = findFixes(bench, test, entryId);
    for (const fix of fixes) if (!givesUp(fix)) candidates.set(fix.label, { fix, active: goal === 'fire' });
  }

  const agreements = Array.from(candidates.values()).flatMap(({ fix, active }) => {
    const trials = starts.map((start) => ({
      ...start,
      after: bench.turn(withChange(start.test, fix.change)),
    }));
    const against = trials.filter(({ after }) => isActive(after) !== active);
    if (against.some(({ before }) => isActive(before) === active)) return [];
    const on = new Set(trials.flatMap(({ before, after }) => switchedOn(entryId, before, after)));
    const off = new Set(trials.flatMap(({ before, after }) => switchedOn(entryId, after, before)));
    return {
      ...fix,
      active,
      stillDiffering: against.map(({ test }) => test.app),
      alsoOn: sideEffect(first, [...on]),
      alsoOff: sideEffect(first, [...off]),
    };
  });
  const fewest = Math.min(...agreements.map(({ stillDiffering }) => stillDiffering.length));
  return agreements
    .filter(({ stillDiffering }) => stillDiffering.length === fewest)
    .sort((a, b) => Number(b.active) - Number(a.active))
    .slice(0, MOST_OFFERED);
}
