import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import type { Analyst } from '../analyst';
import type { MapLink, MapNode, Pull } from './map-shape';
import { reach } from './reach';
import type { Trigger, TriggerNode } from './trigger-graph';

/** Exact figures for every node would cost the square of a large book. */
const MOST_PULLED = 500;
/** Following every link of a key that all entries share would also cost the square of the book. */
const MOST_LINKS_OF_ONE = 300;

export function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) >= count) break;
  return first;
}

/** Gathers a map as trees that grow pass by pass, so that each entry hangs from the first one that wakes it. */
export class MapBuilder {
  readonly nodes: MapNode[] = [];
  readonly links: MapLink[] = [];
  readonly places = new Map<TriggerNode, number>();
  private readonly folderIds: ReadonlySet<Id | undefined>;

  constructor(
    private readonly analyst: Analyst,
    private readonly most: number,
  ) {
    this.folderIds = new Set(analyst.contents.folders.map(({ id }) => id));
  }

  get isFull(): boolean {
    return this.nodes.length >= this.most;
  }

  folderOf({ id }: TriggerNode): Id | undefined {
    const folderId = this.analyst.entries.get(id)?.folderId;
    return this.folderIds.has(folderId) ? folderId : undefined;
  }

  pull(starts: readonly TriggerNode[], most = Infinity): Pull {
    const { graph, mostPasses } = this.analyst;
    const { nodes, partial } = reach(graph, starts, { entries: most, passes: mostPasses });
    return { entries: nodes.length, tokens: this.analyst.tokensOf(nodes), partial };
  }

  /** Returns its place. An upstream node is a second picture of its entry, and takes no other links. */
  add(node: TriggerNode, parent?: number, upstream?: boolean): number {
    const entry = this.analyst.entries.get(node.id);
    if (!upstream) this.places.set(node, this.nodes.length);
    return (
      this.nodes.push({
        kind: 'entry',
        id: node.id,
        title: entry ? entryTitle(entry) : '',
        folderId: this.folderOf(node),
        parent,
        upstream,
        more: 0,
        key: node.cues.length > 0 ? node.outline.keys[0]?.written : undefined,
        pull: this.pull([node], this.nodes.length === 0 ? Infinity : MOST_PULLED),
      }) - 1
    );
  }

  link(from: number, to: number, { key }: Trigger, target: TriggerNode): void {
    const conditional =
      key !== undefined && (target.outline.conditions.length > 0 || target.outline.matchMode === 'all');
    this.links.push({ from, to, label: key?.written ?? m('link'), conditional });
  }

  /** Adds what the nodes wake, and what those wake, for as long as `goesOn` says so. */
  grow(
    from: readonly TriggerNode[],
    mostChildren: number,
    goesOn: (node: TriggerNode) => boolean = () => true,
  ): void {
    const waiting = [...from];
    for (const source of waiting) {
      let children = 0;
      for (const { node } of firstOf(this.analyst.graph.wakes(source), MOST_LINKS_OF_ONE + mostChildren)) {
        if (this.isFull || children >= mostChildren) break;
        if (this.places.has(node)) continue;
        this.add(node, this.places.get(source));
        children++;
        if (goesOn(node)) waiting.push(node);
      }
    }
  }

  /** Draws every trigger between the entries on the map, and counts those that lead off it. */
  connect(): void {
    for (const [source, from] of this.places) {
      let more = 0;
      for (const trigger of this.analyst.graph.wakes(source)) {
        const to = this.places.get(trigger.node);
        if (to === undefined) more++;
        else this.link(from, to, trigger, trigger.node);
      }
      const node = this.nodes[from];
      if (node) node.more = more;
      this.analyst.heartbeat();
    }
  }
}
