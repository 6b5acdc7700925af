import { m, sentences } from '../../model/words/message';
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
  const { limit, unit } = reason;
  const message = sentences(
    m(
      '{count, plural, one {# always-active entry has} other {# always-active entries have}} {tokens, plural, one {# token} other {# tokens}}.',
      { count: always.length, tokens: analyst.tokensOf(always) },
    ),
    isBooksOwn
      ? m('The book’s budget is {limit, number} {unit, select, tokens {tokens} other {characters}}.', {
          limit,
          unit,
        })
      : m('{app}’s budget is {limit, number} {unit, select, tokens {tokens} other {characters}}.', {
          app: appName,
          limit,
          unit,
        }),
    m(
      '{count, plural, one {# entry is} other {# entries are}} cut on every turn. Shorten the content, use keys instead, or raise the budget.',
      { count: cut.length },
    ),
  );
  return [
    {
      code: 'over-budget',
      // The app's budget is a setting, which the author may well have raised.
      severity: isBooksOwn ? 'error' : 'warning',
      subject: '',
      entryIds: always.map(({ id }) => id),
      culpritIds: largest(always, ({ outline }) => outline.text.length),
      message,
    },
  ];
}
