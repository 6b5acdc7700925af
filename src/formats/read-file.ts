import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Id } from '../model/ids';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { chatDraft } from './chats/chat-draft';
import { readJsonChats } from './chats/json-chats';
import { hasSignature } from './containers/bytes';
import { parseJsonLines } from './containers/json-lines';
import { looksLikeJson, parseJson, type ParsedJson } from './containers/json-text';
import { pictureType } from './containers/pictures';
import { isPng, readPng } from './containers/png';
import { decodeText, type DecodedText } from './containers/text';
import { unpackedSize, unpackMember, type Zip } from './containers/zip';
import type { Draft, Notice, ReadContext } from './draft';
import { MAX_FILE_BYTES, refuseLargeContents, refuseLargeFile, refuseLargeText } from './limits';
import { fileNotice } from './notices';
import { archivePicture, CARD_MEMBER, findMember, loreMember, MODULE_MEMBER } from './reading/read-archive';
import type { FileFacts } from './reading/read-book';
import { readParsed } from './reading/read-json';
import { pngData } from './reading/read-png';
import { readText } from './reading/read-text';

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

function decodeWithinLimit(bytes: Uint8Array): DecodedText {
  refuseLargeText(bytes.length);
  return decodeText(bytes);
}

function parseDecoded(decoded: DecodedText): ParsedJson {
  const { value, warnings } = parseJson(decoded.text);
  return { value, warnings: [...decoded.warnings, ...warnings] };
}

function withWarnings(draft: Draft, warnings: readonly Notice[]): Draft {
  return { ...draft, warnings: [...warnings, ...draft.warnings] };
}

function factsOf({ name, bytes }: InputFile, container: FileFacts['container'], blobId?: Id): FileFacts {
  return { fileName: name, container, digest: bytesToHex(sha256(bytes)), ...(blobId && { blobId }) };
}

function readPicture(file: InputFile, context: ReadContext): Draft {
  const { data, warnings } = pngData(readPng(file.bytes));
  const parsed = parseDecoded(decodeWithinLimit(data));
  const blobId = context.newId();
  const draft = readParsed(parsed.value, factsOf(file, 'png', blobId), context);
  draft.blobs.set(blobId, file.bytes);
  for (const character of draft.characters) character.pictureId = blobId;
  return withWarnings(draft, [...warnings, ...parsed.warnings]);
}

export function readArchive(file: InputFile, zip: Zip, context: ReadContext): Draft {
  refuseLargeContents(m('The archive'), unpackedSize(zip), MAX_FILE_BYTES);
  const lore = loreMember(zip);
  const parsed = parseDecoded(decodeText(unpackMember(lore)));
  const container =
    lore.name !== CARD_MEMBER ? 'byaf' : pictureType(zip.prefix) === 'jpeg' ? 'jpeg' : 'charx';
  const blobId = context.newId();
  const draft = readParsed(parsed.value, factsOf(file, container, blobId), context);
  draft.blobs.set(blobId, file.bytes);

  const [character] = draft.characters;
  const picture = character && archivePicture(zip, lore, parsed.value);
  if (picture) draft.blobs.set((character.pictureId = context.newId()), picture);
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
  return opening.replace(/[^\r\n]/g, '') + trimmed.slice(opening.length, -fence.length);
}

/** The digest comes last, so that a huge file is refused without waiting for it. */
function readPlain(file: InputFile, text: string, context: ReadContext): Draft {
  const draft = readText(text, { fileName: file.name, container: 'text' }, context);
  for (const { book } of draft.books) if (book.source) Object.assign(book.source, factsOf(file, 'text'));
  return draft;
}

function readDecoded(file: InputFile, text: string, context: ReadContext): Draft {
  const lines = parseJsonLines(text);
  if (!lines && !looksLikeJson(text)) return readPlain(file, text, context);
  const { value, warnings } = lines ?? parseJson(text);
  const chats = readJsonChats(value);
  if (chats)
    return withWarnings(chatDraft(chats, file.name, lines ? 'jsonl' : 'json', context.newId), warnings);
  return withWarnings(readParsed(value, factsOf(file, 'json'), context), warnings);
}

/** Reads a picture or a text, which it tells by content and never by name. Throws a `Refusal` that names the cause. */
export function readFile(file: InputFile, context: ReadContext): Draft {
  const { bytes } = file;
  refuseLargeFile(bytes.length);
  if (isPng(bytes)) return readPicture(file, context);
  refuseKnownStrangers(bytes);

  const decoded = decodeWithinLimit(bytes);
  if (decoded.text.trim() === '') throw new Refusal(m('The file is empty.'));
  const inside = insideFence(decoded.text);
  const { encoding, warnings } = decoded;
  if (inside)
    warnings.push(
      fileNotice('repaired', m('The text had a code fence around it'), m('It was read all the same.')),
    );
  const draft = withWarnings(readDecoded(file, inside ?? decoded.text, context), warnings);
  return encoding ? { ...draft, encoding } : draft;
}
