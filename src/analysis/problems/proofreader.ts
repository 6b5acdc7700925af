import { APPS } from '../../activation/apps/descriptions';
import type { Outline } from '../../activation/outline';
import type { Entry } from '../../model/entry';
import type { Analyst } from '../analyst';
import { overBudget } from './budget-checks';
import { unlinkedCard } from './card-checks';
import { checkEntry } from './entry-checks';
import type { Finding, CheckedEntry, CheckedApp } from './finding';
import { brokenLinks, unreachableEntries } from './link-checks';
import { categoryGroups, duplicateContents, sharedKeys } from './overlap-checks';
import { PROBLEM_CODES, type Problem } from './problem';
import { runaways } from './runaway-checks';

function asProblems(findings: readonly [Entry, Finding][]): Problem[] {
  const problems: Problem[] = [];
  const pools = new Map<string, Problem>();
  for (const [{ id }, { fix, pooled, ...told }] of findings) {
    const name = `${told.code} ${told.subject}`;
    let problem = pooled ? pools.get(name) : undefined;
    if (!problem) problems.push((problem = { ...told, entryId: pooled ? undefined : id, entryIds: [] }));
    if (pooled) pools.set(name, problem);
    problem.entryIds.push(id);
    if (!fix) continue;
    problem.fix ??= { label: fix.label, guess: fix.guess, repairs: [] };
    problem.fix.repairs.push({ entryId: id, repair: fix.repair });
  }
  return problems;
}

const RANKS = ['priority', 'order', 'position', 'tier'] as const;

/** A field that only sets entries against each other is no loss while they all have the same value. */
function isUniformRank({ code, subject }: Problem, { contents: { entries } }: Analyst): boolean {
  const field = RANKS.find((rank) => code === 'ignored-by-app' && rank === subject);
  const value = field && entries[0]?.[field];
  return field !== undefined && value !== 'depth' && entries.every((entry) => entry[field] === value);
}

/** Finds a book's problems. An entry's own checks are run again only once it, or the app's reading of it, has changed. */
export class Proofreader {
  private readonly checked = new WeakMap<Entry, { outline: Outline; format: string; findings?: Finding[] }>();

  constructor(private readonly analyst: Analyst) {}

  /** By code, then in the order of the book. */
  problems(): Problem[] {
    const { analyst } = this;
    const { app, format, watch, contents, graph, entries } = analyst;
    // “Card rules” cannot be the subject of the sentences that fit an app.
    const target: CheckedApp = { app, appName: app === 'card' ? 'Card V3' : APPS[app].name, format, watch };
    const findings: [Entry, Finding][] = [];
    for (const entry of contents.entries) {
      const outline = graph.nodes.get(entry.id)?.outline;
      for (const finding of outline ? this.findings({ entry, outline }, target) : [])
        findings.push([entry, finding]);
    }
    const place = ({ entryIds }: Problem): number => entries.get(entryIds[0] ?? '')?.place ?? 0;
    return [
      ...asProblems([
        ...findings,
        ...unreachableEntries(analyst, target),
        ...brokenLinks(analyst, target),
      ]).filter((problem) => !isUniformRank(problem, analyst)),
      ...unlinkedCard(analyst),
      ...overBudget(analyst, target),
      ...runaways(analyst),
      ...categoryGroups(analyst),
      ...sharedKeys(analyst),
      ...duplicateContents(analyst),
    ].sort(
      (a, b) =>
        PROBLEM_CODES.indexOf(a.code) - PROBLEM_CODES.indexOf(b.code) ||
        place(a) - place(b) ||
        Number(a.subject > b.subject) - Number(a.subject < b.subject),
    );
  }

  private findings(read: CheckedEntry, target: CheckedApp): Finding[] {
    const known = this.checked.get(read.entry);
    if (known?.format === target.format && known.outline === read.outline) return known.findings ?? [];
    this.analyst.breathe();
    const findings = checkEntry(read, target);
    this.checked.set(read.entry, {
      outline: read.outline,
      format: target.format,
      findings: findings.length > 0 ? findings : undefined,
    });
    return findings;
  }
}
