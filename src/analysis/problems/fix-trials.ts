import type { Outline } from '../../activation/outline';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Analyst } from '../analyst';
import type { Problem } from './problem';
import { withFixEdits } from './fix-edits';

const faultOf = ({ code, subject }: Problem): string => `${code} ${subject}`;

/**
 * Withdraws each fix that would leave its problem in place, as switching an entry off does in an app that ignores that.
 * Fixes are tried on a book of just their entries, and again only once such an entry, or its reading, has changed.
 */
export class FixTrials {
  /** For each entry, whether its edit for a fault ended that fault. */
  private readonly tried = new WeakMap<Entry, { outline?: Outline; helps: Map<string, boolean> }>();

  constructor(
    private readonly analyst: Analyst,
    private readonly problemsOf: (trial: Analyst) => Problem[],
  ) {}

  sift(problems: readonly Problem[]): Problem[] {
    this.tryNew(problems);
    return problems.map((problem) =>
      problem.fix?.edits.some(({ entryId }) => !this.resultsOf(entryId).get(faultOf(problem)))
        ? { ...problem, fix: undefined }
        : problem,
    );
  }

  private resultsOf(id: Id): Map<string, boolean> {
    const entry = this.analyst.entries.get(id);
    const outline = this.analyst.graph.nodes.get(id)?.outline;
    const known = entry && this.tried.get(entry);
    if (known && known.outline === outline) return known.helps;
    const helps = new Map<string, boolean>();
    if (entry) this.tried.set(entry, { outline, helps });
    return helps;
  }

  private tryNew(problems: readonly Problem[]): void {
    const untried = problems.flatMap((problem) =>
      (problem.fix?.edits ?? [])
        .filter(({ entryId }) => !this.resultsOf(entryId).has(faultOf(problem)))
        .map((edit) => ({ ...edit, problem })),
    );
    if (untried.length === 0) return;
    const ids = new Set(untried.flatMap(({ entryId, problem }) => [entryId, problem.entryId]));
    const entries = this.analyst.contents.entries.filter(({ id }) => ids.has(id));
    const left = new Set(
      this.problemsOf(this.analyst.withOnly(withFixEdits(entries, untried))).flatMap((problem) =>
        problem.entryIds.map((id) => `${id} ${faultOf(problem)}`),
      ),
    );
    for (const { entryId, problem } of untried)
      this.resultsOf(entryId).set(faultOf(problem), !left.has(`${entryId} ${faultOf(problem)}`));
  }
}
