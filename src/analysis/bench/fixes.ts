import type { Turn } from '../../activation/turn';
import { makeChange, type Change } from '../../model/change';
import type { Id } from '../../model/ids';
import { capitalised, uncapitalised } from '../../model/wording';
import type { Bench } from './bench';
import { labelsOf, withChange, type ChatTest, type EntryLabel } from './chat-test';
import { editEntry, locate, type Diagnosis, type Remedy } from './remedies';
import { remediesToFire } from './remedies-to-fire';
import { remediesToStop } from './remedies-to-stop';
import { examine } from './turn-report';

/** Other entries that a fix switches. The list is cut at `MOST_NAMED`. */
export interface SideEffect {
  count: number;
  entries: EntryLabel[];
}

/** An edit that has been run through the scan, and that turned the entry on, or off, there. */
export interface Fix {
  label: string;
  change: Change;
  alsoOn: SideEffect;
  alsoOff: SideEffect;
}

export interface Fixes {
  entryId: Id;
  /** An entry that is active is to be stopped, and any other to be made to fire. */
  goal: 'fire' | 'stop';
  /** The gentlest first. */
  fixes: Fix[];
}

const MOST_NAMED = 12;
/** An entry can be held back by several things at once, so a fix may be a few edits. */
const MOST_EDITS = 3;
const MOST_TRIALS = 40;

function changeOf(remedies: readonly Remedy[]): Change {
  const label = remedies.map((remedy) => uncapitalised(remedy.label)).join(', and ');
  return makeChange(
    label,
    remedies.map(({ step }) => step),
  );
}

function diagnose(bench: Bench, test: ChatTest, entryId: Id): Diagnosis | undefined {
  const located = locate(test, entryId);
  const { turn, misses } = examine(bench, test);
  return located && { ...located, test, turn, reason: turn.reason(entryId), miss: misses.get(entryId) };
}

/** The entries, but for one, that are active in `to` and were not in `from`. */
export function switchedOn(entryId: Id, from: Turn, to: Turn): Id[] {
  const already = new Set(from.active.map(({ id }) => id)).add(entryId);
  return to.active.map(({ id }) => id).filter((id) => !already.has(id));
}

export function sideEffect(test: ChatTest, ids: readonly Id[]): SideEffect {
  const named = ids.slice(0, MOST_NAMED);
  return { count: ids.length, entries: named.map(labelsOf(test, named)) };
}

const obstacleOf = ({ reason, miss }: Diagnosis): string =>
  `${reason.code} ${reason.found?.key} ${reason.active ? '' : miss?.kind}`;

/** The edits that would turn an entry on if it is off, and off if it is on, in the test's app and turn. */
export function findFixes(bench: Bench, test: ChatTest, entryId: Id): Fixes {
  const start = diagnose(bench, test, entryId);
  const goal = start?.reason.active ? 'stop' : 'fire';
  const fixes: Fix[] = [];
  if (!start) return { entryId, goal, fixes };
  const { turn: before, entry } = start;

  /** Keeps the remedies as a fix if they work. Otherwise says what is in the way then. */
  function attempt(remedies: readonly Remedy[]): Diagnosis | undefined {
    const change = changeOf(remedies);
    if (change.steps.length < remedies.length) return undefined;
    const after = diagnose(bench, withChange(test, change), entryId);
    if (!after || after.reason.active === (goal === 'stop')) return after;
    fixes.push({
      label: capitalised(change.label),
      change,
      alsoOn: sideEffect(test, switchedOn(entryId, before, after.turn)),
      alsoOff: sideEffect(test, switchedOn(entryId, after.turn, before)),
    });
    return undefined;
  }

  // Longer fixes are looked for only while no shorter one works.
  let paths = [{ taken: [] as Remedy[], diagnosis: start }];
  let trials = 0;
  for (let edits = 1; edits <= MOST_EDITS && fixes.length === 0; edits++) {
    paths = paths.flatMap(({ taken, diagnosis }) =>
      (goal === 'fire' ? remediesToFire : remediesToStop)(diagnosis).flatMap((remedy) => {
        const next = trials++ < MOST_TRIALS ? attempt([...taken, remedy]) : undefined;
        return next && obstacleOf(next) !== obstacleOf(diagnosis)
          ? { taken: [...taken, remedy], diagnosis: next }
          : [];
      }),
    );
  }
  attempt([
    goal === 'fire'
      ? editEntry('Make it always active', entry, { constant: true })
      : editEntry('Switch it off', entry, { enabled: false }),
  ]);
  return { entryId, goal, fixes };
}
