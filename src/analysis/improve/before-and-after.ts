import type { Step } from '../../model/change';
import type { Id } from '../../model/ids';
import type { Bench } from '../bench/bench';
import { labelsOf, type ChatTest, type EntryLabel } from '../bench/chat-test';
import { stage, type Job } from '../timeline/job';
import { replayChats, type Replay } from './replay';

export interface Pair<T = number> {
  old: T;
  new: T;
}

/** Two versions of the library, each as the steps that lead to it from the present one. They are never committed. */
export type Versions = Pair<readonly Step[]>;

export interface TurnDifference {
  /** The place of its chat among those replayed. */
  chat: number;
  messageCount: number;
  tokens: Pair;
  gained: Id[];
  lost: Id[];
}

/** An entry that fires on other turns than it did. The figures are numbers of turns. */
export interface EntryDifference extends EntryLabel {
  fired: Pair;
  gained: number;
  lost: number;
}

export interface Totals {
  turnCount: number;
  /** Over all the turns. */
  tokens: Pair;
  /** The most changed first. */
  entries: EntryDifference[];
  /** Of the turns that follow another, the share on which the lore ahead of the chat changed. */
  cacheBreaks: Pair;
}

export interface BeforeAndAfter extends Totals {
  turns: TurnDifference[];
}

function onEach<T, U>(pair: Pair<T>, read: (side: T) => U): Pair<U> {
  return { old: read(pair.old), new: read(pair.new) };
}

function missingFrom(others: readonly Id[], ids: readonly Id[]): Id[] {
  const present = new Set(others);
  return ids.filter((id) => !present.has(id));
}

function countTurns<T>(turns: readonly T[], idsOf: (turn: T) => readonly Id[]): Map<Id, number> {
  const counts = new Map<Id, number>();
  for (const turn of turns) for (const id of idsOf(turn)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

function cacheBreakShare({ turns }: Replay): number {
  const later = turns.filter(({ breaksCache }) => breaksCache !== undefined);
  return later.filter(({ breaksCache }) => breaksCache).length / (later.length || 1);
}

/** Each by its newer title, if the newer version has it. */
function labelsIn(replays: Pair<Replay>, ids: ReadonlySet<Id>): EntryLabel[] {
  const labels: EntryLabel[] = [];
  const wanted = new Set(ids);
  for (const test of [...replays.new.tests, ...replays.old.tests]) {
    for (const label of Array.from(wanted, labelsOf(test, wanted))) {
      if (!label.bookId) continue;
      labels.push(label);
      wanted.delete(label.id);
    }
  }
  return labels;
}

function entryDifferences(replays: Pair<Replay>, turns: readonly TurnDifference[]): EntryDifference[] {
  const gained = countTurns(turns, (turn) => turn.gained);
  const lost = countTurns(turns, (turn) => turn.lost);
  const fired = onEach(replays, (replay) => countTurns(replay.turns, (turn) => turn.fired));
  return labelsIn(replays, new Set([...lost.keys(), ...gained.keys()]))
    .map((label) => ({
      ...label,
      fired: onEach(fired, (counts) => counts.get(label.id) ?? 0),
      gained: gained.get(label.id) ?? 0,
      lost: lost.get(label.id) ?? 0,
    }))
    .sort((a, b) => b.gained + b.lost - (a.gained + a.lost));
}

/** Both must be replays of the same chats, and an entry must have the same id in both. */
export function differenceOf(replays: Pair<Replay>): BeforeAndAfter {
  const turns = replays.new.turns.map(({ chat, messageCount, tokens, fired }, index) => {
    const old = replays.old.turns[index];
    if (!old) throw new Error('The replays are of different chats.');
    return {
      chat,
      messageCount,
      tokens: { old: old.tokens, new: tokens },
      gained: missingFrom(old.fired, fired),
      lost: missingFrom(fired, old.fired),
    };
  });
  return {
    turnCount: turns.length,
    tokens: onEach(replays, (replay) => replay.turns.reduce((sum, { tokens }) => sum + tokens, 0)),
    entries: entryDifferences(replays, turns),
    cacheBreaks: onEach(replays, cacheBreakShare),
    turns,
  };
}

/** The same chats with two versions of their books. */
export function* beforeAndAfter(bench: Bench, tests: Pair<readonly ChatTest[]>): Job<BeforeAndAfter> {
  const old = yield* stage(replayChats(bench, tests.old), 0, 2);
  return differenceOf({ old, new: yield* stage(replayChats(bench, tests.new), 1, 2) });
}
