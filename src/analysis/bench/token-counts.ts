import type { TokenCounter } from '../../activation/tokens';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';

interface TokenUpdate {
  /** The counts that the page holds are for another book or tokenizer. */
  fresh: boolean;
  counts: Map<Id, number>;
  /** There are more to count: ask again. */
  unfinished: boolean;
}

/** Counts a book's entries, and gives out each count once, until its entry's text changes. */
export class TokenCounts {
  private readonly counted = new Map<Id, string>();
  /** The entries as they were when last counted, so that most are passed over without a look-up. */
  private readonly seen: Entry[] = [];
  private subject?: { name: string; counter: TokenCounter };

  /** `name` stands for the page's set of counts. Under a new one, all are given again. */
  update(
    name: string,
    entries: readonly Entry[],
    counter: TokenCounter,
    isTimeUp: () => boolean,
  ): TokenUpdate {
    const fresh = this.subject?.name !== name || this.subject.counter !== counter;
    if (fresh) {
      this.counted.clear();
      this.seen.length = 0;
    }
    this.subject = { name, counter };
    const counts = new Map<Id, number>();
    for (const [place, entry] of entries.entries()) {
      if (this.seen[place] === entry) continue;
      this.seen[place] = entry;
      if (this.counted.get(entry.id) === entry.content) continue;
      this.counted.set(entry.id, entry.content);
      counts.set(entry.id, counter.count(entry.content));
      if (isTimeUp()) return { fresh, counts, unfinished: true };
    }
    this.seen.length = entries.length;
    return { fresh, counts, unfinished: false };
  }
}
