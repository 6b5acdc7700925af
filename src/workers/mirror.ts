import { expose } from 'comlink';
import { PatternClock } from '../analysis/pattern-clock';
import { makeChange, type Step } from '../model/change';
import { applyChange, EMPTY_WORKSPACE, type Workspace } from '../model/workspace';
import { PULSE_MS, type MirrorCalls, type Pulse } from './mirror-protocol';
import { unpackInto } from './parcels';

let workspace = EMPTY_WORKSPACE;

/** The worker's copy of the workspace. Read it as a call begins: after an `await`, a change may be half in. */
export function mirrored(): Workspace {
  return workspace;
}

let lastPulseAt = 0;

function post(pattern?: string): void {
  lastPulseAt = performance.now();
  postMessage({ pulse: true, pattern } satisfies Pulse);
}

/** Call it now and then in long work that never awaits, or the page will take the worker for dead. */
export function pulse(): void {
  if (performance.now() - lastPulseAt >= PULSE_MS) post();
}

/** More would flood the page. A runaway among the rest is named by the next, careful, worker. */
const NAMED_RUNS = 500;
let runsToName = NAMED_RUNS;
const skip = new Set<string>();

function announce(name: string): void {
  if (runsToName > 0) post(name);
}

function announceEnd(): void {
  if (runsToName-- > 0) post();
  else pulse();
}

const newClock = (): PatternClock => new PatternClock(() => performance.now());
/** Each call has a new one. */
let clock = newClock();

/** Put around every run of a book's pattern, so that the page can name those that take too long. */
export const patternWatch = {
  skip: skip as ReadonlySet<string>,
  before(key: string): void {
    announce(key);
    clock.start();
  },
  after(key: string): void {
    const overdue = clock.stop(key);
    if (overdue) postMessage({ pulse: true, overdue } satisfies Pulse);
    announceEnd();
  },
};

/** Runs an author's patterns under one name, unless they have already run away under it. */
export function unlessRunaway<T>(name: string, run: () => T): T | undefined {
  if (skip.has(name)) return undefined;
  announce(name);
  try {
    return run();
  } finally {
    announceEnd();
  }
}

/** Makes this worker one that `MirrorClient` can drive. */
export function serveMirrored(calls: object): void {
  let namedRuns = NAMED_RUNS;
  let items: object[] = [];
  const mirrorCalls: MirrorCalls = {
    begin(catalog, skipped, careful) {
      workspace = { ...EMPTY_WORKSPACE, ...catalog };
      for (const key of skipped) skip.add(key);
      if (careful) namedRuns = Infinity;
    },
    hold(table, ownerId) {
      workspace = { ...workspace, [table]: { ...workspace[table], [ownerId]: [] } };
    },
    take(op, table, parcel, isLast) {
      unpackInto(items, parcel);
      if (!isLast) return;
      const step = { op, table, [op === 'edit' ? 'edits' : 'records']: items } as unknown as Step;
      items = [];
      workspace = applyChange(workspace, makeChange('', [step]));
    },
  };
  addEventListener('message', () => {
    runsToName = namedRuns;
    clock = newClock();
  });
  expose({ ...calls, ...mirrorCalls });
  setInterval(pulse, PULSE_MS);
}
