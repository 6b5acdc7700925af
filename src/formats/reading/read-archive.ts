import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { firstFew, inQuotes, m } from '../../model/words/message';
import { rowsOf } from '../adapters/layout';
import { parseJson } from '../containers/json-text';
import { pictureType } from '../containers/pictures';
import { unpackMember, type Zip, type ZipMember } from '../containers/zip';
import { getAt } from '../mapping/paths';

export const CARD_MEMBER = 'card.json';
export const MODULE_MEMBER = 'module.risum';

export function findMember(zip: Zip, name: string): ZipMember | undefined {
  return zip.members.find((member) => member.name === name);
}

export function memberJson(member: ZipMember): Json {
  return parseJson(new TextDecoder().decode(unpackMember(member))).value;
}

function characterPath(zip: Zip): Json | undefined {
  const manifest = findMember(zip, 'manifest.json');
  return manifest && rowsOf(getAt(memberJson(manifest), ['characters']))[0];
}

/** Whether it is a CHARX or a BYAF. */
export function isCardArchive(zip: Zip): boolean {
  return findMember(zip, CARD_MEMBER) !== undefined || typeof characterPath(zip) === 'string';
}

/** The member that holds the lore: a CHARX's card, or the character that a BYAF's manifest names. */
export function loreMember(zip: Zip): ZipMember {
  const card = findMember(zip, CARD_MEMBER);
  if (card) return card;
  const path = characterPath(zip);
  if (typeof path === 'string') {
    const character = findMember(zip, path);
    if (character) return character;
    throw new Refusal(m('This Backyard archive lacks its character, “{path}”.', { path }));
  }
  const files = firstFew(
    zip.members.map(({ name }) => inQuotes(name)),
    4,
  );
  throw new Refusal(
    files.length > 0
      ? m(
          'This zip archive is not a card: it has no card.json at its top, only {files}. Unpack it, and import the files inside.',
          { files },
        )
      : m('This zip archive is not a card: it is empty.'),
  );
}

export function cardAssets(card: Json): JsonObject[] {
  return rowsOf(getAt(card, ['data', 'assets'])).filter(isJsonObject);
}

/** Where in the file an asset is, if it is in the file. The spec's own spelling has one d. */
export function embeddedPath({ uri }: JsonObject): string | undefined {
  return typeof uri === 'string' ? /^(?:embedd?ed:\/\/|__asset:)(.+)/s.exec(uri)?.[1] : undefined;
}

export function mainIcon(assets: readonly JsonObject[]): JsonObject | undefined {
  const icons = assets.filter(({ type }) => type === 'icon');
  return icons.find(({ name }) => name === 'main') ?? icons[0];
}

/** The character's picture. One that is damaged is no reason to refuse the lore. */
export function archivePicture(zip: Zip, lore: ZipMember, file: Json): Uint8Array | undefined {
  const image = getAt(rowsOf(getAt(file, ['images']))[0], ['path']);
  const path =
    typeof image === 'string'
      ? lore.name.replace(/[^/]*$/, '') + image
      : embeddedPath(mainIcon(cardAssets(file)) ?? {});
  const member = findMember(zip, path ?? '');
  try {
    const bytes = member ? unpackMember(member) : zip.prefix;
    return pictureType(bytes) && bytes.slice();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
