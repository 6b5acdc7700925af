import { originOf, SETTINGS_PATH } from '../../formats/sillytavern-folder/user-folder';
import type { Catalog } from '../../model/tables';
import { m } from '../../model/words/message';

export const PROFILE_NAME = m('My SillyTavern');

/** Whether the author has shown us their SillyTavern. */
export function knowsFolder({ profiles }: Pick<Catalog, 'profiles'>): boolean {
  return profiles.some(({ origin }) => origin === originOf(SETTINGS_PATH));
}
