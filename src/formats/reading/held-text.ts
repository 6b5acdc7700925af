import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { HOME_MADE } from '../adapters/home-made';
import { layoutOf } from '../adapters/layouts';
import { archiveMedia, pngMedia } from '../card-media';
import { chatDraft } from '../chats/chat-draft';
import { readJsonChats } from '../chats/json-chats';
import { hasSignature } from '../containers/bytes';
import { parseJsonLines } from '../containers/json-lines';
import { looksLikeJson, parseJson, type ParsedJson } from '../containers/json-text';
import { pictureType } from '../containers/pictures';
import { isPng, readPng, type Png } from '../containers/png';
import type { DecodedText } from '../containers/utf8-text';
import { webpCard } from '../containers/webp-card';
import { unpackMember, type Zip, type ZipMember } from '../containers/zip';
import type { Draft, InputFile, Notice, ReadContext } from '../draft';
import { refuseLargeText } from '../limits';
import { fileNotice } from '../notices';
import { guessAt } from '../plain/read-as';
import { archivePicture, CARD_MEMBER, findMember, loreMember, MODULE_MEMBER } from './read-archive';
import type { FileFacts } from './read-book';
import { readParsed } from './read-json';
import { pngData } from './read-png';
import { withUnplaced } from './unplaced';

/** The text that a file holds, still as bytes, because decoding it may have to wait for a library. */
export interface HeldText {
  bytes: Uint8Array;
  /** Nothing if it is neither JSON nor in a picture or an archive. */
  read(decoded: DecodedText, context: ReadContext): Draft | undefined;
}

function parseDecoded(decoded: DecodedText): ParsedJson {
  const { value, warnings } = parseJson(decoded.text);
  return { value, warnings: [...decoded.warnings, ...warnings] };
}

export function withWarnings(draft: Draft, warnings: readonly Notice[]): Draft {
  return { ...draft, warnings: [...warnings, ...draft.warnings] };
}

export function factsOf(
  { name, bytes }: InputFile,
  container: FileFacts['container'],
  blobId?: Id,
): FileFacts {
  return { fileName: name, container, digest: bytesToHex(sha256(bytes)), ...(blobId && { blobId }) };
}

function inPicture(
  file: InputFile,
  container: 'png' | 'webp',
  data: Uint8Array,
  warnings: readonly Notice[] = [],
  png?: Png,
): HeldText {
  refuseLargeText(data.length);
  function read(decoded: DecodedText, context: ReadContext): Draft {
    const parsed = parseDecoded(decoded);
    const blobId = context.newId();
    const draft = readParsed(parsed.value, factsOf(file, container, blobId), context);
    draft.blobs.set(blobId, file.bytes);
    for (const character of draft.characters) {
      character.pictureId = blobId;
      if (png) character.source &&= { ...character.source, media: pngMedia(png, character) };
    }
    return withWarnings(draft, [...warnings, ...parsed.warnings]);
  }
  return { bytes: data, read };
}

function readArchive(
  file: InputFile,
  zip: Zip,
  lore: ZipMember,
  parsed: ParsedJson,
  context: ReadContext,
): Draft {
  const container =
    lore.name !== CARD_MEMBER ? 'byaf' : pictureType(zip.prefix) === 'jpeg' ? 'jpeg' : 'charx';
  const blobId = context.newId();
  const draft = readParsed(parsed.value, factsOf(file, container, blobId), context);
  draft.blobs.set(blobId, file.bytes);

  const [character] = draft.characters;
  const picture = character && archivePicture(zip, lore, parsed.value);
  if (picture) draft.blobs.set((character.pictureId = context.newId()), picture);
  if (character?.source)
    character.source = { ...character.source, media: archiveMedia(zip, character, picture) };
  if (findMember(zip, MODULE_MEMBER)) {
    const detail = m(
      'They are in module.risum, which Lorebench cannot edit. After such an edit you get lorebook JSON to import into RisuAI. A card that RisuAI exports as PNG or JSON has no such limit.',
    );
    draft.notes.push(
      fileNotice('risu-module', m('This CHARX cannot keep its scripts once you edit its lore'), detail),
    );
  }
  return withWarnings(draft, parsed.warnings);
}

export function heldInArchive(file: InputFile, zip: Zip): HeldText {
  const lore = loreMember(zip);
  return {
    bytes: unpackMember(lore),
    read: (decoded, context) => readArchive(file, zip, lore, parseDecoded(decoded), context),
  };
}

