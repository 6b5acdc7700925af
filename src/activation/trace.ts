import type { Id } from '../model/ids';
import type { Caveat, Rejection, Sighting, Verdict } from './verdict';

interface Identified {
  readonly id: Id;
}

/** What a scan decided about each entry that it visited, written down as it decides. */
export class Trace {
  readonly verdicts = new Map<Id, Verdict>();
  readonly caveats = new Map<Id, Caveat[]>();
  /** The pass under way, from 1. */
  pass = 1;

  /** Takes the verdict over: pass a new object. */
  decide(entry: Identified, verdict: Verdict): void {
    verdict.pass = this.pass;
    this.verdicts.set(entry.id, verdict);
  }

  /** Stops an entry that had matched, and keeps the key that it matched by. */
  overrule(entry: Identified, rejection: Rejection): void {
    const { found, pass = this.pass } = this.verdicts.get(entry.id) ?? {};
    this.verdicts.set(entry.id, { ...rejection, found, pass });
  }

  flag(entry: Identified, caveat: Caveat): void {
    const caveats = this.caveats.get(entry.id) ?? [];
    if (!caveats.some(({ code }) => code === caveat.code)) this.caveats.set(entry.id, [...caveats, caveat]);
  }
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
