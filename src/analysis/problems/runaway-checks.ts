import { entryTitle } from '../../model/entry';
import { counted, formatCount } from '../../model/wording';
import type { Analyst } from '../analyst';
import { isAlwaysIgnored } from '../ignored-fields';
import { loops } from '../triggers/loops';
import { reach } from '../triggers/reach';
import { isLive, type TriggerGraph, type TriggerNode } from '../triggers/trigger-graph';
import { largest } from './budget-checks';
import { cited } from './finding';
import type { Problem } from './problem';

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
}

function cascadesOf(graph: TriggerGraph, passes: number): Cascade[] {
  const components = loops(graph);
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
    const near = reach(graph, [start], { entries: FLOOD, passes });
    const size = near.nodes.length;
    const loop = Math.min(size, longestLoop(near.nodes));
    const isHalf = size * 2 >= live.length;
    const isLarge =
      size >= FLOOD ||
      (loop >= SEVERAL && loop * 2 >= live.length) ||
      (size >= MANY && (isHalf || loop >= MANY || near.passes >= MANY));
    if (!isLarge && loop < FEW && !(isHalf && size > FEW)) continue;
    const joined = near.nodes
      .map((node) => taken.get(node))
      .find((cascade) => cascade && cascade.isLarge >= isLarge);
    const pulled = reach(graph, [start], {
      passes,
      avoid: (node) => Boolean(joined) && taken.has(node),
    }).nodes;
    const cascade = joined ?? { start, pulled, tributaries: [], longestLoop: longestLoop(pulled), isLarge };
    for (const node of pulled) taken.set(node, cascade);
    if (joined) for (const node of pulled) joined.tributaries.push(node);
    else cascades.push(cascade);
  }
  return cascades;
}

const known = new WeakMap<TriggerGraph, { version: number; passes: number; cascades: Cascade[] }>();

export function runaways(analyst: Analyst): Problem[] {
  const { graph, mostPasses: passes, budget = Infinity, entries } = analyst;
  const canSilence = !isAlwaysIgnored('preventRecursion', analyst.app, analyst.format);
  let found = known.get(graph);
  if (found?.version !== graph.version || found.passes !== passes) {
    known.set(graph, (found = { version: graph.version, passes, cascades: cascadesOf(graph, passes) }));
  }
  return found.cascades.flatMap(({ start, pulled, tributaries, longestLoop, isLarge }): Problem[] => {
    const tokens = analyst.tokensOf(pulled);
    const entry = entries.get(start.id);
    if (!entry || (!isLarge && tokens <= budget)) return [];
    const all = pulled.concat(tributaries);
    const culpritIds = largest(all, ({ mentions, outline }) => mentions.length + outline.links.length);
    const repairs = culpritIds.map((entryId) => ({
      entryId,
      repair: { op: 'set', patch: { preventRecursion: true } } as const,
    }));
    const against = tokens > budget ? `, where the budget is ${formatCount(budget)}` : '';
    const loop = longestLoop >= FEW ? ` ${formatCount(longestLoop)} of them wake one another in a loop.` : '';
    return [
      {
        code: 'runaway-recursion',
        severity: 'warning',
        subject: '',
        entryId: start.id,
        entryIds: all.map(({ id }) => id),
        culpritIds,
        message: `${cited(entryTitle(entry))} can pull in ${counted(pulled.length - 1, 'other entry')}: ${counted(tokens, 'token')} in all${against}.${loop}`,
        fix: canSilence
          ? { label: `Stop the busiest ${culpritIds.length} waking others`, guess: true, repairs }
          : undefined,
      },
    ];
  });
}
