// The chat exports of text-generation-webui, Agnai and Character.AI, none of which gives a message a role.
import type { ChatMessage } from '../../model/chat';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { text } from '../mapping/codecs';
import { getAt } from '../mapping/paths';
import type { FileChat } from './chat-file';

const NO_MESSAGE = ['', '<|BEGIN-VISIBLE-CHAT|>'];

const textOf = (json: Json | undefined): string => text.read(json ?? '') ?? '';

function messagesOf(
  rows: Json | undefined,
  member: string,
  read: (row: JsonObject) => ChatMessage,
): ChatMessage[] {
  return (Array.isArray(rows) ? rows : []).map((row, index) => {
    if (isJsonObject(row) && row[member] !== undefined) return read(row);
    throw new Refusal(m('Message {position, number} has no text.', { position: index + 1 }));
  });
}

/** Of the two lists, the first is what the model sees. */
function readPairs({ internal, visible, data, data_visible }: JsonObject): FileChat[] | undefined {
  const pairs = internal ?? data;
  const hasSecondList = Array.isArray(visible ?? data_visible);
  if (!Array.isArray(pairs) || (pairs.length === 0 && !hasSecondList)) return undefined;
  if (!pairs.every((pair): pair is Json[] => Array.isArray(pair) && (hasSecondList || pair.length === 2)))
    return undefined;
  const messages = pairs.flatMap(([asked, answered]): ChatMessage[] => [
    { role: 'user', content: textOf(asked) },
    { role: 'assistant', content: textOf(answered) },
  ]);
  return [{ messages: messages.filter(({ content }) => !NO_MESSAGE.includes(content)) }];
}

/** Its `greeting` is already the first message. */
function readAgnai({ messages: rows }: JsonObject): FileChat[] | undefined {
  if (!Array.isArray(rows) || !rows.some((row) => getAt(row, ['msg']) !== undefined)) return undefined;
  const messages = messagesOf(rows, 'msg', ({ userId, handle, name, msg }) => ({
    role: userId ? 'user' : 'assistant',
    name: textOf(userId ? handle : name) || undefined,
    content: textOf(msg),
  }));
  return [{ app: 'agnai', messages }];
}

function readCharacterAi(file: JsonObject): FileChat[] | undefined {
  const histories = getAt(file, ['histories', 'histories']);
  if (!Array.isArray(histories)) return undefined;
  return histories.map((history) => ({
    messages: messagesOf(getAt(history, ['msgs']), 'text', (row) => ({
      role: getAt(row, ['src', 'is_human']) === true ? 'user' : 'assistant',
      name: textOf(getAt(row, ['src', 'name'])) || undefined,
      content: textOf(row.text),
    })),
  }));
}

export function readAppChats(file: JsonObject): FileChat[] | undefined {
  return readPairs(file) ?? readAgnai(file) ?? readCharacterAi(file);
}
