import { turnsOf } from '../../activation/chat-window';
import { ESTIMATE } from '../../activation/tokens';
import type { Turn } from '../../activation/turn';
import type { Entry } from '../../model/entry';
import { folderOf, folderPath, folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m, sentences, type Message, type Words } from '../../model/words/message';
import type { Bench } from '../bench/bench';
import { editEntry, type CandidateFix } from '../bench/candidate-fixes';
import { labelsOf, type ChatTest, type EntryLabel } from '../bench/chat-test';
import { stage, type Job } from '../timeline/job';
import { summarise } from '../timeline/summaries';
import { Recorder } from '../timeline/timeline';
import { triedFormFixes } from './form-fixes';
import { loadStemmers, type Stemmers } from '../word-forms/stemmers';
import { missingNames, type KnownNames, type MissingName } from './missing-names';
import { repeatedFacts, type RepeatedFacts } from './repeated-facts';
import { FEWEST_TURNS, Spending, TOKEN_CAUSES, type Expense, type TokenCause } from './spending';

/** The rows are cut at `MOST_ROWS`; the count is not. */
export interface Listing<Row> {
  rows: Row[];
  count: number;
}

export interface EntryFinding extends EntryLabel {
  note: Words;
  fix?: CandidateFix;
}

export interface CauseTotal {
  cause: TokenCause;
  /** Over all the turns. */
  tokens: number;
  expenses: Listing<Expense & EntryLabel>;
}

export interface Gaps {
  turnCount: number;
  names: Listing<MissingName>;
  never: Listing<EntryFinding>;
  always: Listing<EntryFinding>;
  repeats: Listing<RepeatedFacts>;
  /** Of this book's entries. Causes that cost nothing are left out. */
  causes: CauseTotal[];
}

/** A book, and the chats to judge it by. */
export interface GapSearch {
  bookId: Id;
  /** Any test that has the book. Its messages are not read. */
  home: ChatTest;
  /** That test with only what is to be judged. It is never scanned. */
  own: ChatTest;
  chats: readonly ChatTest[];
  stemmers: Stemmers;
}

const MOST_ROWS = 500;

const listingOf = <Row>(rows: readonly Row[]): Listing<Row> => ({
  rows: rows.slice(0, MOST_ROWS),
  count: rows.length,
});

/** The test with only this book, and only its entries that are on. The others are meant to stay out. */
function narrowedTo(test: ChatTest, bookId: Id): ChatTest {
  const books = test.setup.books
    .filter(({ contents }) => contents.book.id === bookId)
    .map((use) => {
      const tree = folderTree(use.contents.folders);
      const isOn = ({ enabled, folderId }: Entry): boolean =>
        enabled && !folderPath(folderOf(tree, folderId)).some(({ off }) => off);
      return { ...use, contents: { ...use.contents, entries: use.contents.entries.filter(isOn) } };
    });
  return { ...test, setup: { ...test.setup, books } };
}

const entriesOf = ({ setup }: ChatTest): readonly Entry[] => setup.books[0]?.contents.entries ?? [];

export async function prepareGapSearch(
  bookId: Id,
  home: ChatTest,
  chats: readonly ChatTest[],
): Promise<GapSearch> {
  const own = narrowedTo(home, bookId);
  const stemmers = await loadStemmers([...entriesOf(own), ...chats.flatMap(({ messages }) => messages)]);
  return { bookId, home, own, chats: chats.map((chat) => ({ ...chat, stemmers })), stemmers };
}

function whyAlways({ cause, key }: Expense): Message | undefined {
  if (cause === 'kept') return m('It is mostly kept active from an earlier turn.');
  if (key === undefined) return undefined;
  return cause === 'recursion'
    ? m('It is mostly woken by “{key}” in other entries.', { key })
    : m('It mostly fires on “{key}”.', { key });
}

function fixForAlways(entry: Entry, { cause, key }: Expense): CandidateFix | undefined {
  if (cause === 'recursion')
    return editEntry(m('Stop other entries waking it'), entry, {
      excludeRecursion: true,
      cascading: entry.cascading && false,
    });
  const keys = entry.keys.filter((other) => other.trim() !== key?.trim());
  // An entry needs its last key, and the one that is its name.
  const isNeeded =
    key === undefined || keys.length === 0 || entry.title.toLowerCase().includes(key.toLowerCase());
  return isNeeded || keys.length === entry.keys.length
    ? undefined
    : editEntry(m('Remove the key “{key}”', { key }), entry, { keys });
}

type Usage = Pick<Gaps, 'turnCount' | 'never' | 'always' | 'causes'>;

