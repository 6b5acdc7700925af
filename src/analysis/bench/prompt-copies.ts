import { APPS } from '../../activation/apps/descriptions';
import { ernieRequest } from '../../formats/chats/ernie-request';
import { callsOf, type OutgoingMessage } from '../../formats/chats/function-calls';
import { openAiRequest } from '../../formats/chats/openai-request';
import { jsonText } from '../../model/support/long-numbers';
import type { Words } from '../../model/words/message';
import type { Bench } from './bench';
import type { ChatTest } from './chat-test';
import { layOutPrompt, type PromptBlock } from './prompt-layout';
import { layOutRequest } from './request-layout';

export type CopyKind = 'text' | 'openai' | 'ernie';

export interface PromptCopy {
  text: string;
  /** What had to be changed to make it valid. */
  notes: Words[];
}

function asMessages(block: PromptBlock, apart = false): OutgoingMessage[] {
  if (block.kind === 'message') return [block.message];
  const named = block.name === undefined ? {} : { name: block.name };
  if (block.kind === 'field')
    return [{ role: block.role ?? 'system', ...named, content: block.text, inserted: true }];
  const texts = block.text === undefined ? block.pieces.map(({ text }) => text) : [block.text];
  return (apart ? texts : [texts.join('\n')]).map((content) => ({
    role: block.role,
    ...named,
    content,
    inserted: true,
  }));
}

function asText(block: PromptBlock): string[] {
  if (block.kind !== 'message') return asMessages(block).map(({ content }) => content);
  const parts = [block.message.content, ...callsOf(block.message).map((call) => jsonText(call))];
  return [`${block.speaker}: ${parts.filter(Boolean).join(' ')}`];
}

export function copyPrompt(bench: Bench, test: ChatTest, kind: CopyKind): PromptCopy {
  const turn = bench.turn(test);
  // The app's own request has no place for function turns, and a copy must not lose them.
  const hasCalls = test.messages.some(({ role, functionCall }) => role === 'function' || functionCall);
  const { blocks } = (hasCalls ? undefined : layOutRequest(test, turn)) ?? layOutPrompt(test, turn);
  if (kind === 'text') return { text: blocks.flatMap(asText).join('\n\n'), notes: [] };
  const messages = blocks.flatMap((block) => asMessages(block, APPS[test.app].prompt.apart));
  const { body, notes } = kind === 'ernie' ? ernieRequest(messages) : openAiRequest(messages);
  return { text: jsonText(body, 2), notes };
}
