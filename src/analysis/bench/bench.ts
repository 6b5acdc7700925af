import { turnsOf } from '../../activation/chat-window';
import type { Setup } from '../../activation/engine';
import type { KeyFinder } from '../../activation/key-finder';
import type { PatternWatch } from '../../activation/keys/key';
import { holderOfTurn } from '../../activation/saved-variables';
import type { ScanState } from '../../activation/state';
import type { Turn } from '../../activation/turn';
import type { AppId } from '../../model/chat';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { GuardedEngine } from '../guarded-engine';
import { finish, type Stage } from '../timeline/job';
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

/** What the turns so far left, by their numbers of messages, so that a longer chat goes on from there. */
type States = Map<number, ScanState>;

interface Run {
  test: ChatTest;
  turn: Turn;
  states: States;
}

/** Of the turns before the newest this many, one in this many keeps its state, so that a long chat stays small. */
const KEPT_STATES = 32;

/** The states of the turns that saw no message that has since changed. */
function stillTrue({ test, states }: Run, messages: ChatTest['messages']): States {
  const changedAt = test.messages.findIndex((message, index) => message !== messages[index]);
  // A turn also reads the variables that were saved with its reply.
  const wasRead = [test.messages, messages].some((all) => holderOfTurn(all, changedAt));
  return new Map([...states].filter(([count]) => changedAt < 0 || count <= changedAt - Number(wasRead)));
}

/** How many messages each turn saw, up to the test's own. */
export function turnsUpTo({ messages, messageCount, earlierTurns }: ChatTest): number[] {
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

  /** The test's turn, in the state that the turns before it left. */
  turn(test: ChatTest): Turn {
    return finish(this.replay(test));
  }

  /** As `turn`, with a pause after each scan. Ask nothing else of this bench until it has ended. */
  *replay(test: ChatTest): Stage<Turn> {
    const last = this.lastRuns.get(test.app);
    const sameStart =
      last && sameJson(last.test.earlierTurns, test.earlierTurns) && sameSetup(last.test.setup, test.setup);
    if (sameStart && last.test.messages === test.messages && last.test.messageCount === test.messageCount)
      return last.turn;
    // Turns that are given, and not read from the chat, may repeat a number of messages.
    const resumes = sameStart && !test.earlierTurns;
    const run = yield* this.run(
      test,
      resumes ? stillTrue(last, test.messages) : new Map<number, ScanState>(),
    );
    this.lastRuns.set(test.app, run);
    return run.turn;
  }

  /** Drops the engines and the turns that hold this book. */
  forget(bookId: Id): void {
    const holds = ({ books }: Setup): boolean => books.some(({ contents }) => contents.book.id === bookId);
    for (const [app, { setup }] of this.loaded) if (holds(setup)) this.loaded.delete(app);
    for (const [app, { test }] of this.lastRuns) if (holds(test.setup)) this.lastRuns.delete(app);
  }

  private *run(test: ChatTest, states: States): Stage<Run> {
    const { messages } = test;
    const engine = this.engine(test);
    const turns = engine.decidingTurns(messages, turnsUpTo(test));
    const known = turns.findLastIndex((count) => count < test.messageCount && states.has(count));
    let state = states.get(turns[known] ?? NaN) ?? engine.start;
    let turn: Turn | undefined;
    for (const [place, messageCount] of turns.entries()) {
      if (place <= known) continue;
      ({ turn, state } = engine.scan(state, { messages, messageCount }));
      states.set(messageCount, state);
      if (place % KEPT_STATES !== 0) states.delete(turns[place - KEPT_STATES] ?? NaN);
      this.onScan?.();
      yield { share: messageCount / (test.messageCount || 1) };
    }
    if (!turn) throw new Error('The chat has no turn.');
    return { test, turn, states };
  }
}
