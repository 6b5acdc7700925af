import type { TokenCounter } from '../activation/tokens';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';

interface TokenNews {
  /** The counts that the page holds are for another book or tokenizer. */
  fresh: boolean;
  counts: Map<Id, number>;
  /** There are more to count: ask again. */
  unfinished: boolean;
}

/** Scans wait while tokens are counted, so counting stops this often. */
const SLICE_MS = 80;

/** Counts a book's entries, and gives out each count once, until its entry's text changes. */
export class TokenLedger {
  private readonly told = new Map<Id, string>();
  /** The entries as they were when last counted, so that most are passed over without a look-up. */
  private readonly seen: Entry[] = [];
  private subject?: { name: string; counter: TokenCounter };

  /** `name` stands for the page's set of counts. Under a new one, all are given again. */
  news(name: string, entries: readonly Entry[], counter: TokenCounter): TokenNews {
    const fresh = this.subject?.name !== name || this.subject.counter !== counter;
    if (fresh) {
      this.told.clear();
      this.seen.length = 0;
    }
    this.subject = { name, counter };
    const counts = new Map<Id, number>();
    const deadline = performance.now() + SLICE_MS;
    for (const [place, entry] of entries.entries()) {
      if (this.seen[place] === entry) continue;
      this.seen[place] = entry;
      if (this.told.get(entry.id) === entry.content) continue;
      this.told.set(entry.id, entry.content);
      counts.set(entry.id, counter.count(entry.content));
      if (performance.now() > deadline) return { fresh, counts, unfinished: true };
    }
    this.seen.length = entries.length;
    return { fresh, counts, unfinished: false };
  }
}
