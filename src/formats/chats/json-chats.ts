import { MESSAGE_ROLES, type ChatMessage, type MessageRole } from '../../model/chat';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { jsonText, scalarText } from '../../model/support/long-numbers';
import { Refusal } from '../../model/refusal';
import { anyOf, m, sentences } from '../../model/words/message';
import type { Notice } from '../draft';
import { fileNotice } from '../notices';
import { headerSettings } from '../sillytavern-folder/chat-header';
import { readAppChats } from './app-chats';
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
  const position = index + 1;
  throw new Refusal(
    role
      ? m('Message {position, number} has the role “{role}”. Use {roles}.', {
          position,
          role: contentText(role),
          roles: anyOf(MESSAGE_ROLES),
        })
      : m('Message {position, number} has no role. Use {roles}.', { position, roles: anyOf(MESSAGE_ROLES) }),
  );
}

/** Both apps save a chat's variables as they are at its end, so they go with its last visible message. */
function withVariables(messages: ChatMessage[], saved: Json | undefined, prefix = ''): ChatMessage[] {
  const place = messages.findLastIndex(({ hidden }) => !hidden);
  const last = messages.at(place);
  const values = Object.entries(isJsonObject(saved) ? saved : {}).flatMap(([name, value]) =>
    name.startsWith(prefix) && value !== null && value !== undefined
      ? [
          [
            name.slice(prefix.length),
            typeof value === 'object' ? jsonText(value) : scalarText(value),
          ] as const,
        ]
      : [],
  );
  return last && values.length > 0
    ? messages.with(place, { ...last, variables: Object.fromEntries(values) })
    : messages;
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
  const detail = m('Each keeps the swipe that was chosen, which is the one that SillyTavern scans.');
  const notes = swiped
    ? [
        fileNotice(
          'left-out',
          m('The other swipes of {count, plural, one {# message} other {# messages}} are not imported', {
            count: swiped,
          }),
          detail,
        ),
      ]
    : [];
  const [header] = objectsIn(lines[0]?.chat_metadata);
  const own = headerSettings(header ?? {});
  const settings = Object.keys(own).length > 0 ? { sillytavern: own } : undefined;
  return {
    chats: [{ app: 'sillytavern', settings, messages: withVariables(messages, header?.variables) }],
    warnings: [],
    notes,
  };
}

function readRisu(saved: JsonObject[]): ChatFile {
  const chats = saved.map((chat): FileChat => ({
    name: nameIn(chat.name),
    app: 'risuai',
    messages: withVariables(
      messagesIn(chat.message).map((row, index) => ({
        role: roleOf(row, index),
        name: nameIn(row.name),
        content: contentText(row.data),
        hidden: isOn(row.disabled) || undefined,
      })),
      chat.scriptstate,
      '$',
    ),
  }));
  const lore = saved.flatMap((chat) => objectsIn(chat.localLore)).length;
  const detail = m('Export it from RisuAI as a lorebook, and import that file too.');
  const notes = lore
    ? [
        fileNotice(
          'left-out',
          m('The chat’s own lore ({count, plural, one {# entry} other {# entries}}) is not imported', {
            count: lore,
          }),
          detail,
        ),
      ]
    : [];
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
  const firsts = broken.filter((found) => found === broken.find(({ rule }) => rule === found.rule));
  return firsts.map(({ rule, index, text }) => {
    const count = broken.filter((found) => found.rule === rule).length - 1;
    const detail = sentences(
      text,
      count > 0 &&
        m('The same rule is broken by {count, plural, one {# later message} other {# later messages}}.', {
          count,
        }),
      m('The chat can still be tested.'),
    );
    return fileNotice(
      'turn-order',
      m('Message {position, number} breaks a turn rule of ERNIE', { position: index + 1 }),
      detail,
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
      fileNotice(
        'left-out',
        m('The system prompt is not imported'),
        m('It is not one of the messages, so no app looks for keys in it.'),
      ),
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
  const chats = rows.length === 1 ? readAppChats(first) : undefined;
  if (chats) return { chats, warnings: [], notes: [] };
  if (rows.every(isRequest)) return readRequests(rows);
  return rows.some(isApiMessage) ? readRequests([{ messages: value }]) : undefined;
}
