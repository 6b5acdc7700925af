import type { ChatMessage } from '../../model/chat';
import type { JsonObject } from '../../model/json';
import { m, type Message } from '../../model/words/message';
import { withoutRepeats } from '../notices';
import { isMovable, joinResultsToCalls, type MessageWithCalls, type OutgoingMessage } from './function-calls';

export interface ErnieRequest {
  body: { system?: string; messages: JsonObject[] };
  /** What was added or changed to obey the turn rules. */
  notes: Message[];
}

const FILLERS = { user: 'Continue.', assistant: 'Understood.' };

const GAP_NOTES = {
  start: m('The user message “{text}” was added at the start.', { text: FILLERS.user }),
  call: m('The user message “{text}” was added after a call that has no result.', { text: FILLERS.user }),
  result: m('The assistant message “{text}” was added after a function result.', { text: FILLERS.assistant }),
  end: m('The user message “{text}” was added at the end.', { text: FILLERS.user }),
};

/** ERNIE takes one call a message, so calls that were made at once follow one another. */
function oneCallEach({ message, calls }: MessageWithCalls, notes: Message[]): OutgoingMessage[] {
  if (calls.length === 0) return [message];
  if (calls.length > 1) notes.push(m('Calls that were made at once now follow one another.'));
  return calls.flatMap(({ call, result }, index): OutgoingMessage[] => {
    const content = index === 0 ? message.content : '';
    const caller: OutgoingMessage = { role: 'assistant', content, functionCall: call };
    return result === undefined ? [caller] : [caller, { role: 'function', name: call.name, content: result }];
  });
}

/** Any list of messages as a request that obeys ERNIE's turn rules. No text is left out. */
export function ernieRequest(given: readonly OutgoingMessage[]): ErnieRequest {
  const notes: Message[] = [];
  const sent = given.filter(
    ({ hidden, content, role, functionCall }) =>
      !hidden && (content.trim() || (role === 'assistant' && functionCall)),
  );
  const firstSpoken = sent.findIndex(({ role }) => role !== 'system');
  const chatStart = firstSpoken < 0 ? sent.length : firstSpoken;
  const system = sent
    .slice(0, chatStart)
    .map(({ content }) => content)
    .join('\n');

  const turns: ChatMessage[] = [];
  let lastUser: ChatMessage | undefined;
  function push(turn: ChatMessage): void {
    turns.push(turn);
    if (turn.role === 'user') lastUser = turn;
  }
  function fill(gap: keyof typeof GAP_NOTES): void {
    const role = gap === 'result' ? 'assistant' : 'user';
    notes.push(GAP_NOTES[gap]);
    push({ role, content: FILLERS[role] });
  }
  function merge(into: ChatMessage, content: string): void {
    into.content = [into.content, content].filter(Boolean).join('\n');
  }

  const chat = joinResultsToCalls(sent.slice(chatStart), notes);
  for (const message of chat.flatMap((joined) => oneCallEach(joined, notes))) {
    const { role, name, content, functionCall } = message;
    const last = turns.at(-1);
    if (role === 'function') push({ role, name, content });
    else if (role === 'assistant') {
      if (!last) fill('start');
      else if (last.functionCall) fill('call');
      if (turns.at(-1) === last && last?.role === role) {
        merge(last, content);
        last.functionCall = functionCall;
      } else push({ role, content, functionCall });
    } else if (lastUser && (last === lastUser || (last?.role === 'function' && isMovable(message)))) {
      merge(lastUser, content);
    } else {
      if (last?.role === 'function') fill('result');
      push({ role: 'user', content });
    }
  }
  if (turns.length % 2 === 0) fill('end');

  const messages = turns.map(({ functionCall, ...turn }) => ({ ...turn, function_call: functionCall }));
  return { body: { system: system || undefined, messages }, notes: withoutRepeats(notes) };
}
