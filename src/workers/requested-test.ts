import { loadTokenizer, type TokenCounter } from '../activation/tokens';
import { Bench } from '../analysis/bench/bench';
import { chatTestOf, type ChatTest, type TestRequest } from '../analysis/bench/chat-test';
import type { TokenizerId } from '../model/chat';
import { mirrored, patternWatch, pulse } from './mirror';

export const bench = new Bench(patternWatch, pulse);

export async function tokenizer(id: TokenizerId = 'estimate'): Promise<TokenCounter> {
  try {
    return await loadTokenizer(id);
  } catch (cause) {
    throw new Error('The tokenizer could not be loaded. Check the connection, or choose the estimate.', {
      cause,
    });
  }
}

/** The test that a request names, on the books as they were when the request came. */
export async function requestedTest(request: TestRequest): Promise<ChatTest> {
  const workspace = mirrored();
  return chatTestOf(workspace, request, await tokenizer(request.chat.tokenizer));
}
