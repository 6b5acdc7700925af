import { APPS } from '../../activation/apps/descriptions';
import { RULES } from '../../activation/apps/rules';
import type { Outline } from '../../activation/outline';
import type { Entry } from '../../model/entry';
import type { Analyst } from '../analyst';
import { wakingBranches } from './branch-checks';
import { overBudget } from './budget-checks';
import { unlinkedCard } from './card-checks';
import { cardTextProblems } from './card-text-checks';
import { checkEntry } from './entry-checks';
import type { CheckedApp, CheckedEntry, Finding } from './finding';
import { outcomeOf, type FixOutcome } from './fix-outcome';
import { FixTrials } from './fix-trials';
import { brokenLinks, unreachableEntries } from './link-checks';
import { categoryGroups, duplicateContents, sharedKeys } from './overlap-checks';
import { PROBLEM_CODES, type Problem } from './problem';
import { cardPatch, withFixEdits } from './fix-edits';
import { runaways } from './runaway-checks';
import { greetingResets, idleCardSetters, unsetVariables } from './variable-checks';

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
    problem.fix ??= { label: fix.label, edits: [] };
    problem.fix.guess ||= fix.guess;
    problem.fix.edits.push({ entryId: id, edit: fix.edit });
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

  private readonly trials: FixTrials;

  constructor(readonly analyst: Analyst) {
    this.trials = new FixTrials(analyst, (trial) => new Proofreader(trial).withUntriedFixes());
  }

  /** By code, then in the order of the book. A fix is offered only if, tried, it ends its problem. */
  problems(): Problem[] {
    const { analyst } = this;
    const place = ({ entryIds }: Problem): number => analyst.entries.get(entryIds[0] ?? '')?.place ?? 0;
    return [...this.trials.sift(this.withUntriedFixes()), ...runaways(analyst)].sort(
      (a, b) =>
        PROBLEM_CODES.indexOf(a.code) - PROBLEM_CODES.indexOf(b.code) ||
        place(a) - place(b) ||
        Number(a.subject > b.subject) - Number(a.subject < b.subject),
    );
  }

  /** Checks the whole book as it would be with these problems' fixes. */
  tryFixes(chosen: readonly Problem[]): FixOutcome {
    return outcomeOf(chosen, this.problems(), this.problemsAfter(chosen));
  }

  problemsAfter(chosen: readonly Problem[]): Problem[] {
    const edits = chosen.flatMap(({ fix }) => fix?.edits ?? []);
    const { contents, character } = this.analyst;
    const cardEdits = chosen.flatMap(({ fix }) => fix?.cardEdit ?? []);
    const fixed = {
      contents: { ...contents, entries: withFixEdits(contents.entries, edits) },
      character:
        character && cardEdits.length > 0 ? { ...character, ...cardPatch(character, cardEdits) } : character,
    };
    return this.analyst.supposing(fixed, () => this.problems());
  }

  /** Does the entries' own checks ahead of `problems`, with a pause after each for a host that has other work. */
  *checkEntries(): Generator<undefined, void> {
    const { contents, graph } = this.analyst;
    const target = this.target();
    for (const entry of contents.entries) {
      const outline = graph.nodes.get(entry.id)?.outline;
      if (!outline || this.checked.get(entry)?.outline === outline) continue;
      this.findings({ entry, outline }, target);
      yield;
    }
  }

  private target(): CheckedApp {
    const { app, format, watch } = this.analyst;
    const { name, nameAsSubject: appName = name } = APPS[app];
    return { app, appName, quirks: RULES[app].quirks, format, watch };
  }

  /** All but the runaways, whose fixes are found by trying them. */
  private withUntriedFixes(): Problem[] {
    const { analyst } = this;
    const { contents, graph } = analyst;
    const target = this.target();
    const findings: [Entry, Finding][] = [];
    for (const entry of contents.entries) {
      const outline = graph.nodes.get(entry.id)?.outline;
      for (const finding of outline ? this.findings({ entry, outline }, target) : [])
        findings.push([entry, finding]);
    }
    return [
      ...asProblems([
        ...findings,
        ...unreachableEntries(analyst, target),
        ...brokenLinks(analyst, target),
        ...unsetVariables(analyst, target),
        ...wakingBranches(analyst, target),
      ]).filter((problem) => !isUniformRank(problem, analyst)),
      ...unlinkedCard(analyst, target),
      ...cardTextProblems(analyst, target),
      ...greetingResets(analyst, target),
      ...idleCardSetters(analyst),
      ...overBudget(analyst, target),
      ...categoryGroups(analyst),
      ...sharedKeys(analyst),
      ...duplicateContents(analyst),
    ];
  }

  private findings(read: CheckedEntry, target: CheckedApp): Finding[] {
    const known = this.checked.get(read.entry);
    if (known?.format === target.format && known.outline === read.outline) return known.findings ?? [];
    this.analyst.heartbeat();
    const findings = checkEntry(read, target);
    this.checked.set(read.entry, {
      outline: read.outline,
      format: target.format,
      findings: findings.length > 0 ? findings : undefined,
    });
    return findings;
  }
}
