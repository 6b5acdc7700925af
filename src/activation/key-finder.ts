import type { ChatMessage } from '../model/chat';
import type { Id } from '../model/ids';
import type { ReadEntry, Scanner } from './app-rules';
import { lowerCase, type SearchText } from './keys/folding';
import { PlainKey, type Key, type PatternWatch } from './keys/key';
import type { KeyIndex, Posting } from './keys/key-index';
import type { KeyHit, MessageHit, Turn } from './turn';

export interface NearHit extends KeyHit {
  /** What keeps the app from finding it. */
  miss: 'case' | 'inside-word';
}

/** Answers questions about keys by an app's own rules, through the index. Gates and secondary keys are a scan's job. */
export class KeyFinder {
  constructor(
    private readonly index: KeyIndex<ReadEntry>,
    private readonly entries: () => ReadonlyMap<Id, ReadEntry>,
    private readonly scanner: Scanner<ReadEntry>,
    private readonly watch: PatternWatch,
  ) {}

  /** An entry's keys as the app has read them. */
  of(id: Id): Pick<ReadEntry, 'keys' | 'secondaryKeys'> {
    return this.entries().get(id) ?? { keys: [], secondaryKeys: [] };
  }

  /** Every primary key that is in the text, those of entries that are switched off included. */
  in(raw: string): KeyHit[] {
    const { text, found } = this.search(raw);
    return found.map(({ key, owner }) => this.hit(owner.id, key, text));
  }

  /** The plain primary keys that the text spells, but that the app does not find there. */
  nearlyIn(raw: string): NearHit[] {
    const { text, postings } = this.index.search(raw);
    return postings.flatMap(({ key, owner }) => {
      if (!(key instanceof PlainKey) || key.indexIn(text) >= 0) return [];
      const anyCase = new PlainKey(key.written, { ...key.rule, fold: lowerCase }, key.sought);
      const anywhere = new PlainKey(key.written, { fold: lowerCase }, key.sought);
      if (anyCase.indexIn(text) >= 0) return { ...this.hit(owner.id, anyCase, text), miss: 'case' };
      return anywhere.indexIn(text) >= 0
        ? { ...this.hit(owner.id, anywhere, text), miss: 'inside-word' }
        : [];
    });
  }

  /** The other entries that this one's text could wake, by a primary key, under the app's recursion settings. */
  wokenBy(id: Id): Omit<KeyHit, 'spans'>[] {
    const entry = this.entries().get(id);
    const text = entry && this.scanner.recursionText(entry);
    if (!entry || !text) return [];
    return this.search(text)
      .found.filter(({ owner }) => owner !== entry && this.scanner.canWake(entry, owner))
      .map(({ key, owner }) => ({ entryId: owner.id, key: key.written }));
  }

  /**
   * For highlighting the messages from `from` on: all primary keys, and the secondary keys of the entries that the
   * turn matched. Spans are in a message's `content`.
   */
  inMessages(messages: readonly ChatMessage[], turn: Turn, from = turn.windowStart): MessageHit[] {
    const matched = [...turn.active.map(({ id }) => id), ...turn.stopped()];
    const secondaries = matched.flatMap((id) => this.of(id).secondaryKeys.map((key) => ({ id, key })));
    return messages.slice(from, turn.messageCount).flatMap(({ content, hidden }, offset) => {
      if (hidden) return [];
      const { text, found } = this.search(content);
      const messageIndex = from + offset;
      return [
        ...found.map(({ key, owner }) => ({
          ...this.hit(owner.id, key, text),
          messageIndex,
          secondary: false,
        })),
        ...secondaries.map(({ id, key }) => ({ ...this.hit(id, key, text), messageIndex, secondary: true })),
      ].filter(({ spans }) => spans.length > 0);
    });
  }

  private search(raw: string): { text: SearchText; found: Posting<ReadEntry>[] } {
    const { text, postings } = this.index.search(raw);
    const unanchored = Array.from(this.index.unanchored, ([key, owner]) => ({ key, owner }));
    return {
      text,
      found: [...postings, ...unanchored].filter(({ key }) => key.indexIn(text, this.watch) >= 0),
    };
  }

  private hit(entryId: Id, key: Key, text: SearchText): KeyHit {
    return { entryId, key: key.written, spans: key.spansIn(text, this.watch) };
  }
}
