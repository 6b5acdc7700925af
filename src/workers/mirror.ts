import type { Endpoint } from 'comlink';
import type { PatternWatch } from '../activation/keys/key';
import { loadTokenizer, type TokenCounter } from '../activation/tokens';
import { Bench } from '../analysis/bench/bench';
import { chatTestOf, type ChatTest, type TestRequest } from '../analysis/bench/chat-test';
import { PatternClock } from '../analysis/pattern-clock';
import { loadStemmers } from '../analysis/word-forms/stemmers';
import type { TokenizerId } from '../model/chat';
import type { Id } from '../model/ids';
import { WordedError } from '../model/refusal';
import { applyPatch, type PatchItem, type Row } from '../model/support/list-patch';
import type { OwnedTable, Table } from '../model/tables';
import { m } from '../model/words/message';
import { EMPTY_WORKSPACE } from '../model/workspace';
import type { SendHeartbeat } from './heartbeat';
import { appendBatch } from './json-batches';

/** Naming more runs of a pattern in one call would flood the page. */
const NAMED_RUNS = 500;

export async function tokenizer(id: TokenizerId = 'estimate'): Promise<TokenCounter> {
  try {
    return await loadTokenizer(id);
  } catch (cause) {
    const words = m('The tokenizer could not be loaded. Check the connection, or choose the estimate.');
    throw Object.assign(new WordedError(words), { cause });
  }
}

export type MirrorCalls = Mirror['calls'];

/** A worker's copy of the workspace, which a `MirroredWorker` in the page keeps up to date. */
export class Mirror {
  /** Read it as a call begins: after an `await`, a later change may be half in. */
  workspace = EMPTY_WORKSPACE;
  /** Told of each book or chat that is let go, so that no cache holds on to it. */
  readonly onDrop: ((ownerId: Id) => void)[] = [];
  private readonly skip = new Set<string>();
  private items: PatchItem[] = [];
  private namedRuns = NAMED_RUNS;
  private runs = 0;
  private clock = new PatternClock(() => performance.now());

  constructor(
    private readonly heartbeat: SendHeartbeat,
    port: Endpoint,
  ) {
    port.addEventListener('message', () => this.renewDeadline());
  }

  /** Goes around every run of a book's pattern, so that the page can name those that take too long. */
  readonly patternWatch: PatternWatch = {
    skip: this.skip,
    before: (pattern) => {
      if (this.runs < this.namedRuns) this.heartbeat({ pattern });
      this.clock.start();
    },
    after: (pattern) => {
      const overdue = this.clock.stop(pattern);
      this.heartbeat(this.runs++ < this.namedRuns || overdue ? { overdue } : undefined);
    },
  };

  readonly calls = {
    /** The last worker may have died in a pattern that it had not named, so after a failure every run is named. */
    begin: (runaways: readonly string[], afterFailure: boolean): void => {
      for (const pattern of runaways) this.skip.add(pattern);
      if (afterFailure) this.namedRuns = Infinity;
    },
    /** Some of the items of the next patch. */
    take: (batch: string): void => appendBatch(this.items, batch),
    patch: (table: Table, ownerId: Id | undefined, start: number, end: number): void => {
      const patched = (rows: unknown = []): Row[] =>
        applyPatch(rows as Row[], { start, end, items: this.items });
      const held = this.workspace[table];
      const next =
        ownerId === undefined
          ? patched(held)
          : { ...held, [ownerId]: patched((held as Record<Id, unknown>)[ownerId]) };
      this.workspace = { ...this.workspace, [table]: next };
      this.items = [];
    },
    drop: (table: OwnedTable, ownerId: Id): void => {
      const { [ownerId]: _, ...kept } = this.workspace[table];
      this.workspace = { ...this.workspace, [table]: kept };
      for (const forget of this.onDrop) forget(ownerId);
    },
  };

  /** Slow patterns share one deadline for each piece of work. */
  renewDeadline(): void {
    this.runs = 0;
    this.clock = new PatternClock(() => performance.now());
  }

  newBench(): Bench {
    const bench = new Bench(this.patternWatch, this.heartbeat);
    this.onDrop.push((bookId) => bench.forget(bookId));
    return bench;
  }

  /** The test that a request names, on the books as they were when the request came. */
  async test(request: TestRequest): Promise<ChatTest> {
    const { workspace } = this;
    const test = inRealTime(chatTestOf(workspace, request, await tokenizer(request.chat.tokenizer)));
    return { ...test, stemmers: await loadStemmers(test.messages) };
  }
}

const REAL_TIME = { now: Date.now };

export function inRealTime(test: ChatTest): ChatTest {
  return { ...test, setup: { ...test.setup, now: REAL_TIME } };
}