/** Names the binary files that people bring by mistake. */
function refuseKnownStrangers(bytes: Uint8Array): void {
  const picture = pictureType(bytes);
  if (picture) {
    throw new Refusal(
      m(
        'This is a {type} picture with no card in it. Cards are PNG, JSON or CHARX files: download the original.',
        { type: picture.toUpperCase() },
      ),
    );
  }
  if (hasSignature(bytes, 'PK\x03\x04'))
    throw new Refusal(m('The zip archive is cut off: its list of files is missing.'));
  if (hasSignature(bytes, '\xd0\xcf\x11\xe0')) {
    throw new Refusal(
      m(
        'This Word or Excel file is of the old kind, or is locked with a password. Save it as .docx or .xlsx, with no password.',
      ),
    );
  }
  // UTF-16 text that starts with "o" has the same first two bytes, but a letter and a 0 in each pair after them.
  if (hasSignature(bytes, 'o\0') && bytes[5] === 0 && (bytes[4] === 0 || bytes[7] !== 0)) {
    throw new Refusal(
      m(
        'A RisuAI module (.risum) is encoded in a way that Lorebench does not read. In RisuAI, export the lorebook as JSON, and import that.',
      ),
    );
  }
}

/** What a chatbot's answer holds, if that is all one code fence. The first line stays, blank, so that line numbers hold. */
function insideFence(text: string): string | undefined {
  const [opening, fence = ''] = /^\s*(`{3,}|~{3,})[\w -]{0,20}(?=[\r\n])/.exec(text) ?? [];
  const trimmed = opening ? text.trimEnd() : '';
  if (!opening || !trimmed.endsWith(`\n${fence}`)) return undefined;
  const inside = trimmed.slice(opening.length, -fence.length);
  // Several fences of JSON only look like one.
  if (looksLikeJson(inside) && inside.includes(`\n${fence}`)) return undefined;
  return opening.replace(/[^\r\n]/g, '') + inside;
}

/** Reads a file's own text with `read`, out of any code fence, and adds what its decoding found. */
export function readUnfenced<Read extends Draft | undefined>(
  { text, encoding, warnings }: DecodedText,
  read: (text: string) => Read,
): Read | Draft {
  if (text.trim() === '') throw new Refusal(m('The file is empty.'));
  const inside = insideFence(text);
  const draft = read(inside ?? text);
  if (!draft) return draft;
  const fenced = inside
    ? [fileNotice('repaired', m('The text had a code fence around it'), m('It was read all the same.'))]
    : [];
  return { ...withWarnings(draft, [...warnings, ...fenced]), ...(encoding && { encoding }) };
}

function readJsonText(file: InputFile, text: string, context: ReadContext): Draft | undefined {
  if (context.table ?? (context.as && context.as !== 'chat')) return undefined;
  const lines = parseJsonLines(text);
  if (!lines && !looksLikeJson(text)) return undefined;
  // Odd parts are inside a chatbot's fences. Several are for the reader of notes to put together.
  const parts = lines || /^\s*[[{/]/.test(text) ? [] : text.split(/^[ \t]*(?:`{3,}|~{3,})\w*/m);
  if (parts.length > 3 && looksLikeJson(parts[3] ?? '')) return undefined;
  const { value, warnings } = lines ?? parseJson(text);
  const chats = readJsonChats(value);
  if (chats)
    return withWarnings(chatDraft(chats, file.name, lines ? 'jsonl' : 'json', context.newId), warnings);
  const draft = withWarnings(readParsed(value, factsOf(file, 'json'), context), warnings);
  const chatter = [parts[0], ...parts.slice(2)].flatMap((part) => part?.trim() || []);
  if (chatter.length > 0)
    return { ...withUnplaced(draft, chatter), guess: guessAt(text, undefined), isOneWay: true };
  const layout = layoutOf(draft.books[0]?.book.source);
  return layout && HOME_MADE.includes(layout)
    ? { ...draft, guess: guessAt(text, undefined, ['table']) }
    : draft;
}

/** Of a picture or a text, which it tells by content and never by name. */
export function heldText(file: InputFile): HeldText {
  const { bytes } = file;
  if (isPng(bytes)) {
    const png = readPng(bytes);
    const { data, warnings } = pngData(png);
    return inPicture(file, 'png', data, warnings, png);
  }
  const card = pictureType(bytes) === 'webp' && webpCard(bytes);
  if (card) return inPicture(file, 'webp', card);
  refuseKnownStrangers(bytes);
  refuseLargeText(bytes.length);
  return {
    bytes,
    read: (decoded, context) => readUnfenced(decoded, (text) => readJsonText(file, text, context)),
  };
}
