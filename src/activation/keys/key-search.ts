import type { Place, Sighting } from '../verdict';
import type { Key, PatternWatch } from './key';
import type { IndexedText, Keyed, KeyIndex } from './key-index';

/** A text that a scan looks through, and where it came from. */
export interface Passage<Owner> extends IndexedText<Owner> {
  readonly place: Place;
}

const NONE = [] as const;

/** One scan's use of the index: gathers the passages, and knows for each indexed key those that may hold it. */
export class KeySearch<Owner extends Keyed> {
  private readonly added: Passage<Owner>[] = [];
  private readonly leads = new Map<Key, Passage<Owner>[]>();

  constructor(
    private readonly index: KeyIndex<Owner>,
    readonly watch: PatternWatch,
  ) {}

  /** Another search of the same index, with no passages yet. */
  afresh(): KeySearch<Owner> {
    return new KeySearch(this.index, this.watch);
  }

  /** The entries that any text, or none, might match. */
  unanchored(): Iterable<Owner> {
    return this.index.unanchored.values();
  }

  passage(text: string, place: Place): Passage<Owner> {
    const indexed = this.index.search(text);
    return { text: indexed.text, postings: indexed.postings, place };
  }

  isUnanchored(key: Key): boolean {
    return this.index.unanchored.has(key);
  }

  /** Calls `meet` with each entry that `sees` the passage and may match it. */
  add(passage: Passage<Owner>, meet: (owner: Owner) => void, sees?: (owner: Owner) => boolean): void {
    this.added.push(passage);
    for (const { key, owner } of passage.postings) {
      if (sees && !sees(owner)) continue;
      meet(owner);
      const leads = this.leads.get(key);
      if (leads) leads.push(passage);
      else this.leads.set(key, [passage]);
    }
  }

  /** The added passages that may hold an indexed key, in the order they were added. */
  leadsFor(key: Key): readonly Passage<Owner>[] {
    return this.leads.get(key) ?? (this.isUnanchored(key) ? this.added : NONE);
  }

  /** The first of the passages that holds the key, which need not be indexed. */
  find(
    key: Key,
    passages: readonly Passage<Owner>[],
    sees?: (place: Place) => boolean,
  ): Sighting | undefined {
    for (const { text, place } of passages) {
      if ((!sees || sees(place)) && key.indexIn(text, this.watch) >= 0) return { key: key.written, place };
    }
    return undefined;
  }
}

/** The first key that `find` finds. */
export function firstSighting(
  keys: readonly Key[],
  find: (key: Key) => Sighting | undefined,
): Sighting | undefined {
  for (const key of keys) {
    const sighting = find(key);
    if (sighting) return sighting;
  }
  return undefined;
}
