import { refuseLargeText } from '../../formats/limits';
import { readSettings, type FolderSettings } from '../../formats/sillytavern-folder/settings';
import {
  listFolder,
  SETTINGS_PATH,
  type Listing,
  type UserFolder,
} from '../../formats/sillytavern-folder/user-folder';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

export interface OpenFolder {
  folder: UserFolder;
  listing: Listing;
  settings: FolderSettings;
}

export async function readSettingsFile(file: Blob): Promise<FolderSettings> {
  refuseLargeText(file.size);
  const settings = readSettings(await file.text());
  if (!settings) throw new Refusal(m('The file settings.json is damaged: it is not a JSON object.'));
  return settings;
}

/** Lists a folder, and reads its settings. No other file is opened. */
export async function openFolder(folder: UserFolder): Promise<OpenFolder> {
  const listing = await listFolder(folder);
  return { folder, listing, settings: await readSettingsFile(await folder.read(SETTINGS_PATH)) };
}