function* usageOf(bench: Bench, { bookId, home, own, chats }: GapSearch): Job<Usage> {
  const [recorder, spending] = [new Recorder(), new Spending()];
  const allTurns = chats.reduce((sum, { messages }) => sum + turnsOf(messages).length, 0);
  let turnCount = 0;
  let turn: Turn | undefined;
  for (const chat of chats) {
    recorder.begin(bench, chat, turnCount);
    for (turn of bench.engine(chat).replay(chat.messages)) {
      recorder.record(turn, turnCount);
      spending.record(turn);
      yield { share: turnCount++ / allTurns / 2 };
    }
  }
  if (!turn) return { turnCount, never: listingOf([]), always: listingOf([]), causes: [] };

  const entries = new Map(entriesOf(own).map((entry) => [entry.id, entry]));
  // Some apps send an entry that is off, and its tokens count.
  const labelOf = labelsOf(home, recorder.tallies.keys());
  const expenses = spending.expenses(turnCount).filter(({ entryId }) => labelOf(entryId).bookId === bookId);
  const mainExpenses = new Map(expenses.toReversed().map((expense) => [expense.entryId, expense]));
  const { tallies, forms } = recorder;
  const { never, always } = summarise(own, tallies, turnCount, turn, forms);
  const neverRows = listingOf(never.rows).rows;
  const silent = neverRows.flatMap(({ id }) => entries.get(id) ?? []);
  const fixes = yield* stage(triedFormFixes(bench, chats, silent, forms), 1, 2);
  return {
    turnCount,
    never: { count: never.count, rows: neverRows.map((row) => ({ ...row, fix: fixes.get(row.id) })) },
    always: listingOf(
      (turnCount < FEWEST_TURNS ? [] : always.rows).flatMap((row) => {
        const [entry, expense] = [entries.get(row.id), mainExpenses.get(row.id)];
        if (!entry || !expense || expense.cause === 'always') return [];
        const share = m('It fired on {share, number, percent} of the turns.', {
          share: (tallies.get(row.id)?.activeTurns ?? 0) / turnCount,
        });
        return { ...row, note: sentences(share, whyAlways(expense)), fix: fixForAlways(entry, expense) };
      }),
    ),
    causes: TOKEN_CAUSES.flatMap((cause) => {
      const caused = expenses.filter((expense) => expense.cause === cause);
      const tokens = caused.reduce((sum, expense) => sum + expense.tokens, 0);
      const rows = caused.map((expense) => ({ ...expense, ...labelOf(expense.entryId) }));
      return tokens > 0 ? { cause, tokens, expenses: listingOf(rows) } : [];
    }),
  };
}

/** An entry in any book of the chats will do for a name. */
function knownNames(bench: Bench, { home, chats }: GapSearch): KnownNames {
  const tests = [home, ...chats];
  const books = new Map(
    tests.flatMap(({ setup }) => setup.books.map(({ contents }) => [contents.book.id, contents])),
  );
  const speakers = [
    ...tests.flatMap(({ setup }) => [setup.character.name, setup.persona?.name]),
    ...chats.flatMap(({ messages }) => messages.map(({ name }) => name)),
  ];
  const entries = [...books.values()].flatMap((contents) => contents.entries);
  const { keys } = bench.engine(home);
  return {
    phrases: new Set(
      [...speakers, ...entries.flatMap((entry) => [entry.title, ...entry.keys])].flatMap(
        (phrase) => phrase?.trim() || [],
      ),
    ),
    longestKeyIn: (name) =>
      keys
        .in(name)
        .reduce((longest, { spans: [span] }) => Math.max(longest, span ? span.end - span.start : 0), 0),
  };
}

const STAGES = 3;

/** What a book lacks, and what it wastes. The bench must run nothing else until the job has ended or been dropped. */
export function* gapsOf(bench: Bench, search: GapSearch): Job<Gaps> {
  const { own, chats, stemmers } = search;
  const usage = yield* stage(usageOf(bench, search), 0, STAGES);
  const entries = entriesOf(own);
  const sources = [
    ...chats.flatMap(({ messages }) =>
      messages.flatMap(({ content, hidden }) => (hidden ? [] : { content, isMessage: true })),
    ),
    ...entries.map(({ content }) => ({ content, isMessage: false })),
  ];
  const names = yield* stage(missingNames(sources, knownNames(bench, search), stemmers.stem), 1, STAGES);
  const repeats = yield* stage(
    repeatedFacts(entries, stemmers.stem, own.setup.tokens ?? ESTIMATE),
    2,
    STAGES,
  );
  return { ...usage, names: listingOf(names), repeats: listingOf(repeats) };
}
