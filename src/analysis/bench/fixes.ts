import { makeChange, type Change } from '../../model/change';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import { finish, unmeasured, type Stage } from '../timeline/job';
import type { Bench } from './bench';
import { withChange, type ChatTest } from './chat-test';
import { editEntry, locate, type Diagnosis, type CandidateFix } from './candidate-fixes';
import { candidatesToFire } from './fixes-to-fire';
import { candidatesToStop } from './fixes-to-stop';
import { sideEffects, type SideEffect } from './side-effects';
import { examine } from './turn-report';

/** An edit that has been run through the scan, and that turned the entry on, or off, there. */
export interface Fix {
  label: Message;
  change: Change;
  sideEffects: SideEffect[];
}

export interface Fixes {
  entryId: Id;
  /** An entry that is active is to be stopped, and any other to be made to fire. */
  goal: 'fire' | 'stop';
  /** The gentlest first. */
  fixes: Fix[];
}

/** An entry can be held back by several things at once, so a fix may be a few edits. */
const MOST_EDITS = 3;
const MOST_TRIALS = 40;

function labelOf(candidates: readonly CandidateFix[]): Message {
  return candidates
    .map(({ label }) => label)
    .reduce((firstEdit, nextEdit) => m('{firstEdit} + {nextEdit}', { firstEdit, nextEdit }));
}

function* diagnose(bench: Bench, test: ChatTest, entryId: Id): Stage<Diagnosis | undefined> {
  yield* unmeasured(bench.replay(test));
  const located = locate(test, entryId);
  const { turn, misses } = examine(bench, test);
  return located && { ...located, test, turn, reason: turn.reason(entryId), miss: misses.get(entryId) };
}

const obstacleOf = ({ reason, miss }: Diagnosis): string =>
  `${reason.code} ${reason.found?.key} ${reason.active ? '' : miss?.kind}`;

/** The edits that would turn an entry on if it is off, and off if it is on, in the test's app and turn. */
export function findFixes(bench: Bench, test: ChatTest, entryId: Id): Fixes {
  return finish(searchForFixes(bench, test, entryId));
}

/** As `findFixes`, with a pause after each scan. */
export function* searchForFixes(bench: Bench, test: ChatTest, entryId: Id): Stage<Fixes> {
  const start = yield* diagnose(bench, test, entryId);
  const goal = start?.reason.active ? 'stop' : 'fire';
  const fixes: Fix[] = [];
  if (!start) return { entryId, goal, fixes };
  const { turn: before, entry } = start;

  /** Keeps the candidates as a fix if they work. Otherwise says what is in the way then. */
  function* attempt(candidates: readonly CandidateFix[]): Stage<Diagnosis | undefined> {
    const label = labelOf(candidates);
    const change = makeChange(
      label,
      candidates.map(({ step }) => step),
    );
    if (change.steps.length < candidates.length) return undefined;
    const after = yield* diagnose(bench, withChange(test, change), entryId);
    if (!after || after.reason.active === (goal === 'stop')) return after;
    fixes.push({
      label,
      change,
      sideEffects: sideEffects([{ test, before, after: after.turn }], entryId),
    });
    return undefined;
  }

  // Longer fixes are looked for only while no shorter one works.
  let paths = [{ taken: [] as CandidateFix[], diagnosis: start }];
  let trials = 0;
  for (let edits = 1; edits <= MOST_EDITS && fixes.length === 0; edits++) {
    const longer: typeof paths = [];
    for (const { taken, diagnosis } of paths) {
      for (const candidate of (goal === 'fire' ? candidatesToFire : candidatesToStop)(diagnosis)) {
        const next = trials++ < MOST_TRIALS ? yield* attempt([...taken, candidate]) : undefined;
        if (next && obstacleOf(next) !== obstacleOf(diagnosis))
          longer.push({ taken: [...taken, candidate], diagnosis: next });
      }
    }
    paths = longer;
  }
  yield* attempt([
    goal === 'fire'
      ? editEntry(m('Make it always active'), entry, { constant: true })
      : editEntry(m('Switch it off'), entry, { enabled: false }),
  ]);
  return { entryId, goal, fixes };
}
