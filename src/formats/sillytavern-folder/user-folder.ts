// The layout of a SillyTavern user folder. Every path that is opened is made here, from the names in a listing.
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export type FolderPath = readonly string[];

/** A folder on a disk, as the page or the command can reach it. */
export interface UserFolder {
  name: string;
  /** The names in one of its folders. None if there is no such folder. */
  list(path: FolderPath): Promise<string[]>;
  /** Its bytes are read only as far as they are asked for. */
  read(path: FolderPath): Promise<Blob>;
}

export const SETTINGS_PATH: FolderPath = ['settings.json'];
export const worldPath = (name: string): FolderPath => ['worlds', `${name}.json`];
export const cardPath = (stem: string): FolderPath => ['characters', `${stem}.png`];
export const personaPath = (id: string): FolderPath => ['User Avatars', id];
export const chatPath = ({ stem, name }: ChatName): FolderPath => ['chats', stem, `${name}.jsonl`];

/** A chat, and the card whose folder it is in. */
export interface ChatName {
  stem: string;
  name: string;
}

/** The `origin` of the record that is made from a file. */
export function originOf(path: FolderPath): string {
  return `sillytavern/${path.join('/')}`;
}

async function stemsIn(folder: UserFolder, path: FolderPath, ending: string): Promise<string[]> {
  const names = (await folder.list(path)).filter((name) => name.endsWith(ending));
  return names.map((name) => name.slice(0, -ending.length)).sort();
}

/** What a folder holds, by name alone. */
export interface Listing {
  worlds: readonly string[];
  cards: readonly string[];
  personas: readonly string[];
}

export async function listFolder(folder: UserFolder): Promise<Listing> {
  if (!(await folder.list([])).includes('settings.json')) {
    throw new Refusal(
      m('“{name}” is not a SillyTavern user folder: it has no settings.json. Choose data/default-user.', {
        name: folder.name,
      }),
    );
  }
  return {
    worlds: await stemsIn(folder, ['worlds'], '.json'),
    cards: await stemsIn(folder, ['characters'], '.png'),
    personas: await folder.list(['User Avatars']),
  };
}

export async function listChats(folder: UserFolder, stem: string): Promise<ChatName[]> {
  return (await stemsIn(folder, ['chats', stem], '.jsonl')).map((name) => ({ stem, name }));
}

const DEVICE_NAME = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** The world that a link leads to. Its file's name lacks the characters that some systems forbid. */
export function linkedWorld(link: string | undefined, { worlds }: Listing): string | undefined {
  const name = link?.replace(/(?!\x7f)[/\\?<>:*|"\p{Cc}]/gu, '');
  return name && !DEVICE_NAME.test(name) && worlds.includes(name) ? name : undefined;
}
