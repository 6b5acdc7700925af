import { BoundedCache } from '../bounded-cache';
import { asWritten, SearchText, widestFold, type Fold } from './folding';
import type { Key } from './key';
import { MarkTable } from './mark-table';

export interface Keyed {
  readonly keys: readonly Key[];
}

export interface Posting<Owner> {
  readonly key: Key;
  readonly owner: Owner;
}

interface Link<Owner> extends Posting<Owner> {
  readonly anchor: string;
  next: Link<Owner> | undefined;
}

export interface IndexedText<Owner> {
  readonly text: SearchText;
  /** Every anchored key that is in the text, and a few that are not. */
  readonly postings: readonly Posting<Owner>[];
}

/** Bounds the work at one position of a text. */
const MAX_ANCHOR_LENGTH = 48;
const PREFIX = 1;
const WHOLE = 2;
const SEED = 0x2f0b4a87;

const SPACE = 0x20;
const DOT_ABOVE = 0x307;

/** A text as the index sees it. RisuAI ignores spaces, and the dot of "İ" comes and goes with its case. */
function searchUnits(text: string): Uint16Array {
  const folded = widestFold(text);
  const units = new Uint16Array(folded.length);
  let length = 0;
  for (let at = 0; at < folded.length; at++) {
    const unit = folded.charCodeAt(at);
    if (unit !== SPACE && unit !== DOT_ABOVE) units[length++] = unit;
  }
  return units.subarray(0, length);
}

/** What to file a literal under. It stays within a line, since SillyTavern's keys can span the texts that it joins. */
function anchorOf(literal: string): string {
  if (/^[ -~]*$/.test(literal)) return literal.toUpperCase().replaceAll(' ', '').slice(0, MAX_ANCHOR_LENGTH);
  const longest = literal
    .split(/[\p{Cc}\p{Cs}]/u)
    .map(searchUnits)
    .reduce((best, piece) => (piece.length > best.length ? piece : best));
  return String.fromCharCode(...longest.subarray(0, MAX_ANCHOR_LENGTH));
}

function extend(hash: number, unit: number): number {
  const mixed = Math.imul(hash ^ unit, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Cut to 31 bits, which a `Map` holds without boxing. */
function chainOf(anchor: string): number {
  let hash = SEED;
  for (let at = 0; at < anchor.length; at++) hash = extend(hash, anchor.charCodeAt(at));
  return hash >> 1;
}

/**
 * Says which keys may be in a text, at a cost that follows the text and not the number of keys. It never leaves out a
 * key that some app would find; the key itself then decides.
 *
 * It is a trie kept as a table of hashed prefixes, walked from each position. Unlike an Aho-Corasick automaton it has
 * no links to recompute, so a key is added or removed at once.
 */
export class KeyIndex<Owner extends Keyed> {
  /** The keys that name no literal, and so have to be tried on every text. */
  readonly unanchored = new Map<Key, Owner>();
  private readonly chains = new Map<number, Link<Owner>>();
  private marks = new MarkTable();
  private readonly searched = new BoundedCache((raw) => this.walk(raw));

  /** `cut` is for an app that removes parts of a text before it looks, which can bring a key's halves together. */
  constructor(private readonly cut: Fold = asWritten) {}

  search(text: string): IndexedText<Owner> {
    return this.searched.get(text);
  }

  update(added: readonly Owner[], removed: ReadonlySet<Owner>): void {
    if (added.length === 0 && removed.size === 0) return;
    this.searched.clear();
    this.remove(removed);
    for (const owner of added) for (const key of owner.keys) this.add(key, owner);
    if (this.marks.isCrowded) this.markAfresh();
  }

  private add(key: Key, owner: Owner): void {
    const anchors = key.literals.map(anchorOf);
    if (anchors.includes('')) return void this.unanchored.set(key, owner);
    for (const anchor of anchors) {
      const chain = chainOf(anchor);
      this.chains.set(chain, { key, owner, anchor, next: this.chains.get(chain) });
      if (!this.marks.isCrowded) this.mark(anchor);
    }
  }

  /** Marks are left behind: they only cost a step or two, until the table is next marked afresh. */
  private remove(owners: ReadonlySet<Owner>): void {
    const touched = new Set<number>();
    for (const { keys } of owners) {
      for (const key of keys) {
        if (!this.unanchored.delete(key))
          key.literals.forEach((text) => touched.add(chainOf(anchorOf(text))));
      }
    }
    for (const chain of touched) {
      let kept: Link<Owner> | undefined;
      for (let link = this.chains.get(chain); link; link = link.next) {
        if (!owners.has(link.owner)) kept = { ...link, next: kept };
      }
      if (kept) this.chains.set(chain, kept);
      else this.chains.delete(chain);
    }
  }

  private mark(anchor: string): void {
    for (let at = 0, hash = SEED; at < anchor.length; at++) {
      hash = extend(hash, anchor.charCodeAt(at));
      this.marks.add(hash, at === anchor.length - 1 ? WHOLE : PREFIX);
    }
  }

  private markAfresh(): void {
    const anchors: string[] = [];
    for (const first of this.chains.values()) {
      for (let link: Link<Owner> | undefined = first; link; link = link.next) {
        if (link.anchor !== link.next?.anchor) anchors.push(link.anchor);
      }
    }
    this.marks = new MarkTable(anchors.reduce((sum, anchor) => sum + anchor.length, 0));
    for (const anchor of anchors) this.mark(anchor);
  }

  /** For a text that will not be searched again, and so is not worth remembering. */
  walk(raw: string): IndexedText<Owner> {
    const cut = this.cut(raw);
    const form = searchUnits(cut === raw ? raw : `${raw}\n${cut}`);
    const { marks } = this;
    const reached = new Set<number>();
    for (let start = 0; start < form.length; start++) {
      for (let at = start, hash = SEED; at < form.length; at++) {
        hash = extend(hash, form[at] ?? 0);
        const mark = marks.get(hash);
        if (mark & WHOLE && this.chains.has(hash >> 1)) reached.add(hash >> 1);
        if (!(mark & PREFIX)) break;
      }
    }
    const postings = new Map<Key, Posting<Owner>>();
    for (const chain of reached) {
      for (let link = this.chains.get(chain); link; link = link.next) postings.set(link.key, link);
    }
    return { text: new SearchText(raw), postings: Array.from(postings.values()) };
  }
}
