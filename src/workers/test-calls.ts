import type { Endpoint } from 'comlink';
import type { Bench } from '../analysis/bench/bench';
import type { ChatTest, TestRequest } from '../analysis/bench/chat-test';
import { findFixes } from '../analysis/bench/fixes';
import { markMessages } from '../analysis/bench/message-marks';
import { copyPrompt } from '../analysis/bench/prompt-copies';
import { outlinePrompt } from '../analysis/bench/prompt-outline';
import { effectOnTurn } from '../analysis/bench/side-effects';
import { TokenCounts } from '../analysis/bench/token-counts';
import { reportTurn, verdictOn } from '../analysis/bench/turn-report';
import type { TokenizerId } from '../model/chat';
import { serve, type SendHeartbeat } from './heartbeat';
import { Mirror, tokenizer } from './mirror';

/** Scans wait while tokens are counted, so counting stops this often. */
const COUNTING_SLICE_MS = 80;

export type TestCalls = ReturnType<typeof testCalls>;

/** The live test. It has a worker to itself, so that nothing slow comes between a key press and its result. */
function testCalls(heartbeat: SendHeartbeat, port: Endpoint) {
  const mirror = new Mirror(heartbeat, port);
  const bench = mirror.newBench();
  const tokenCounts = new TokenCounts();

  function onTest<Rest extends unknown[], Answer>(
    answer: (bench: Bench, test: ChatTest, ...rest: Rest) => Answer,
  ) {
    return async (request: TestRequest, ...rest: Rest) => answer(bench, await mirror.test(request), ...rest);
  }

  return {
    ...mirror.calls,
    report: onTest(reportTurn),
    marks: onTest(markMessages),
    verdict: onTest(verdictOn),
    fixes: onTest(findFixes),
    effect: onTest(effectOnTurn),
    prompt: onTest(outlinePrompt),
    promptCopy: onTest(copyPrompt),
    async countTokens(texts: readonly string[], tokenizerId: TokenizerId | undefined) {
      const counter = await tokenizer(tokenizerId);
      return texts.map((text) => counter.count(text));
    },
    async tokens({ bookId, chat }: TestRequest, countsName: string) {
      const entries = mirror.workspace.entries[bookId] ?? [];
      const counter = await tokenizer(chat.tokenizer);
      const sliceEnd = performance.now() + COUNTING_SLICE_MS;
      return tokenCounts.update(countsName, entries, counter, () => performance.now() > sliceEnd);
    },
  };
}

export const serveTest = (port?: Endpoint): (() => void) => serve(testCalls, port);
