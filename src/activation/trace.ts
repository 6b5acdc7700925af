import type { Id } from '../model/ids';
import type { Caveat, Rejection, Sighting, Verdict } from './verdict';

interface Identified {
  readonly id: Id;
}

/** What a scan decided about each entry that it visited, written down as it decides. Hand it new objects. */
export class Trace {
  readonly verdicts = new Map<Id, Verdict>();
  readonly caveats = new Map<Id, Caveat[]>();
  /** The pass under way, from 1. */
  pass = 1;

  decide(entry: Identified, verdict: Verdict): void {
    verdict.pass = this.pass;
    this.verdicts.set(entry.id, verdict);
  }

  /** Stops an entry that had matched, and keeps the key that it matched by. */
  overrule(entry: Identified, rejection: Rejection): void {
    const match = this.verdicts.get(entry.id);
    const verdict = stoppedBy(rejection, match);
    verdict.pass = match?.pass ?? this.pass;
    this.verdicts.set(entry.id, verdict);
  }

  flag(entry: Identified, caveat: Caveat): void {
    const caveats = this.caveats.get(entry.id) ?? [];
    if (!caveats.some(({ code }) => code === caveat.code)) this.caveats.set(entry.id, [...caveats, caveat]);
  }
}

/** Adds to a rejection the key that the entry had matched by. It is changed, since copying is a scan's dearest step. */
export function stoppedBy(rejection: Verdict, match: Verdict | undefined): Verdict {
  rejection.found = match?.found;
  return rejection;
}

export function matchedBy(found: Sighting): Verdict {
  return { code: found.place.kind === 'entry' ? 'recursion' : 'key', found };
}

const ADMISSIONS: ReadonlySet<Verdict['code']> = new Set([
  'key',
  'recursion',
  'fuzzy',
  'constant',
  'forced',
  'remembered',
  'keys-absent',
  'sticky',
  'linked',
  'pinned',
] as const);

export function admits(verdict: Verdict): boolean {
  return ADMISSIONS.has(verdict.code);
}

/** Whether luck alone kept the entry out. */
export function lostRoll(verdict: Verdict): boolean {
  return verdict.code === 'chance' || (verdict.code === 'group' && verdict.by === 'roll');
}
