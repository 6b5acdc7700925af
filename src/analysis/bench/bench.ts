import { turnsOf } from '../../activation/chat-window';
import type { Setup } from '../../activation/engine';
import type { KeyFinder } from '../../activation/key-finder';
import type { PatternWatch } from '../../activation/keys/key';
import type { Timers } from '../../activation/timers';
import type { Turn } from '../../activation/turn';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { GuardedEngine } from '../guarded-engine';
import { finish, type Job } from '../timeline/job';
import type { ChatTest } from './chat-test';

function sameSetup({ books, tokens, ...context }: Setup, other: Setup): boolean {
  const { books: otherBooks, tokens: otherTokens, ...otherContext } = other;
  return (
    tokens === otherTokens &&
    sameJson(context, otherContext) &&
    books.length === otherBooks.length &&
    books.every(({ contents, ...use }, index) => {
      const { contents: others, ...otherUse } = otherBooks[index] ?? {};
      const parts = ['book', 'folders', 'entries'] as const;
      return parts.every((part) => contents[part] === others?.[part]) && sameJson(use, otherUse);
    })
  );
}

function sameTimers({ timers }: ChatTest, { timers: others }: ChatTest): boolean {
  const listed = (held?: Timers): unknown => held && [[...held.sticky], [...held.cooldown]];
  return timers === others || sameJson(listed(timers), listed(others));
}

interface Run {
  test: ChatTest;
  turn: Turn;
  /** What each turn so far left, by its number of messages, so that a longer chat goes on from there. */
  timersAfter: Map<number, Timers>;
}

/** The timers of the turns that saw no message that has since changed. */
function stillTrue({ test, timersAfter }: Run, messages: ChatTest['messages']): Map<number, Timers> {
  const changedAt = test.messages.findIndex((message, index) => message !== messages[index]);
  return new Map([...timersAfter].filter(([count]) => changedAt < 0 || count <= changedAt));
}

const remembering = new WeakMap<Entry, boolean>();

/** Whether what the entry does on one turn can depend on the turns before. */
function remembers(entry: Entry): boolean {
  let known = remembering.get(entry);
  if (known === undefined) {
    known = Boolean(entry.sticky || entry.cooldown || entry.delay) || entry.content.includes('_after_match');
    remembering.set(entry, known);
  }
  return known;
}

/** The turns that have to be scanned to know the test's own, which is the last of them. */
export function decidingTurns({ setup, messages, messageCount, timers, earlierTurns }: ChatTest): number[] {
  const needsPast =
    timers !== undefined || setup.books.some(({ contents }) => contents.entries.some(remembers));
  if (!needsPast) return [messageCount];
  return earlierTurns ? [...earlierTurns, messageCount] : turnsOf(messages.slice(0, messageCount));
}

/** Runs tests, and keeps each app's engine and last turn so that only what has changed is worked out again. */
export class Bench {
  private readonly loaded = new Map<AppId, { engine: GuardedEngine; setup: Setup }>();
  private readonly lastRuns = new Map<AppId, Run>();

  /** `onScan` is called after every scan, for a host that has to show that it is alive. */
  constructor(
    private readonly watch: PatternWatch = {},
    private readonly onScan?: () => void,
  ) {}

  /** The app's engine, loaded with the test's books until the next test of that app. */
  engine({ app, setup }: ChatTest): GuardedEngine {
    const known = this.loaded.get(app);
    if (known && !sameSetup(setup, known.setup)) known.engine.load(setup);
    const engine = known?.engine ?? new GuardedEngine(app, setup, this.watch);
    this.loaded.set(app, { engine, setup });
    return engine;
  }

  keys(test: ChatTest): KeyFinder {
    return this.engine(test).keys;
  }

  /** The test's turn, with the timers that the turns before it left. */
  turn(test: ChatTest): Turn {
    return finish(this.replay(test));
  }

  /** As `turn`, with a pause after each scan. Ask nothing else of this bench until it has ended. */
  *replay(test: ChatTest): Job<Turn> {
    const last = this.lastRuns.get(test.app);
    const sameStart =
      last &&
      sameJson(last.test.earlierTurns, test.earlierTurns) &&
      sameTimers(last.test, test) &&
      sameSetup(last.test.setup, test.setup);
    if (sameStart && last.test.messages === test.messages && last.test.messageCount === test.messageCount)
      return last.turn;
    // Turns that are given, and not read from the chat, may repeat a number of messages.
    const resumes = sameStart && !test.earlierTurns;
    const run = yield* this.run(test, resumes ? stillTrue(last, test.messages) : new Map<number, Timers>());
    this.lastRuns.set(test.app, run);
    return run.turn;
  }

  /** Drops the engines and the turns that hold this book. */
  forget(bookId: Id): void {
    const holds = ({ books }: Setup): boolean => books.some(({ contents }) => contents.book.id === bookId);
    for (const [app, { setup }] of this.loaded) if (holds(setup)) this.loaded.delete(app);
    for (const [app, { test }] of this.lastRuns) if (holds(test.setup)) this.lastRuns.delete(app);
  }

  private *run(test: ChatTest, timersAfter: Map<number, Timers>): Generator<{ share: number }, Run> {
    const turns = decidingTurns(test);
    const known = turns.findLastIndex((count) => count < test.messageCount && timersAfter.has(count));
    const timers = timersAfter.get(turns[known] ?? NaN) ?? test.timers;
    let turn: Turn | undefined;
    for (turn of this.engine(test).replay(test.messages, { turns: turns.slice(known + 1), timers })) {
      timersAfter.set(turn.messageCount, turn.timers);
      this.onScan?.();
      yield { share: turn.messageCount / (test.messageCount || 1) };
    }
    if (!turn) throw new Error('The chat has no turn.');
    return { test, turn, timersAfter };
  }
}
