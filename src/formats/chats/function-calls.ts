import type { ChatMessage } from '../../model/chat';
import { isJsonObject, type Json } from '../../model/json';
import { jsonText } from '../../model/support/long-numbers';
import { m, type Message } from '../../model/words/message';

export interface OutgoingMessage extends ChatMessage {
  /** Lore or a card's field, which was put among the messages and may be moved. */
  inserted?: boolean;
}

export type FunctionCall = {
  name: string;
  /** JSON inside a string. */
  arguments: string;
  /** ERNIE's reason for the call. */
  thoughts?: string;
};

/** A message, with the calls that it makes and the result that each got. */
export interface MessageWithCalls {
  message: OutgoingMessage;
  calls: { call: FunctionCall; result?: string }[];
}

/** Every API wants a name, and an author may have left the box empty. */
export const UNNAMED_FUNCTION = 'unnamed_function';

const textOf = (value: Json | undefined): string | undefined =>
  typeof value === 'string' || value == null ? value || undefined : jsonText(value);

/** A stored message holds its first call, with any that were made at the same time under `further`. */
export function callsOf({ functionCall }: ChatMessage): FunctionCall[] {
  return [functionCall, functionCall?.further]
    .flat()
    .filter(isJsonObject)
    .map((call) => ({
      name: textOf(call.name) ?? UNNAMED_FUNCTION,
      arguments: textOf(call.arguments) ?? '{}',
      thoughts: textOf(call.thoughts),
    }));
}

export const isMovable = ({ role, inserted }: OutgoingMessage): boolean =>
  role === 'system' || inserted === true;

/** Gives each result to its call, and moves what stood between them to before the call. Changes go into `notes`. */
export function joinResultsToCalls(
  messages: readonly OutgoingMessage[],
  notes: Message[],
): MessageWithCalls[] {
  const joined: MessageWithCalls[] = [];
  for (const message of messages) {
    const { role, name, content, functionCall } = message;
    if (functionCall && role !== 'assistant')
      notes.push(m('A call that is not the assistant’s was left out.'));
    if (role !== 'function') {
      joined.push({ message, calls: role === 'assistant' ? callsOf(message).map((call) => ({ call })) : [] });
      continue;
    }
    const callerAt = joined.findLastIndex((earlier) => !isMovable(earlier.message));
    const waiting = joined[callerAt]?.calls.filter(({ result }) => result === undefined) ?? [];
    const answered = waiting.find(({ call }) => call.name === name) ?? waiting[0];
    if (answered) {
      if (answered.call.name !== name)
        notes.push(m('A function result was named “{name}”, like its call.', { name: answered.call.name }));
      answered.result = content;
      joined.push(...joined.splice(callerAt, 1));
    } else {
      notes.push(m('A function result that follows no call became user text.'));
      joined.push({ message: { role: 'user', content }, calls: [] });
    }
  }
  return joined;
}
