import type { Logic } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import type { ChatWindow, Context, ScanInput } from '../../app-rules';
import type { Key } from '../../keys/key';
import { holds, tallyKeys } from '../../keys/key-logic';
import { firstSighting, type KeySearch, type Passage } from '../../keys/key-search';
import { admits, matchedBy } from '../../trace';
import type { Need, Rejection, Sighting, Verdict } from '../../verdict';
import { expand } from './macros';
import { Mentions } from './mentions';
import type { CardEntry } from './reading';

export interface CardBook {
  id: Id;
  depth: number;
  /** The greatest depth of the book's or of an entry's own. */
  deepest: number;
  budget: number | undefined;
  recursive: boolean;
  /** The entries that may match without a key. */
  keyless: readonly CardEntry[];
  /** By chat. */
  mentions: WeakMap<object, Mentions>;
}

function mentionsIn(chat: ChatWindow<CardEntry>, book: CardBook): Mentions {
  const known = book.mentions.get(chat.whole);
  const mentions = known && known.length <= chat.length ? known : new Mentions(book.id, book.deepest);
  book.mentions.set(chat.whole, mentions);
  mentions.catchUp(chat);
  return mentions;
}

export function depthOf(entry: CardEntry, book: CardBook): number {
  return entry.decorators.scan_depth ?? book.depth;
}

/** Matches one book against the chat, without its dropped entries and without a budget. */
export class Matching {
  readonly matched: CardEntry[] = [];
  /** The entries in whose text some key was found. Without any other, the matching would go the same way. */
  readonly influential = new Set<Id>();
  private readonly waiting = new Set<CardEntry>();
  private readonly met = new Set<CardEntry>();
  private readonly mentions: Mentions;
  private readonly contents: Passage<CardEntry>[] = [];
  private readonly search: KeySearch<CardEntry>;

  constructor(
    private readonly book: CardBook,
    private readonly context: Context,
    private readonly input: ScanInput<CardEntry>,
    private readonly assistantCount: () => number,
    dropped: ReadonlySet<CardEntry>,
  ) {
    const { chat, trace, roll } = input;
    const search = (this.search = input.search.afresh());
    const meet = (entry: CardEntry): void => {
      if (entry.bookId !== book.id || this.met.has(entry) || dropped.has(entry)) return;
      this.met.add(entry);
      this.waiting.add(entry);
    };
    book.keyless.forEach(meet);
    for (const entry of search.unanchored()) meet(entry);
    this.mentions = mentionsIn(chat, book);
    this.mentions.forEachEntry(meet);
    for (trace.pass = 1; ; trace.pass++) {
      const added = Array.from(this.waiting).filter((entry) => this.judge(entry));
      for (const entry of added.sort((a, b) => a.rank - b.rank)) {
        this.matched.push(entry);
        this.waiting.delete(entry);
      }
      if (added.length === 0 || !book.recursive) break;
      for (const { id, content, hasMacros } of added) {
        const text = hasMacros ? expand(content, context, { roll, showsHiddenKeys: true }) : content;
        const passage = search.passage(text, { kind: 'entry', entryId: id });
        this.contents.push(passage);
        search.add(passage, meet);
      }
    }
  }

  private judge(entry: CardEntry): boolean {
    const verdict = this.verdictOn(entry);
    if (verdict) this.input.trace.decide(entry, verdict);
    return verdict !== undefined && admits(verdict);
  }

  /** Nothing if the entry needs a key and none is there. */
  private verdictOn(entry: CardEntry): Verdict | undefined {
    const { decorators, barred, invalidKey } = entry;
    const firedBefore = this.input.timers.remembered.has(entry.id);
    if (!barred && decorators.activate) return { code: 'forced' };
    const stop: Rejection | undefined =
      barred ??
      (decorators.dont_activate && { code: 'forced-off' }) ??
      (firedBefore && decorators.dont_activate_after_match ? { code: 'already-fired' } : undefined);
    if (!stop && firedBefore && decorators.keep_activate_after_match) return { code: 'remembered' };

    const found = entry.constant
      ? undefined
      : firstSighting(entry.keys, (key) => this.find(entry, key, true));
    if (!found && !entry.constant) return undefined;
    const rejection =
      stop ??
      this.failedCondition(entry) ??
      (invalidKey === undefined ? this.failedKeys(entry) : { code: 'invalid-pattern', key: invalidKey });
    if (rejection) return { ...rejection, found };
    return found ? matchedBy(found) : { code: 'constant' };
  }

  private failedCondition({ decorators }: CardEntry): Rejection | undefined {
    const { activate_only_after: after, activate_only_every: every, is_greeting, is_user_icon } = decorators;
    const { greeting, user_icon } = this.context.settings;
    const needs = (need: Need): Rejection => ({ code: 'condition', needs: need });
    if (after !== undefined && this.assistantCount() < after) {
      return { code: 'delay', until: after, now: this.assistantCount(), unit: 'reply' };
    }
    if (every !== undefined && this.assistantCount() % every !== 0) {
      return needs({ kind: 'reply-multiple', every });
    }
    if (is_greeting !== undefined && is_greeting !== greeting)
      return needs({ kind: 'greeting', greeting: is_greeting });
    if (is_user_icon !== undefined && is_user_icon !== user_icon)
      return needs({ kind: 'user-icon', name: is_user_icon });
    return undefined;
  }

  private failedKeys(entry: CardEntry): Rejection | undefined {
    if (entry.secondaryKeys.length === 0 && entry.additionalKeys.length === 0) return undefined;
    const lists: ['secondary-keys' | 'extra-keys', readonly Key[], Logic][] = [
      ...entry.additionalKeys.map((keys): (typeof lists)[number] => ['extra-keys', keys, 'any']),
      ['extra-keys', entry.excludeKeys, 'not_any'],
    ];
    if (!entry.constant && entry.gateKeys.length > 0) {
      lists.unshift([
        'secondary-keys',
        entry.gateKeys,
        this.context.settings.secondary_keys === 'any' ? 'any' : 'all',
      ]);
    }
    for (const [code, keys, logic] of lists) {
      const tally = tallyKeys(keys, logic, (key) => this.find(entry, key, false));
      if (!holds(tally)) return { code, tally, within: { depth: depthOf(entry, this.book) } };
    }
    return undefined;
  }

  private find(entry: CardEntry, key: Key, isPrimary: boolean): Sighting | undefined {
    const { search } = this;
    const scope = { depth: depthOf(entry, this.book), isIndexed: isPrimary && !search.isUnanchored(key) };
    const sighting =
      this.mentions.find(key, scope, this.input.chat, search) ??
      search.find(key, isPrimary ? search.leadsFor(key) : this.contents);
    if (sighting?.place.kind === 'entry') this.influential.add(sighting.place.entryId);
    return sighting;
  }
}
