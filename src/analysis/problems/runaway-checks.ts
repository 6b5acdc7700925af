import { firstWhere } from '../../activation/binary-search';
import { entryTitle } from '../../model/entry';
import { m, sentences } from '../../model/words/message';
import type { Analyst } from '../analyst';
import { isAlwaysIgnored } from '../ignored-fields';
import { loops } from '../triggers/loops';
import { reach } from '../triggers/reach';
import { isLive, type TriggerGraph, type TriggerNode } from '../triggers/trigger-graph';
import { largest } from './budget-checks';
import { excerpt } from './finding';
import type { Problem, ProblemFix } from './problem';

/** A cascade of this many entries has run away, whatever its shape. */
const FLOOD = 50;
/** So has a loop or a chain of this many, or this many that are half of the book. */
const MANY = 12;
/** And a loop of this many that is half of the book. */
const SEVERAL = 8;
/** A loop this small, or half of a small book, counts only if it is over the budget. */
const FEW = 3;

interface Cascade {
  start: TriggerNode;
  pulled: TriggerNode[];
  /** Other entries that set off as much, and run into this cascade. */
  tributaries: TriggerNode[];
  longestLoop: number;
  isLarge: boolean;
  /** Cached, since it takes several searches. It is valid for one budget and one total of tokens. */
  cure?: { costs: string; silenced: TriggerNode[] };
}

/** What the size of a cascade is judged against. */
interface Bounds {
  passes: number;
  liveCount: number;
}

function cascadesOf(
  graph: TriggerGraph,
  { passes, liveCount }: Bounds,
  starts?: readonly TriggerNode[],
  silenced?: ReadonlySet<TriggerNode>,
): Cascade[] {
  const components = loops(graph, starts, silenced);
  const loopSizes = new Map(
    components.flatMap((nodes) => nodes.map((node) => [node, nodes.length] as const)),
  );
  const longestLoop = (nodes: readonly TriggerNode[]): number =>
    nodes.reduce((most, node) => Math.max(most, loopSizes.get(node) ?? 0), 0);
  const live = components.flat().filter(isLive);
  const cascades: Cascade[] = [];
  const taken = new Map<TriggerNode, Cascade>();
  for (const start of live) {
    if (taken.has(start)) continue;
    const near = reach(graph, [start], { entries: FLOOD, passes, silenced });
    const size = near.nodes.length;
    const loop = Math.min(size, longestLoop(near.nodes));
    const isHalf = size * 2 >= liveCount;
    const isLarge =
      size >= FLOOD ||
      (loop >= SEVERAL && loop * 2 >= liveCount) ||
      (size >= MANY && (isHalf || loop >= MANY || near.passes >= MANY));
    if (!isLarge && loop < FEW && !(isHalf && size > FEW)) continue;
    const joined = near.nodes
      .map((node) => taken.get(node))
      .find((cascade) => cascade && cascade.isLarge >= isLarge);
    const pulled = reach(graph, [start], {
      passes,
      silenced,
      avoid: (node) => Boolean(joined) && taken.has(node),
    }).nodes;
    const cascade = joined ?? { start, pulled, tributaries: [], longestLoop: longestLoop(pulled), isLarge };
    for (const node of pulled) taken.set(node, cascade);
    if (joined) for (const node of pulled) joined.tributaries.push(node);
    else cascades.push(cascade);
  }
  return cascades;
}

function isRunaway(analyst: Analyst, { isLarge, pulled }: Cascade): boolean {
  return isLarge || analyst.tokensOf(pulled) > (analyst.budget ?? Infinity);
}

const busyness = ({ mentions, outline }: TriggerNode): number => mentions.length + outline.links.length;

/** No fix stops more entries than this from waking others: that would amount to switching recursion off. */
const MOST_SILENCED = 50;

/** The fewest of the busiest entries whose silence leaves no runaway among the cascade's. None, if it takes too many. */
function fewestToSilence(analyst: Analyst, bounds: Bounds, members: readonly TriggerNode[]): TriggerNode[] {
  const busiest = members.toSorted((a, b) => busyness(b) - busyness(a)).slice(0, MOST_SILENCED);
  function endsIt(count: number): boolean {
    analyst.heartbeat();
    const left = cascadesOf(analyst.graph, bounds, members, new Set(busiest.slice(0, count)));
    return !left.some((cascade) => isRunaway(analyst, cascade));
  }
  return endsIt(busiest.length) ? busiest.slice(0, firstWhere([...busiest.keys()], endsIt)) : [];
}

function silencing(nodes: readonly TriggerNode[]): ProblemFix | undefined {
  if (nodes.length === 0) return undefined;
  return {
    label: m(
      '{count, plural, one {Stop the busiest entry waking others} other {Stop the busiest # waking others}}',
      { count: nodes.length },
    ),
    guess: true,
    edits: nodes.map(({ id }) => ({
      entryId: id,
      edit: { op: 'set', patch: { preventRecursion: true } },
    })),
  };
}

/** Above this size, a cascade's fix is not worked out again when only a text's length changes, as it does at each key press. */
const MOST_RETRIED = 1000;

const known = new WeakMap<TriggerGraph, Bounds & { version: number; cascades: Cascade[] }>();

export function runaways(analyst: Analyst): Problem[] {
  const { graph, mostPasses: passes, budget = Infinity, entries } = analyst;
  const canSilence = !isAlwaysIgnored('preventRecursion', analyst.app, analyst.format);
  let found = known.get(graph);
  if (found?.version !== graph.version || found.passes !== passes) {
    const bounds = { passes, liveCount: [...graph.nodes.values()].filter(isLive).length };
    known.set(graph, (found = { ...bounds, version: graph.version, cascades: cascadesOf(graph, bounds) }));
  }
  return found.cascades.flatMap((cascade): Problem[] => {
    const { start, pulled, tributaries, longestLoop } = cascade;
    const entry = entries.get(start.id);
    if (!entry || !isRunaway(analyst, cascade)) return [];
    const tokens = analyst.tokensOf(pulled);
    const all = pulled.concat(tributaries);
    const culpritIds = largest(all, busyness);
    const costs = `${budget} ${all.length > MOST_RETRIED ? '' : tokens}`;
    if (canSilence && cascade.cure?.costs !== costs)
      cascade.cure = { costs, silenced: fewestToSilence(analyst, found, all) };
    const title = entryTitle(entry);
    const message = sentences(
      m(
        '“{title}” can wake {count, plural, one {# other entry} other {# other entries}}: {tokens, plural, one {# token} other {# tokens}} in all.',
        { title: typeof title === 'string' ? excerpt(title) : title, count: pulled.length - 1, tokens },
      ),
      longestLoop >= FEW && m('{count, number} of them wake one another in a loop.', { count: longestLoop }),
      tokens > budget && m('The budget is {budget, plural, one {# token} other {# tokens}}.', { budget }),
    );
    return [
      {
        code: 'runaway-recursion',
        severity: 'warning',
        subject: '',
        entryId: start.id,
        entryIds: all.map(({ id }) => id),
        culpritIds,
        message,
        fix: canSilence ? silencing(cascade.cure?.silenced ?? []) : undefined,
      },
    ];
  });
}
