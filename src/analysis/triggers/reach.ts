import { isWakeable, type Cue, type TriggerGraph, type TriggerNode } from './trigger-graph';

export interface Reach {
  /** The starts, then all that they wake, nearest first. */
  nodes: TriggerNode[];
  passes: number;
  /** The search stopped at its limit, so there are more. */
  partial: boolean;
}

export interface ReachLimits {
  entries?: number;
  passes?: number;
  /** Entries for which this is true are neither counted nor followed. */
  avoid?: (node: TriggerNode) => boolean;
  /** These are counted, but taken to wake nothing. */
  silenced?: ReadonlySet<TriggerNode>;
}

/** Bounds the work where a great many entries share a key, and few of them count. */
const LOOKS_PER_ENTRY = 50;

/** All that the starts can wake, if every other condition holds. Of an inclusion group, only one member counts. */
export function reach(graph: TriggerGraph, starts: Iterable<TriggerNode>, limits: ReachLimits = {}): Reach {
  const { entries: most = Infinity, passes: mostPasses = Infinity, avoid, silenced } = limits;
  const nodes: TriggerNode[] = [];
  const seen = new Set<TriggerNode | Cue | string>();
  let looks = most * LOOKS_PER_ENTRY;
  const isFull = (): boolean => nodes.length >= most || looks <= 0;

  function take(node: TriggerNode): void {
    const { groups } = node.outline;
    if (seen.has(node) || groups.some((group) => seen.has(group)) || avoid?.(node)) return;
    seen.add(node);
    for (const group of groups) seen.add(group);
    nodes.push(node);
  }

  function wake(woken: Iterable<TriggerNode | undefined>): void {
    for (const node of woken) {
      if (isFull()) return;
      looks--;
      if (node && isWakeable(node)) take(node);
    }
  }

  for (const node of starts) if (!isFull()) take(node);
  let passes = 1;
  for (let from = 0; passes < mostPasses && !isFull(); passes++) {
    const pass = nodes.slice(from).filter((node) => !silenced?.has(node));
    from = nodes.length;
    for (const { outline, mentions } of pass) {
      if (outline.links.length > 0) wake(outline.links.map((id) => graph.nodes.get(id)));
      for (const cue of mentions) if (!seen.has(cue) && seen.add(cue)) wake(cue.owners);
    }
    if (nodes.length === from) break;
  }
  return { nodes, passes, partial: isFull() };
}
