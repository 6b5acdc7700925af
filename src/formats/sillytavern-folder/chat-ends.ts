// What a chat's first and last lines say. Neither needs the rest of the file.
import type { Json } from '../../model/json';
import { MAX_PART_BYTES } from '../limits';
import { chatPath, listChats, type ChatName, type UserFolder } from './user-folder';
import { objectIn, parsedObject, textIn } from './values';

const FIRST_BITE = 8192;
const CARDS_AT_ONCE = 25;

async function lineAt(end: 'first' | 'last', file: Blob): Promise<string> {
  for (let size = FIRST_BITE; ; size *= 8) {
    const part = end === 'first' ? file.slice(0, size) : file.slice(Math.max(0, file.size - size));
    const lines = (await part.text()).trim().split('\n');
    if (lines.length > 1 || size >= Math.min(file.size, MAX_PART_BYTES))
      return lines.at(end === 'first' ? 0 : -1) ?? '';
  }
}

export interface ChatLinks {
  world?: string;
  personaId?: string;
}

export async function readChatLinks(folder: UserFolder, chat: ChatName): Promise<ChatLinks> {
  const line = parsedObject(await lineAt('first', await folder.read(chatPath(chat))));
  const { world_info: world, persona } = objectIn(line?.chat_metadata);
  return { world: textIn(world), personaId: textIn(persona) };
}

/** Older chats have local times, as `March 4, 2031 5:05pm` or `2031-3-4 @17h 05m 00s 000ms`. */
function timeOf(date: Json | undefined): number {
  if (typeof date !== 'string') return Number(date) || 0;
  const readable = date
    .replace(/(\d)([ap]m)$/i, '$1 $2')
    .replace(/^(\d+)-(\d+)-(\d+) ?@(\d+)h ?(\d+)m ?(\d+)s.*/, '$1/$2/$3 $4:$5:$6');
  return Number(date) || Date.parse(readable) || 0;
}

/** Of these cards' chats, the one whose last message was sent last. The files' own times change on a mere look. */
export async function newestChat(
  folder: UserFolder,
  stems: readonly string[],
): Promise<ChatName | undefined> {
  let newest: { chat: ChatName; time: number } | undefined;
  for (let at = 0; at < stems.length; at += CARDS_AT_ONCE) {
    const chats = await Promise.all(
      stems.slice(at, at + CARDS_AT_ONCE).map((stem) => listChats(folder, stem)),
    );
    const dated = chats.flat().map(async (chat) => {
      const line = parsedObject(await lineAt('last', await folder.read(chatPath(chat))));
      return { chat, time: timeOf(line?.send_date) };
    });
    for (const each of await Promise.all(dated)) if (!newest || each.time >= newest.time) newest = each;
  }
  return newest?.chat;
}
