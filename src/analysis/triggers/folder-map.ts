import { folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import { addTo } from '../../model/support/lists';
import { m, type Words } from '../../model/words/message';
import type { Analyst } from '../analyst';
import type { MapBuilder } from './map-builder';
import { isLive, isWakeable, type Cue, type TriggerNode } from './trigger-graph';

type FolderId = Id | undefined;
type Counts = Map<FolderId, number>;

function raise(counts: Counts, id: FolderId, by: number): void {
  counts.set(id, (counts.get(id) ?? 0) + by);
}

/** For each folder, how often its entries mention a key of another folder's, or link to one. */
function mentionsBetween({ graph }: Analyst, map: MapBuilder): Map<FolderId, Counts> {
  const between = new Map<FolderId, Counts>();
  const homes = new Map<Cue, FolderId[]>();
  for (const node of graph.nodes.values()) {
    const from = map.folderOf(node);
    const counts: Counts = between.get(from) ?? new Map<FolderId, number>();
    between.set(from, counts);
    for (const cue of node.mentions) {
      const folderIds = homes.get(cue) ?? [
        ...new Set([...cue.owners].filter(isWakeable).map((owner) => map.folderOf(owner))),
      ];
      homes.set(cue, folderIds);
      for (const to of folderIds) raise(counts, to, 1);
    }
    for (const id of node.outline.links) {
      const linked = graph.nodes.get(id);
      if (linked && isWakeable(linked)) raise(counts, map.folderOf(linked), 1);
    }
    counts.delete(from);
  }
  return between;
}

/** Each folder hangs from one that mentions it, the strongest ties first. */
const BRANCHES = 3;

/** Returns how many folders have entries. */
export function mapFolders(analyst: Analyst, map: MapBuilder): number {
  const members = new Map<FolderId, TriggerNode[]>();
  for (const node of analyst.graph.nodes.values()) {
    if (isLive(node)) addTo(members, map.folderOf(node), node);
  }
  const titles = new Map<FolderId, Words>(
    analyst.contents.folders.map((folder) => [folder.id, folderTitle(folder)] as const),
  );
  const between = mentionsBetween(analyst, map);
  const tiesOf = (id: FolderId): [FolderId, number][] =>
    [...(between.get(id) ?? [])].sort((a, b) => b[1] - a[1]);
  const weights = new Map(
    [...members.keys()].map((id) => [id, tiesOf(id).reduce((sum, [, count]) => sum + count, 0)]),
  );
  const places = new Map<FolderId, number>();

  function add(id: FolderId, parent?: number): boolean {
    const nodes = members.get(id);
    if (!nodes || places.has(id) || map.isFull) return false;
    const pull = { entries: nodes.length, tokens: analyst.tokensOf(nodes), partial: false };
    places.set(id, map.nodes.length);
    map.nodes.push({
      kind: 'folder',
      id,
      title: titles.get(id) ?? m('No folder'),
      folderId: id,
      parent,
      more: 0,
      pull,
    });
    return true;
  }

  for (const [root] of [...weights].sort((a, b) => b[1] - a[1])) {
    const waiting = add(root) ? [root] : [];
    for (const id of waiting) {
      const before = waiting.length;
      for (const [to] of tiesOf(id))
        if (waiting.length - before < BRANCHES && add(to, places.get(id))) waiting.push(to);
    }
  }
  for (const [id, from] of places) {
    for (const [other, count] of tiesOf(id)) {
      const to = places.get(other);
      if (to !== undefined)
        map.links.push({
          from,
          to,
          label: m('{count, plural, one {# mention} other {# mentions}}', { count }),
        });
    }
  }
  return members.size;
}
