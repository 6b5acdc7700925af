import type { ChatMessage } from '../../model/chat';
import type { JsonObject } from '../../model/json';
import { quoted } from '../../model/wording';
import { isMovable, joinResultsToCalls, type MessageWithCalls, type OutgoingMessage } from './function-calls';

export interface ErnieRequest {
  body: { system?: string; messages: JsonObject[] };
  /** What was added or changed to obey the turn rules. */
  notes: string[];
}

const FILLERS = { user: 'Continue.', assistant: 'Understood.' };

/** ERNIE takes one call a message, so calls that were made at once follow one another. */
function oneCallEach({ message, calls }: MessageWithCalls, notes: Set<string>): OutgoingMessage[] {
  if (calls.length === 0) return [message];
  if (calls.length > 1) notes.add('Calls that were made at once now follow one another.');
  return calls.flatMap(({ call, result }, index): OutgoingMessage[] => {
    const content = index === 0 ? message.content : '';
    const caller: OutgoingMessage = { role: 'assistant', content, functionCall: call };
    return result === undefined ? [caller] : [caller, { role: 'function', name: call.name, content: result }];
  });
}

/** Any list of messages as a request that obeys ERNIE's turn rules. No text is left out. */
export function ernieRequest(given: readonly OutgoingMessage[]): ErnieRequest {
  const notes = new Set<string>();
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
  function fill(role: keyof typeof FILLERS, where: string): void {
    notes.add(`The ${role} message ${quoted(FILLERS[role])} was added ${where}.`);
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
      if (!last) fill('user', 'at the start');
      else if (last.functionCall) fill('user', 'after a call that has no result');
      if (turns.at(-1) === last && last?.role === role) {
        merge(last, content);
        last.functionCall = functionCall;
      } else push({ role, content, functionCall });
    } else if (lastUser && (last === lastUser || (last?.role === 'function' && isMovable(message)))) {
      merge(lastUser, content);
    } else {
      if (last?.role === 'function') fill('assistant', 'after a function result');
      push({ role: 'user', content });
    }
  }
  if (turns.length % 2 === 0) fill('user', 'at the end');

  const messages = turns.map(({ functionCall, ...turn }) => ({ ...turn, function_call: functionCall }));
  return { body: { system: system || undefined, messages }, notes: [...notes] };
}
