import type { MapLink, TriggerMap } from '../../analysis/triggers/map-shape';

/** The link that a node hangs by. */
function isBranch({ nodes }: TriggerMap, { from, to }: MapLink): boolean {
  return nodes[to]?.parent === from || nodes[from]?.upstream === true;
}

/** More links than this beyond the trees' own would make a tangle. */
const MOST_CROSS_LINKS = 12;

/** The links that are drawn in full. The others, such as all that lead back, are faint until an end is pointed at. */
export function prominentLinks(map: TriggerMap): Set<MapLink> {
  const columns: number[] = [];
  for (const { parent, upstream } of map.nodes)
    columns.push(upstream ? -1 : (columns[parent ?? -1] ?? -1) + 1);
  const branches = map.links.filter((link) => isBranch(map, link));
  // A link that skips a column would run behind it. One from a root is worth that, or the root would seem to be alone.
  const onward = map.links.filter(({ from, to }) => {
    const steps = (columns[to] ?? 0) - (columns[from] ?? 0);
    return steps === 1 || (steps > 1 && columns[from] === 0);
  });
  return new Set(onward.length - branches.length > MOST_CROSS_LINKS ? branches : onward);
}

/** For each node, the links whose key is written beside it. The link that it hangs by comes first. */
export function labelledLinks(map: TriggerMap): MapLink[][] {
  const lists = map.nodes.map((): MapLink[] => []);
  for (const link of map.links) {
    const list = lists[map.nodes[link.from]?.upstream ? link.from : link.to];
    if (isBranch(map, link)) list?.unshift(link);
    else list?.push(link);
  }
  return lists;
}
