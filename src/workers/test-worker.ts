import type { ChatTest, TestRequest } from '../analysis/bench/chat-test';
import type { Bench } from '../analysis/bench/bench';
import { findFixes } from '../analysis/bench/fixes';
import { markMessages } from '../analysis/bench/message-marks';
import { copyPrompt } from '../analysis/bench/prompt-copies';
import { outlinePrompt } from '../analysis/bench/prompt-outline';
import { effectOnTurn } from '../analysis/bench/side-effects';
import { reportTurn, verdictOn } from '../analysis/bench/turn-report';
import { mirrored, serveMirrored } from './mirror';
import { bench, requestedTest, tokenizer } from './requested-test';
import { TokenLedger } from './token-ledger';

function onTest<Rest extends unknown[], Answer>(
  answer: (bench: Bench, test: ChatTest, ...rest: Rest) => Answer,
) {
  return async (request: TestRequest, ...rest: Rest) => answer(bench, await requestedTest(request), ...rest);
}

const ledger = new TokenLedger();

const calls = {
  report: onTest(reportTurn),
  marks: onTest(markMessages),
  verdict: onTest(verdictOn),
  fixes: onTest(findFixes),
  effect: onTest(effectOnTurn),
  prompt: onTest(outlinePrompt),
  promptCopy: onTest(copyPrompt),
  async tokens({ bookId, chat }: TestRequest, countsName: string) {
    const entries = mirrored().entries[bookId] ?? [];
    return ledger.news(countsName, entries, await tokenizer(chat.tokenizer));
  },
};

export type TestCalls = typeof calls;

serveMirrored(calls);
