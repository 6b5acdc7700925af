import type { ChatMessage, MessageRole } from '../../model/chat';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { scalarText } from '../../model/support/long-numbers';
import { Refusal } from '../../model/refusal';
import { counted, quoted } from '../../model/wording';
import type { Notice } from '../draft';
import { fileNotice } from '../notices';
import type { ChatFile, FileChat } from './chat-file';
import { brokenTurnRules } from './turn-rules';

const ROLES = new Map<string, MessageRole>([
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'assistant'],
  ['char', 'assistant'],
  ['model', 'assistant'],
  ['system', 'system'],
  ['developer', 'system'],
  ['function', 'function'],
  ['tool', 'function'],
]);

const objectsIn = (value: Json | undefined): JsonObject[] => [value].flat().filter(isJsonObject);
/** An item that is no object stands as an empty one, so that it is refused and not passed over. */
const messagesIn = (value: Json | undefined): JsonObject[] =>
  [value ?? []].flat().flatMap((item) => (item === null ? [] : [isJsonObject(item) ? item : {}]));
const nameIn = (value: Json | undefined): string | undefined =>
  (typeof value === 'string' && value) || undefined;
const isOn = (value: Json | undefined): boolean => value === true || value === 'true' || value === 1;

/** A string, or the text parts of a list. */
function contentText(content: Json | undefined): string {
  if (content === null || content === undefined) return '';
  if (typeof content !== 'object') return scalarText(content);
  if (!Array.isArray(content)) return contentText(content.text ?? content.message);
  return content.map(contentText).filter(Boolean).join('\n');
}

function roleOf({ role }: JsonObject, index: number): MessageRole {
  const known = ROLES.get(contentText(role).trim().toLowerCase());
  if (known) return known;
  const has = role ? `the role ${quoted(contentText(role))}` : 'no role';
  throw new Refusal(`Message ${index + 1} has ${has}. Use user, assistant, system or function.`);
}

function leftOut(what: string, detail: string): Notice {
  return fileNotice('left-out', `${what} not imported`, detail);
}

function readSillyTavern(lines: JsonObject[]): ChatFile {
  const rows = lines.filter((line) => 'mes' in line || 'swipes' in line);
  const messages = rows.map((row): ChatMessage => {
    const chosenSwipe = Array.isArray(row.swipes) ? row.swipes[Number(row.swipe_id ?? 0)] : undefined;
    const narrated = isJsonObject(row.extra) && row.extra.type === 'narrator';
    return {
      role: isOn(row.is_user) ? 'user' : narrated ? 'system' : 'assistant',
      name: nameIn(row.name),
      content: contentText(row.mes ?? chosenSwipe),
      hidden: isOn(row.is_system) || undefined,
    };
  });
  const swiped = rows.filter(({ swipes }) => Array.isArray(swipes) && swipes.length > 1).length;
  const detail = 'Each keeps the swipe that was chosen, which is the one that SillyTavern scans.';
  const notes = swiped ? [leftOut(`The other swipes of ${counted(swiped, 'message')} are`, detail)] : [];
  return { chats: [{ app: 'sillytavern', messages }], warnings: [], notes };
}

function readRisu(saved: JsonObject[]): ChatFile {
  const chats = saved.map((chat): FileChat => ({
    name: nameIn(chat.name),
    app: 'risuai',
    messages: messagesIn(chat.message).map((row, index) => ({
      role: roleOf(row, index),
      name: nameIn(row.name),
      content: contentText(row.data),
      hidden: isOn(row.disabled) || undefined,
    })),
  }));
  const lore = saved.flatMap((chat) => objectsIn(chat.localLore)).length;
  const detail = 'Export it from RisuAI as a lorebook, and import that file too.';
  const notes = lore ? [leftOut(`The chat’s own lore (${counted(lore, 'entry')}) is`, detail)] : [];
  return { chats, warnings: [], notes };
}

function readApiMessages(rows: JsonObject[]): ChatMessage[] {
  const calledById = new Map<Json | undefined, string | undefined>();
  return rows.map((row, index) => {
    const calls = objectsIn(row.tool_calls).flatMap(({ id, function: call }) => {
      if (isJsonObject(call) && id) calledById.set(id, nameIn(call.name));
      return objectsIn(call);
    });
    const [call, ...further] = objectsIn(row.function_call).concat(calls);
    return {
      role: roleOf(row, index),
      name: nameIn(row.name) ?? calledById.get(row.tool_call_id),
      content: contentText(row.content),
      functionCall: further.length > 0 ? { ...call, further } : call,
    };
  });
}

/** One warning for each rule that is broken, at the first place where it is. */
function turnRuleNotices(messages: ChatMessage[]): Notice[] {
  const broken = brokenTurnRules(messages);
  return [...new Set(broken.map(({ rule }) => rule))].map((rule) => {
    const [first, ...others] = broken.filter((found) => found.rule === rule);
    const more =
      others.length > 0 ? ` The same rule is broken by ${counted(others.length, 'later message')}.` : '';
    return fileNotice(
      'turn-order',
      first?.text.slice(0, -1) ?? '',
      `ERNIE would refuse this chat.${more} It can still be tested.`,
    );
  });
}

function readRequests(bodies: JsonObject[]): ChatFile {
  const file: ChatFile = { chats: [], warnings: [], notes: [] };
  for (const body of bodies) {
    const rows = messagesIn(body.messages);
    const messages = readApiMessages(rows);
    file.chats.push({ messages });
    // Results with the role `tool` mark a chat as OpenAI's, which sets no order.
    if (rows.some(({ role }) => contentText(role).toLowerCase() === 'function'))
      file.warnings.push(...turnRuleNotices(messages));
  }
  if (bodies.some(({ system }) => system)) {
    file.notes.push(
      leftOut('The system prompt is', 'It is not one of the messages, so no app looks for keys in it.'),
    );
  }
  return file;
}

const isApiMessage = (row: JsonObject): boolean =>
  typeof row.role === 'string' &&
  ['content', 'function_call', 'tool_calls'].some((field) => field in row) &&
  !['key', 'keys', 'keywords', 'title'].some((field) => field in row);

const isRequest = ({ messages }: JsonObject): boolean =>
  Array.isArray(messages) && (messages.length === 0 || objectsIn(messages).some(isApiMessage));

/** Reads a JSON value, or the list of a JSON Lines file's values, if it is a chat. */
export function readJsonChats(value: Json): ChatFile | undefined {
  const rows = objectsIn(value);
  const [first] = rows;
  if (!first || ['entries', 'spec', 'first_mes'].some((member) => member in first)) return undefined;
  if (first.type === 'risuChat' || first.type === 'risuAllChats') return readRisu(objectsIn(first.data));
  if (Array.isArray(first.message) && 'localLore' in first) return readRisu(rows);
  const isHeader = 'chat_metadata' in first || ('user_name' in first && 'character_name' in first);
  if (isHeader || rows.some((row) => 'mes' in row)) return readSillyTavern(rows);
  if (rows.every(isRequest)) return readRequests(rows);
  return rows.some(isApiMessage) ? readRequests([{ messages: value }]) : undefined;
}
