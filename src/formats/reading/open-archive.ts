import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { ENCODING_LABELS } from '../containers/encodings';
import type { Zip } from '../containers/zip';
import { readZip } from '../containers/zip-file';
import { CARD_MEMBER, cardAssets, embeddedPath, findMember, memberJson } from './read-archive';

/**
 * Windows zips a name in the system's own encoding, and does not say which. A few letters are too little to guess from,
 * but the card spells each path out, so a member gets the one that its name can stand for.
 */
function withNamesFromCard(zip: Zip): Zip {
  const isInDoubt = (rawName?: Uint8Array): rawName is Uint8Array =>
    rawName?.some((byte) => byte > 0x7f) ?? false;
  const card = findMember(zip, CARD_MEMBER);
  if (!card || !zip.members.some(({ rawName }) => isInDoubt(rawName))) return zip;
  const missing = new Set(cardAssets(memberJson(card)).map(embeddedPath));
  const named = new Set(zip.members.filter(({ name }) => missing.delete(name)));
  const members = zip.members.map((member) => {
    const { rawName } = member;
    if (named.has(member) || !isInDoubt(rawName)) return member;
    const readings = Object.values(ENCODING_LABELS).map((label) => legacyHookDecode(rawName, label));
    return { ...member, name: readings.find((path) => missing.delete(path)) ?? member.name };
  });
  return { ...zip, members };
}

/** A CHARX or a Backyard archive, for reading or for writing back. Nothing if the bytes are no archive. */
export async function openArchive(bytes: Uint8Array): Promise<Zip | undefined> {
  const zip = await readZip(bytes);
  return zip && withNamesFromCard(zip);
}
