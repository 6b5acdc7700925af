import { m } from '../../../model/words/message';
import { speakerOf, type AppRules, type Context, type ScanInput, type ScanOutput } from '../../app-rules';
import { appBug, VECTOR_MATCH } from '../../caveats';
import { numberOf } from '../../row-values';
import type { Trace } from '../../trace';
import type { BudgetUnit, Caveat, Verdict } from '../../verdict';
import { codePoints, database, type Database } from './database';
import { diceFrameKey, diceFrameMisreading, pythonPatterns } from './keys';
import { THIS_ROUND } from './matching';
import { readStoredEntry, type StoredEntry } from './reading';
import { Scan } from './scan';
import { storedFields, storedTraits } from './traits';

const BROKEN_LINKS = appBug(
  'links-broken',
  m('DiceFrame’s importer gives entries new ids without mending links, so this entry’s links lead nowhere.'),
);

/** A filter that goes down the rank and skips what does not fit. A limit of 0 is none. */
function budgetOf(limit: number, unit: BudgetUnit, trace: Trace): (entry: StoredEntry) => boolean {
  let used = 0;
  return (entry) => {
    const length = codePoints(entry.content);
    const cost = unit === 'characters' ? length : Math.max(1, Math.floor(length / 4));
    const over = limit > 0 ? used + cost - limit : 0;
    if (over > 0) trace.overrule(entry, { code: 'budget', limit, unit, cost, over });
    else used += cost;
    return over <= 0;
  };
}

function scanRound(
  stored: Database,
  context: Context,
  input: ScanInput<StoredEntry>,
): ScanOutput<StoredEntry> {
  const { trace, tokens } = input;
  const scan = new Scan(stored, context, input);
  const [direct = [], ...recursive] = scan.passes;
  const limit = Number(context.settings.overall_budget);
  const bookBudgets = new Map(
    Array.from(stored.books, ([id, { budget }]) => [id, budgetOf(budget, 'tokens', trace)]),
  );
  const kept = direct
    .concat(recursive.flat().sort(scan.byRank))
    .sort((a, b) => Number(b.constant) - Number(a.constant))
    .filter((entry) => bookBudgets.get(entry.bookId)?.(entry))
    .filter(budgetOf(limit, 'characters', trace));
  const unvisited = (entry: StoredEntry): Verdict => {
    const lost = stored.lost.get(entry);
    if (lost) return lost;
    if (!entry.enabled) return { code: 'off' };
    if (!scan.isInUse(entry)) {
      return {
        code: 'not-read',
        why: m('Its book is a character’s, and is used only while that player acts or is the viewer.'),
      };
    }
    if (entry.keys.length === 0) return { code: 'no-keys' };
    if (entry.isInert)
      return {
        code: 'condition',
        needs: { kind: 'executable-patterns' },
      };
    return { code: 'no-key-found', within: THIS_ROUND };
  };
  return {
    active: kept.map(({ id, content }) => ({ id, tokens: tokens.count(content) })),
    prompt: kept
      .toSorted((a, b) => a.tier - b.tier || a.order - b.order || scan.byId(a, b))
      .map(({ id, content }) => ({ slot: 'lore', text: content.trim(), entryId: id }))
      .filter(({ text }) => text !== ''),
    budget: {
      limit: limit || undefined,
      used: kept.reduce((sum, { content }) => sum + codePoints(content), 0),
      unit: 'characters',
    },
    depth: scan.round.depth,
    timers: scan.timers.after(direct),
    unvisited,
  };
}

export const diceFrameRules: AppRules<StoredEntry> = {
  quirks: { patterns: 'python', importBreaksLinks: true, readsBookBudget: () => true },
  key: diceFrameKey,
  misreading: diceFrameMisreading,

  reader: (book) => ({
    signature: `${book.isStored} ${numberOf(book.book.scan_depth)}`,
    read: (row) => readStoredEntry(row, book),
  }),

  actingFields: storedFields,

  scanner(books, context) {
    const stored = database(books);
    return {
      messageText: (message) => `【${speakerOf(message, context)}】${message.content}`,
      scan: (input) => scanRound(stored, context, input),
      ignoresPast: () =>
        books.every(({ entries }) =>
          entries.every(({ sticky, cooldown, delay }) => !(sticky || cooldown || delay)),
        ),
      recursionText: (entry) =>
        entry.enabled && !entry.wakesNoOthers && stored.books.get(entry.bookId)?.recursive
          ? entry.content
          : undefined,
      traits: (entry) => storedTraits(entry, stored),
      canWake: (_, entry) =>
        entry.enabled &&
        !entry.nonRecursable &&
        entry.vectorActivation !== 'vector_only' &&
        !entry.matchMode.startsWith('not_'),
      caveats: (entry): Caveat[] => [
        ...pythonPatterns(entry.keys.concat(entry.secondaryKeys)),
        ...(entry.vectorActivation === 'vector_only' ? [VECTOR_MATCH] : []),
        ...(entry.links.length > 0 && stored.books.get(entry.bookId)?.isImported ? [BROKEN_LINKS] : []),
      ],
    };
  },
};
