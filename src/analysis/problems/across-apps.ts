import type { AppId } from '../../model/chat';
import { outcomeOf, type FixOutcome } from './fix-outcome';
import { problemName, type Problem } from './problem';
import type { Proofreader } from './proofreader';

interface AppsProblems {
  app: AppId;
  problems: readonly Problem[];
}

/** The graver of the two tells it, and it concerns the entries of both. */
function joined(known: Problem, found: Problem): Problem {
  const [told, other] =
    found.severity === 'error' && known.severity !== 'error' ? [found, known] : [known, found];
  return {
    ...told,
    entryIds: [...new Set([...told.entryIds, ...other.entryIds])],
    apps: [...(told.apps ?? []), ...(other.apps ?? [])],
  };
}

function withoutRepeats(lists: readonly AppsProblems[]): readonly Problem[] {
  if (lists.length === 1) return lists[0]?.problems ?? [];
  const byName = new Map<string, Problem>();
  for (const { app, problems } of lists) {
    for (const problem of problems) {
      const [name, found] = [problemName(problem), { ...problem, apps: [app] }];
      const known = byName.get(name);
      byName.set(name, known ? joined(known, found) : found);
    }
  }
  return [...byName.values()];
}

/** One book's problems under several apps, each listed once with the apps that have it. */
export function problemsAcross(proofreaders: readonly Proofreader[]): readonly Problem[] {
  return withoutRepeats(proofreaders.map((each) => ({ app: each.analyst.app, problems: each.problems() })));
}

/** A fix has to help in the app that offered it, and what it raises in any of them is told. */
export function tryFixesAcross(proofreaders: readonly Proofreader[], chosen: readonly Problem[]): FixOutcome {
  const trials = proofreaders.map((each) => ({
    app: each.analyst.app,
    before: each.problems(),
    after: each.problemsAfter(chosen),
  }));
  const all = (when: 'before' | 'after'): readonly Problem[] =>
    withoutRepeats(trials.map((trial) => ({ app: trial.app, problems: trial[when] })));
  const mended = trials.reduce((sum, { app, before, after }) => {
    const own = chosen.filter(({ apps }) => (apps ? apps[0] : trials[0]?.app) === app);
    return sum + outcomeOf(own, before, after).mended;
  }, 0);
  return { mended, raised: outcomeOf([], all('before'), all('after')).raised };
}
