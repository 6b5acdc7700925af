import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { inQuotes, m } from '../../model/words/message';
import type { Analyst } from '../analyst';
import { mapFolders } from './folder-map';
import { firstOf, MapBuilder } from './map-builder';
import type { MapScope, PathStep, TriggerMap } from './map-shape';
import type { Trigger, TriggerGraph, TriggerNode } from './trigger-graph';

/** Beyond this many links, an entry is simply one of the busiest. */
const BUSY = 100;

function linkedEntries(graph: TriggerGraph): TriggerNode[] {
  return [...graph.nodes.values()].filter(
    (node) => !graph.wakes(node).next().done || !graph.wokenBy(node).next().done,
  );
}

/** Starts from the entries that nothing wakes, the busiest first. Those that are left wake one another. */
function mapEntries(
  { graph }: Analyst,
  map: MapBuilder,
  most: number,
  scope: readonly TriggerNode[],
): number {
  const inScope = new Set(scope);
  const isCrowded = scope.length > most;
  const roots = scope
    .map((node) => ({
      node,
      wakes: firstOf(graph.wakes(node), BUSY),
      isWoken: !graph.wokenBy(node).next().done,
    }))
    .sort(
      (a, b) =>
        Number(a.isWoken && !isCrowded) - Number(b.isWoken && !isCrowded) || b.wakes.length - a.wakes.length,
    );
  for (const { node } of roots) {
    if (map.isFull) break;
    if (map.places.has(node)) continue;
    map.add(node);
    map.grow([node], isCrowded ? most / 10 : most, (woken) => inScope.has(woken));
  }
  map.connect();
  const all = new Set([...scope, ...map.places.keys()]);
  for (const { wakes } of roots) for (const { node } of wakes) all.add(node);
  return all.size;
}

/** What wakes the entry on one side, and on the other what it wakes. */
function mapAround({ graph }: Analyst, map: MapBuilder, most: number, entryId: Id): number {
  const centre = graph.nodes.get(entryId);
  if (!centre) return 0;
  map.add(centre);
  const wakers = [...graph.wokenBy(centre)];
  for (const waker of wakers.slice(0, most / 2)) map.link(map.add(waker.node, 0, true), 0, waker, centre);
  map.grow([centre], most / 2, () => false);
  map.connect();
  return 1 + wakers.length + [...graph.wakes(centre)].length;
}

function mapCascade({ graph }: Analyst, map: MapBuilder, most: number, entryId: Id): number {
  const start = graph.nodes.get(entryId);
  if (!start) return 0;
  map.add(start);
  map.grow([start], most / 4);
  map.connect();
  return Math.max(map.nodes[0]?.pull.entries ?? 0, map.nodes.length);
}

function mapText({ graph }: Analyst, map: MapBuilder, most: number, text: string): number {
  const starts = new Map<TriggerNode, Trigger>();
  for (const { keys, owners } of graph.cuesIn(text)) {
    for (const node of owners)
      if (!starts.has(node) && !node.outline.waits) starts.set(node, { node, key: keys[0] });
  }
  const pull = map.pull([...starts.keys()]);
  const shown = firstOf(starts.values(), most / 2);
  map.nodes.push({ kind: 'chat', title: inQuotes(text.trim()), more: starts.size - shown.length, pull });
  for (const start of shown) map.link(0, map.add(start.node, 0), start, start.node);
  map.grow([...map.places.keys()], pull.entries > most ? most / 10 : most);
  map.connect();
  return Math.max(pull.entries + 1, map.nodes.length);
}

/** Only the links that the scan really took. The steps are in the order that the app took them in. */
function mapTest(analyst: Analyst, map: MapBuilder, path: readonly PathStep[]): number {
  const { nodes } = analyst.graph;
  const steps = path.flatMap((step) => {
    const node = nodes.get(step.entryId);
    return node ? { ...step, node } : [];
  });
  const pull = {
    entries: steps.length,
    tokens: analyst.tokensOf(steps.map(({ node }) => node)),
    partial: false,
  };
  map.nodes.push({ kind: 'chat', title: m('The test’s chat'), more: 0, pull });
  const byWaker = new Map<Id | undefined, typeof steps>();
  const active = new Set<Id | undefined>(steps.map(({ entryId }) => entryId));
  for (const step of steps) {
    const waker = active.has(step.wokenBy) ? step.wokenBy : undefined;
    addTo(byWaker, waker, step);
  }
  const waiting: [Id | undefined, number][] = [[undefined, 0]];
  for (const [waker, from] of waiting) {
    for (const { node, key, wokenBy } of byWaker.get(waker) ?? []) {
      if (map.isFull) break;
      const isDirect = waker !== undefined || (wokenBy === undefined && key !== undefined);
      const to = map.add(node, isDirect ? from : undefined);
      if (isDirect) map.links.push({ from, to, label: key ?? m('link') });
      waiting.push([node.id, to]);
    }
  }
  return steps.length + 1;
}

/** A part of the triggers that is small enough to read: at most `most` nodes, however large the book. */
export function triggerMap(analyst: Analyst, scope: MapScope, most: number): TriggerMap {
  const { graph, budget } = analyst;
  const map = new MapBuilder(analyst, most);
  const silent = [...graph.nodes.values()].every(
    ({ outline }) => outline.feed === undefined && outline.links.length === 0,
  );
  const done = (kind: MapScope['kind'], total: number): TriggerMap => ({
    scope: kind,
    nodes: map.nodes,
    links: map.links,
    total,
    budget,
    silent,
  });
  switch (scope.kind) {
    case 'entry':
      return done('entry', mapAround(analyst, map, most, scope.entryId));
    case 'cascade':
      return done('cascade', mapCascade(analyst, map, most, scope.entryId));
    case 'text':
      return done('text', mapText(analyst, map, most, scope.text));
    case 'test':
      return done('test', mapTest(analyst, map, scope.path));
    case 'folders':
      return done('folders', mapFolders(analyst, map));
    case 'folder': {
      const members = linkedEntries(graph).filter((node) => map.folderOf(node) === scope.folderId);
      return done('folder', mapEntries(analyst, map, most, members));
    }
    default: {
      const linked = linkedEntries(graph);
      const byFolders =
        scope.kind === 'overview' &&
        linked.length > most &&
        new Set(linked.map((node) => map.folderOf(node))).size > 1;
      return byFolders
        ? done('folders', mapFolders(analyst, map))
        : done('entries', mapEntries(analyst, map, most, linked));
    }
  }
}
