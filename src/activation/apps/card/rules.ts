import { m } from '../../../model/words/message';
import type { AppRules, ChatWindow, Context, ReadBook, ScanInput } from '../../app-rules';
import { appBug } from '../../caveats';
import { lazily } from '../../lazily';
import { lastMessages } from '../../reason-text';
import { numberOf } from '../../row-values';
import type { Slot } from '../../turn';
import type { Verdict } from '../../verdict';
import { expand } from './macros';
import { depthOf, Matching, type CardBook } from './matching';
import { cardKey, readCardEntry, type CardEntry } from './reading';
import { cardFields, cardTraits } from './traits';

interface Match {
  entry: CardEntry;
  text: string;
  tokens: number;
}

const REGEX_FLAG = appBug(
  'use-regex-flag',
  m(
    'With “Keys are patterns” (use_regex) on, these rules ignore “always active” and secondary keys. SillyTavern sets that flag on every entry that it writes into a card.',
  ),
);

function takeIn({ id, book, entries }: ReadBook<CardEntry>): CardBook {
  const depth = numberOf(book.scan_depth) ?? Infinity;
  return {
    id,
    depth,
    deepest: entries.reduce(
      (deepest, { decorators }) => Math.max(deepest, decorators.scan_depth ?? 0),
      depth,
    ),
    budget: numberOf(book.token_budget),
    recursive: book.recursive_scanning === true,
    keyless: entries.filter(
      ({ constant, decorators }) => constant || decorators.activate || decorators.keep_activate_after_match,
    ),
    mentions: new WeakMap(),
  };
}

function firstToBeDropped({ entry: a }: Match, { entry: b }: Match): number {
  return (
    Number(a.constant) - Number(b.constant) || a.priority - b.priority || a.order - b.order || b.rank - a.rank
  );
}

/** Drops matches until the rest fit, and matches again after dropping one whose text had a say. */
function scanBook(book: CardBook, context: Context, input: ScanInput<CardEntry>): Match[] {
  const { trace, tokens, roll, chat } = input;
  const { budget = Infinity } = book;
  const assistantCount = lazily(() => countReplies(chat));
  const dropped = new Set<CardEntry>();
  for (;;) {
    const { matched, influential } = new Matching(book, context, input, assistantCount, dropped);
    const matches = matched.map((entry) => {
      const text = entry.hasMacros ? expand(entry.content, context, { roll }) : entry.content;
      return { entry, text, tokens: tokens.count(text) };
    });
    let over = matches.reduce((sum, match) => sum + match.tokens, -budget);
    let isStale = false;
    for (const { entry, tokens: cost } of over > 0 ? matches.toSorted(firstToBeDropped) : []) {
      trace.overrule(entry, { code: 'budget', limit: budget, unit: 'tokens', cost, over });
      dropped.add(entry);
      over -= cost;
      isStale = influential.has(entry.id);
      if (isStale || over <= 0) break;
    }
    const kept = matches.filter(({ entry }) => !dropped.has(entry));
    if (!isStale) return kept;
    for (const { entry } of kept) trace.verdicts.delete(entry.id);
  }
}

function countReplies(chat: ChatWindow<CardEntry>): number {
  let count = 0;
  for (let age = 0; age < chat.length; age++) if (chat.message(age).role === 'assistant') count++;
  return count;
}

function slotOf({ decorators, slot }: CardEntry, messageCount: number): Slot {
  const { position, depth, reverse_depth, role = 'system' } = decorators;
  if (position) return { slot: position };
  const wanted = depth ?? (reverse_depth === undefined ? undefined : messageCount - reverse_depth);
  return wanted === undefined
    ? { slot }
    : { slot: 'depth', depth: Math.max(0, Math.min(wanted, messageCount)), role };
}

function isRemembered({ decorators }: CardEntry): boolean {
  return Boolean(decorators.keep_activate_after_match ?? decorators.dont_activate_after_match);
}

function unvisited(entry: CardEntry, book: CardBook | undefined): Verdict {
  if (entry.barred) return entry.barred;
  if (entry.decorators.dont_activate) return { code: 'forced-off' };
  if (entry.invalidKey !== undefined) return { code: 'invalid-pattern', key: entry.invalidKey };
  if (entry.keys.length === 0 || !book) return { code: 'no-keys' };
  return { code: 'no-key-found', within: lastMessages(depthOf(entry, book)) };
}

export const cardRules: AppRules<CardEntry> = {
  quirks: { readsBookBudget: () => true },
  key: (written, options) => cardKey(written, options),

  reader: (book, context) => ({ signature: '', read: (row) => readCardEntry(row, book.id, context) }),

  actingFields: cardFields,

  scanner(read, context) {
    let rank = 0;
    for (const { entries } of read) for (const entry of entries) entry.rank = rank++;
    const books = read.map(takeIn);
    const bookOf = (entry: CardEntry): CardBook | undefined => books.find(({ id }) => id === entry.bookId);
    const limit = books.reduce((sum, { budget = Infinity }) => sum + budget, 0);
    return {
      messageText: ({ content }) => expand(content, context),
      scan(input) {
        const { chat, timers } = input;
        const matches = books.flatMap((book) => scanBook(book, context, input));
        const remembered = matches.filter(({ entry }) => isRemembered(entry)).map(({ entry }) => entry.id);
        return {
          active: matches.map(({ entry, tokens }) => ({ id: entry.id, tokens })),
          prompt: matches
            .filter(({ text }) => text !== '')
            .sort((a, b) => a.entry.order - b.entry.order || a.entry.rank - b.entry.rank)
            .map(({ entry, text }) => Object.assign(slotOf(entry, chat.length), { text, entryId: entry.id })),
          budget: {
            limit: books.length > 0 && limit < Infinity ? limit : undefined,
            used: matches.reduce((sum, { tokens }) => sum + tokens, 0),
            unit: 'tokens',
          },
          depth: Math.max(0, ...books.map(({ depth }) => depth)),
          timers: {
            ...timers,
            clock: chat.length,
            remembered: new Set([...timers.remembered, ...remembered]),
          },
          unvisited: (entry) => unvisited(entry, bookOf(entry)),
        };
      },
      ignoresPast: () => !read.some(({ entries }) => entries.some(isRemembered)),
      recursionText: (entry) =>
        bookOf(entry)?.recursive && !entry.barred
          ? expand(entry.content, context, { showsHiddenKeys: true })
          : undefined,
      traits: (entry) => cardTraits(entry, bookOf(entry), context),
      canWake: (source, entry) => source.bookId === entry.bookId && !entry.barred,
      caveats: (entry) => (entry.losesToRegex ? [REGEX_FLAG] : []),
    };
  },
};
