import type { Id } from '../../../model/ids';
import type { ChatWindow } from '../../app-rules';
import type { Key } from '../../keys/key';
import type { KeySearch } from '../../keys/key-search';
import type { Sighting } from '../../verdict';
import type { CardEntry } from './reading';

/** What is known of one key. A position counts the visible messages from 0. */
interface Trail {
  /** The messages before this position need no further look. */
  searchedTo: number;
  newest?: { position: number; sighting: Sighting };
}

interface IndexedTrail extends Trail {
  owner: CardEntry;
  /** The positions of the messages that may hold the key, oldest first. */
  leads: number[];
}

/**
 * Where one book's keys were last seen in a chat that only grows. These rules scan the whole chat unless told otherwise,
 * so without it a replay would go over every message again on every turn.
 */
export class Mentions {
  length = 0;
  private readonly indexed = new Map<Key, IndexedTrail>();
  private readonly others = new Map<Key, Trail>();

  constructor(
    private readonly bookId: Id,
    private readonly deepest: number,
  ) {}

  /** Takes in the messages that are new, and forgets those that are now too old for any entry. */
  catchUp(chat: ChatWindow<CardEntry>): void {
    const { indexed } = this;
    const oldest = chat.length - Math.floor(this.deepest);
    indexed.forEach(({ leads }, key) => (leads.at(-1) ?? -1) < oldest && indexed.delete(key));
    for (let position = Math.max(this.length, oldest); position < chat.length; position++) {
      for (const { key, owner } of chat.passage(chat.length - 1 - position).postings) {
        if (owner.bookId === this.bookId && !indexed.get(key)?.leads.push(position))
          indexed.set(key, { owner, leads: [position], searchedTo: 0 });
      }
    }
    this.length = chat.length;
  }

  /** Calls `meet` with each entry that the messages may match. */
  forEachEntry(meet: (entry: CardEntry) => void): void {
    this.indexed.forEach(({ owner }) => meet(owner));
  }

  /** The newest message within `depth` that holds the key. A key's depth must be the same on every turn. */
  find(
    key: Key,
    { depth, isIndexed }: { depth: number; isIndexed: boolean },
    chat: ChatWindow<CardEntry>,
    search: KeySearch<CardEntry>,
  ): Sighting | undefined {
    const indexed = this.indexed.get(key);
    if (isIndexed && !indexed) return undefined;
    const trail = indexed ?? this.others.get(key) ?? { searchedTo: 0 };
    if (!indexed) this.others.set(key, trail);
    const oldest = chat.length - Math.floor(depth);
    for (let at = (indexed?.leads.length ?? chat.length) - 1; at >= 0; at--) {
      const position = indexed?.leads[at] ?? at;
      if (position < oldest || position < trail.searchedTo) break;
      const sighting = search.find(key, [chat.passage(chat.length - 1 - position)]);
      if (!sighting) continue;
      trail.newest = { position, sighting };
      break;
    }
    trail.searchedTo = chat.length;
    return trail.newest && trail.newest.position >= oldest ? trail.newest.sighting : undefined;
  }
}
