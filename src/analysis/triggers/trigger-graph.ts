import type { Fold } from '../../activation/keys/folding';
import { DeadKey, type Key, type PatternWatch } from '../../activation/keys/key';
import { sameOutline, type Outline } from '../../activation/outline';
import type { Id } from '../../model/ids';
import { addTo, byId, sameItems } from '../../model/support/lists';
import { CueIndex } from './cue-index';
import { keyIdentity } from './key-identity';
import { SmallSet } from './small-set';

/** A key, with all the entries that have it. Linking entries through these avoids a link for every pair that shares a key. */
export interface Cue {
  readonly identity: string;
  readonly keys: readonly [Key];
  readonly owners: SmallSet<TriggerNode>;
  readonly mentionedBy: SmallSet<TriggerNode>;
}

export interface TriggerNode {
  readonly id: Id;
  /** Keeps its identity while its values are unchanged, so that it can key a cache. */
  outline: Outline;
  /** Its own keys. */
  cues: readonly Cue[];
  /** The keys that are in its text. */
  mentions: readonly Cue[];
}

/** One entry waking another. A link of DiceFrame's has no key. */
export interface Trigger {
  node: TriggerNode;
  key?: Key;
}

/** Whether a mention of one of its keys is what brings the entry in. */
export function isKeyed({ standing, matchMode }: Outline): boolean {
  return standing === 'keyed' && (matchMode === 'any' || matchMode === 'all');
}

export function isLive({ outline }: TriggerNode): boolean {
  return outline.standing === 'keyed' || outline.standing === 'always';
}

/** Whether another entry can bring it in. */
export function isWakeable({ outline }: TriggerNode): boolean {
  return outline.wakeable && outline.standing === 'keyed';
}

/** Which entries wake which. Given the book again, it searches only the texts that changed, and only for new keys. */
export class TriggerGraph {
  /** In the order of the book. */
  nodes = new Map<Id, TriggerNode>();
  /** Rises whenever a trigger may have come or gone. */
  version = 0;
  private readonly byIdentity = new Map<string, Cue>();
  private readonly index: CueIndex<Cue>;
  private linkedFrom = new Map<Id, TriggerNode[]>();

  /** `heartbeat` is called between texts, so that a host can show that long work is alive. */
  constructor(
    private readonly cut: Fold | undefined,
    private readonly watch: PatternWatch,
    private readonly heartbeat: () => void = () => undefined,
  ) {
    this.index = new CueIndex(cut);
  }

  cues(): Iterable<Cue> {
    return this.byIdentity.values();
  }

  update(outlines: Iterable<Outline>): void {
    const inOrder: TriggerNode[] = [];
    const rewritten = new Set<TriggerNode>();
    const added: Cue[] = [];
    const disowned = new Set<Cue>();
    this.linkedFrom = new Map();
    for (const outline of outlines) {
      const known = this.nodes.get(outline.id);
      const before = known?.outline;
      const node = known ?? { id: outline.id, outline, cues: [], mentions: [] };
      inOrder.push(node);
      for (const id of outline.links) addTo(this.linkedFrom, id, node);
      if (before && sameOutline(before, outline)) continue;
      node.outline = outline;
      if (before?.feed !== outline.feed) rewritten.add(node);
      if (before?.keys !== outline.keys || isKeyed(before) !== isKeyed(outline))
        this.own(node, this.cuesFor(outline, added), disowned);
      if (!before || !wakesAlike(before, outline)) this.version++;
    }
    const nodes = byId(inOrder, this.nodes);
    for (const node of nodes === this.nodes ? [] : this.nodes.values()) {
      if (nodes.has(node.id)) continue;
      this.own(node, [], disowned);
      this.mention(node, []);
      this.version++;
    }
    this.nodes = nodes;
    this.index.update(added, this.forgetOwnerless(disowned));
    for (const node of rewritten) this.mention(node, this.find(node.outline.feed, this.index));
    if (added.length > 0 && rewritten.size < nodes.size) this.lookFor(added, rewritten);
  }

  cuesIn(text: string): Cue[] {
    return this.find(text, this.index);
  }

  /** Each entry comes once, with the first key that wakes it. */
  *wakes(source: TriggerNode): Generator<Trigger> {
    const seen = new Set([source]);
    for (const id of source.outline.links) {
      const node = this.nodes.get(id);
      if (node && isWakeable(node) && !seen.has(node) && seen.add(node)) yield { node };
    }
    for (const { keys, owners } of source.mentions) {
      for (const node of owners)
        if (isWakeable(node) && !seen.has(node) && seen.add(node)) yield { node, key: keys[0] };
    }
  }

  *wokenBy(target: TriggerNode): Generator<Trigger> {
    if (!isWakeable(target)) return;
    const seen = new Set([target]);
    for (const node of this.linkedFrom.get(target.id) ?? [])
      if (!seen.has(node) && seen.add(node)) yield { node };
    for (const { keys, mentionedBy } of target.cues) {
      for (const node of mentionedBy) if (!seen.has(node) && seen.add(node)) yield { node, key: keys[0] };
    }
  }

  private cuesFor(outline: Outline, added: Cue[]): Cue[] {
    const cues = new Set<Cue>();
    for (const key of isKeyed(outline) ? outline.keys : []) {
      if (key instanceof DeadKey) continue;
      const identity = keyIdentity(key);
      let cue = this.byIdentity.get(identity);
      if (!cue) {
        cue = { identity, keys: [key], owners: new SmallSet(), mentionedBy: new SmallSet() };
        this.byIdentity.set(identity, cue);
        added.push(cue);
      }
      cues.add(cue);
    }
    return [...cues];
  }

  private own(node: TriggerNode, cues: readonly Cue[], disowned: Set<Cue>): void {
    if (sameItems(node.cues, cues)) return;
    for (const cue of node.cues) {
      cue.owners.delete(node);
      disowned.add(cue);
    }
    for (const cue of cues) cue.owners.add(node);
    node.cues = cues;
    this.version++;
  }

  private mention(node: TriggerNode, cues: readonly Cue[]): void {
    if (sameItems(node.mentions, cues)) return;
    for (const cue of node.mentions) cue.mentionedBy.delete(node);
    for (const cue of cues) cue.mentionedBy.add(node);
    node.mentions = cues;
    this.version++;
  }

  private forgetOwnerless(disowned: ReadonlySet<Cue>): Set<Cue> {
    const gone = new Set([...disowned].filter(({ owners }) => owners.size === 0));
    const mentioners = new Set<TriggerNode>();
    for (const cue of gone) {
      this.byIdentity.delete(cue.identity);
      for (const node of cue.mentionedBy) mentioners.add(node);
    }
    for (const node of mentioners) node.mentions = node.mentions.filter((cue) => !gone.has(cue));
    return gone;
  }

  private lookFor(cues: readonly Cue[], done: ReadonlySet<TriggerNode>): void {
    const index = new CueIndex<Cue>(this.cut);
    index.update(cues);
    for (const node of this.nodes.values()) {
      const found = done.has(node) ? [] : this.find(node.outline.feed, index);
      if (found.length > 0) this.mention(node, node.mentions.concat(found));
    }
  }

  private find(raw: string | undefined, index: CueIndex<Cue>): Cue[] {
    if (!raw) return [];
    this.heartbeat();
    return index.cuesIn(raw, this.watch);
  }
}

function wakesAlike(a: Outline, b: Outline): boolean {
  return (
    a.standing === b.standing &&
    a.wakeable === b.wakeable &&
    sameItems(a.links, b.links) &&
    sameItems(a.groups, b.groups)
  );
}
