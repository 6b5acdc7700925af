import type { ChatMessage } from '../../model/chat';
import type { JsonObject } from '../../model/json';
import { quoted } from '../../model/wording';

export interface OutgoingMessage extends ChatMessage {
  /** Lore or a card's field, which was put among the messages and may be moved. */
  inserted?: boolean;
}

export interface ErnieRequest {
  body: { system?: string; messages: JsonObject[] };
  /** What was added or changed to obey the turn rules. */
  notes: string[];
}

const FILLERS = { user: 'Continue.', assistant: 'Understood.' };

const isMovable = ({ role, inserted }: OutgoingMessage): boolean => role === 'system' || inserted === true;

function calledName(message: ChatMessage | undefined): string | undefined {
  const name = message?.functionCall?.name;
  return message?.role === 'assistant' && typeof name === 'string' ? name : undefined;
}

/** Brings each result up to its call, by moving what stands between to before the call. */
function joinResultsToCalls(messages: readonly OutgoingMessage[], notes: Set<string>): OutgoingMessage[] {
  const joined: OutgoingMessage[] = [];
  for (const message of messages) {
    const callAt = message.role === 'function' ? joined.findLastIndex((earlier) => !isMovable(earlier)) : -1;
    const name = calledName(joined[callAt]);
    if (message.role !== 'function') joined.push(message);
    else if (name === undefined) {
      notes.add('A function result that follows no call became user text.');
      joined.push({ role: 'user', content: message.content });
    } else {
      if (name !== message.name) notes.add(`A function result was named ${quoted(name)}, like its call.`);
      joined.push(...joined.splice(callAt, 1), { ...message, name });
    }
  }
  return joined;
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

  for (const message of joinResultsToCalls(sent.slice(chatStart), notes)) {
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
