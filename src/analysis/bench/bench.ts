import { turnsOf } from '../../activation/chat-window';
import { Engine, type Setup } from '../../activation/engine';
import type { KeyFinder } from '../../activation/key-finder';
import type { PatternWatch } from '../../activation/keys/key';
import type { Turn } from '../../activation/turn';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import { sameJson } from '../../model/json';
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
  private readonly loaded = new Map<AppId, { engine: Engine; setup: Setup }>();
  private readonly lastTurns = new Map<AppId, { test: ChatTest; turn: Turn }>();

  /** `onScan` is called after every scan, for a host that has to show that it is alive. */
  constructor(
    private readonly watch: PatternWatch = {},
    private readonly onScan?: () => void,
  ) {}

  /** The app's engine, loaded with the test's books until the next test of that app. */
  engine({ app, setup }: ChatTest): Engine {
    const known = this.loaded.get(app);
    if (known && !sameSetup(setup, known.setup)) known.engine.load(setup);
    const engine = known?.engine ?? new Engine(app, setup, this.watch);
    this.loaded.set(app, { engine, setup });
    return engine;
  }

  keys(test: ChatTest): KeyFinder {
    return this.engine(test).keys;
  }

  /** The test's turn, with the timers that the turns before it left. */
  turn(test: ChatTest): Turn {
    const last = this.lastTurns.get(test.app);
    const isSame =
      last?.test.messages === test.messages &&
      last.test.messageCount === test.messageCount &&
      sameJson(last.test.earlierTurns, test.earlierTurns) &&
      sameTimers(last.test, test) &&
      sameSetup(last.test.setup, test.setup);
    const turn = isSame ? last.turn : this.run(test);
    this.lastTurns.set(test.app, { test, turn });
    return turn;
  }

  private run(test: ChatTest): Turn {
    const { messages, timers } = test;
    const turns = decidingTurns(test);
    let last: Turn | undefined;
    for (last of this.engine(test).replay(messages, { turns, timers })) this.onScan?.();
    if (!last) throw new Error('The chat has no turn.');
    return last;
  }
}

function sameTimers({ timers }: ChatTest, { timers: others }: ChatTest): boolean {
  return (
    timers === others ||
    sameJson(
      timers && [[...timers.sticky], [...timers.cooldown]],
      others && [[...others.sticky], [...others.cooldown]],
    )
  );
}
