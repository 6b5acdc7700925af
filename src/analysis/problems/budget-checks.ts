import { counted, formatCount } from '../../model/wording';
import type { Analyst } from '../analyst';
import type { TriggerNode } from '../triggers/trigger-graph';
import type { CheckedApp } from './finding';
import type { Problem } from './problem';

const MOST_CULPRITS = 3;

/** The ids of the few that are most to blame. */
export function largest(nodes: readonly TriggerNode[], size: (node: TriggerNode) => number): string[] {
  return nodes
    .toSorted((a, b) => size(b) - size(a))
    .slice(0, MOST_CULPRITS)
    .map(({ id }) => id);
}

/** The app's own scan says what is cut. */
export function overBudget(analyst: Analyst, { appName, quirks, format }: CheckedApp): Problem[] {
  const { bareTurn, graph, contents } = analyst;
  const { cut } = bareTurn.budget;
  const reason = cut[0] === undefined ? undefined : bareTurn.reason(cut[0]);
  if (reason?.code !== 'budget') return [];
  const ids = new Set([...bareTurn.active.map(({ id }) => id), ...cut]);
  const always = [...graph.nodes.values()].filter(({ id }) => ids.has(id));
  const isBooksOwn = quirks.readsBookBudget?.(format) && reason.limit === contents.book.tokenBudget;
  const budget = `${isBooksOwn ? 'the book’s' : `${appName}’s`} budget is ${formatCount(reason.limit)} ${reason.unit}`;
  const [have, them] =
    always.length === 1
      ? ['has', 'it is']
      : ['have', `${formatCount(cut.length)} of them ${cut.length === 1 ? 'is' : 'are'}`];
  return [
    {
      code: 'over-budget',
      // The app's budget is a setting, which the author may well have raised.
      severity: isBooksOwn ? 'error' : 'warning',
      subject: '',
      entryIds: always.map(({ id }) => id),
      culpritIds: largest(always, ({ outline }) => outline.text.length),
      message: `${counted(always.length, 'always-active entry')} ${have} ${counted(analyst.tokensOf(always), 'token')}, and ${budget}, so ${them} cut on every turn. Shorten them, give some keys instead, or raise the budget.`,
    },
  ];
}
