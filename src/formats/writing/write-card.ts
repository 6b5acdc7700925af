import { bookTitle, type BookContents } from '../../model/book';
import type { Id } from '../../model/ids';
import { sameJson, type Json, type JsonObject } from '../../model/json';
import { jsonText } from '../../model/long-numbers';
import { Refusal } from '../../model/refusal';
import type { Character } from '../../model/scopes';
import type { ContainerId } from '../../model/source';
import { counted } from '../../model/wording';
import { CARD_BOOK_PATH, cardBookPath, writeCardBody, type CardFormat } from '../adapters/card-body';
import { CARD_BOOKS } from '../adapters/card-book';
import { moveAssets, withMainIcon, type Holder } from './card-assets';
import { utf8 } from '../containers/bytes';
import { isPng, plainPng, readPng, writePng } from '../containers/png';
import { packMember, readZip, writeZip, type ZipMember } from '../containers/zip';
import type { Notice } from '../draft';
import { getAt, isEmptyObject, withAt } from '../mapping/paths';
import { fileNotice } from '../notices';
import {
  CARD_MEMBER,
  cardAssets,
  embeddedPath,
  findMember,
  mainIcon,
  memberJson,
  MODULE_MEMBER,
} from '../reading/read-archive';
import { dataKeywordOf, type DataKeyword } from '../reading/read-png';
import { assembleFile, writeBook } from './write-book';
import { assetChunk, assetNameOf, barePicture, pngWithData } from './write-png';

export interface CardRequest {
  contents: BookContents;
  /** Without one, the book goes into a new card that is named after it. */
  character?: Character;
  blobs: ReadonlyMap<Id, Uint8Array>;
  picture?: Uint8Array;
  clean?: boolean;
  format: CardFormat;
  /** The card goes back as it came. */
  isSame: boolean;
  /** What is still to be told is added here. */
  report: Notice[];
}

export function storedBlob(blobs: ReadonlyMap<Id, Uint8Array>, id: Id | undefined): Uint8Array | undefined {
  if (id === undefined || blobs.has(id)) return blobs.get(id ?? '');
  throw new Refusal(
    'The picture or archive that this came in is missing from the library. Export it as JSON.',
  );
}

function holderOf({ character, blobs }: CardRequest): Holder {
  const bytes = storedBlob(blobs, character?.source?.blobId);
  if (!bytes) return {};
  return isPng(bytes) ? { png: readPng(bytes) } : { zip: readZip(bytes) };
}

/** A card with a book in it. `book` is the JSON of that book, which is empty for a card that still has none. */
export function cardWith({ contents, character }: CardRequest, format: CardFormat, book: Json): JsonObject {
  const body = writeCardBody(character ?? { name: bookTitle(contents.book) }, format);
  return isEmptyObject(book) ? body : withAt(body, cardBookPath(format), book);
}

function bookAs({ contents, clean }: CardRequest, format: CardFormat, tidy: boolean): Json {
  return assembleFile(contents, writeBook(contents, CARD_BOOKS[format], { tidy, clean }), tidy);
}

function reportLeftBehind(report: Notice[], dropped: number, hasModule: boolean): void {
  if (dropped > 0) {
    report.push(
      fileNotice(
        'assets-left-out',
        `The card’s ${counted(dropped, 'asset')} cannot go into this kind of file`,
        'Export it as a V3 card in PNG or CHARX to keep them.',
      ),
    );
  }
  if (hasModule) {
    report.push(
      fileNotice(
        'module-left-out',
        'RisuAI’s module, with the card’s regex scripts and triggers, is left out',
        'Only a CHARX can hold it.',
      ),
    );
  }
}

const hasModule = ({ zip }: Holder): boolean =>
  zip !== undefined && findMember(zip, MODULE_MEMBER) !== undefined;

export function cardForJson(request: CardRequest, whole: JsonObject): JsonObject {
  const holder = holderOf(request);
  const { card, dropped } = moveAssets(whole, holder);
  reportLeftBehind(request.report, dropped, hasModule(holder));
  if (request.character?.pictureId)
    request.report.push(fileNotice('picture-left-out', 'A JSON card has no picture'));
  return card;
}

export function cardAsPng(request: CardRequest, whole: JsonObject): Uint8Array<ArrayBuffer> {
  const { character, blobs, format, isSame, report } = request;
  const holder = holderOf(request);
  const assets = holder.png?.chunks.filter((chunk) => assetNameOf(chunk) !== undefined) ?? [];
  const store = (bytes: Uint8Array, index: number): string => {
    assets.push(assetChunk(String(index), bytes));
    return `__asset:${index}`;
  };
  const { card, dropped } = holder.png
    ? { card: whole, dropped: 0 }
    : moveAssets(whole, holder, format === 'card_v3' ? store : undefined);
  reportLeftBehind(report, dropped, hasModule(holder));

  const picture = request.picture ?? storedBlob(blobs, character?.pictureId);
  const isOwnPicture = !request.picture && character?.pictureId === character?.source?.blobId;
  let png = isOwnPicture ? holder.png : undefined;
  if (!png) {
    const isUsable = picture !== undefined && isPng(picture);
    if (picture && !isUsable)
      report.push(
        fileNotice(
          'plain-picture',
          'The picture is not a PNG, so the card gets a plain one',
          'Choose a PNG to use another.',
        ),
      );
    const bare = isUsable ? barePicture(readPng(picture)) : plainPng();
    png = { ...bare, chunks: bare.chunks.concat(assets) };
  }

  const own = isSame
    ? png.chunks.filter((chunk) => dataKeywordOf(chunk) === 'chara' || dataKeywordOf(chunk) === 'ccv3')
    : [];
  const usual: DataKeyword[] = format === 'card_v3' ? ['chara', 'ccv3'] : ['chara'];
  const keywords = new Set(own.length > 0 ? own.flatMap((chunk) => dataKeywordOf(chunk) ?? []) : usual);
  // Beside `ccv3`, `chara` is a V2 copy for older apps.
  const olderCopy = (): Json =>
    cardWith(
      request,
      'card_v2',
      isEmptyObject(getAt(card, CARD_BOOK_PATH) ?? {}) ? {} : bookAs(request, 'card_v2', true),
    );
  const needsCopy = keywords.size > 1 && format === 'card_v3';
  if (own.some(({ type }) => type !== 'tEXt')) {
    report.push(
      fileNotice(
        'unusual-chunk',
        'The card stays in a kind of chunk that SillyTavern does not read',
        'Export it as a V2 or V3 card to get the usual kind.',
      ),
    );
  }
  const data = Array.from(
    keywords,
    (keyword) => [keyword, keyword === 'chara' && needsCopy ? olderCopy() : card] as const,
  );
  return pngWithData(png, new Map(data), isSame);
}

/** RisuAI reads the module's copy of the lore and ignores the card's, so a module may stay only while they agree. */
function keepsModule(request: CardRequest, oldCard: ZipMember | undefined): boolean {
  const entriesOf = (book: Json | undefined): Json => getAt(book, ['entries']) ?? [];
  const before = entriesOf(oldCard && getAt(memberJson(oldCard), CARD_BOOK_PATH));
  if (sameJson(before, entriesOf(bookAs({ ...request, clean: false }, 'card_v3', false)))) return true;
  request.report.push(
    fileNotice(
      'module-dropped',
      'RisuAI’s module is left out, because the lore has changed',
      'RisuAI would read the old lore in module.risum, which Lorebench cannot edit. Without the module your edits count, but the card loses its regex scripts and triggers. To keep those, export RisuAI lorebook JSON, and import that into the character in RisuAI in place of its entries.',
    ),
  );
  return false;
}

export function cardAsArchive(
  request: CardRequest,
  whole: JsonObject,
  container: ContainerId,
): Uint8Array<ArrayBuffer> {
  const { character, blobs } = request;
  const holder = holderOf(request);
  const { zip } = holder;
  const members = new Map(zip?.members.map((member) => [member.name, member]));
  const add = (path: string, bytes: Uint8Array): string => {
    members.set(path, packMember(path, bytes));
    return `embeded://${path}`;
  };
  const safe = (word: Json | undefined, usual: string): string =>
    typeof word === 'string' && /^[\w-]{1,40}$/.test(word) ? word : usual;
  let card = zip
    ? whole
    : moveAssets(whole, holder, (bytes, index, { type, ext }) =>
        add(`assets/${safe(type, 'other')}/images/${index}.${safe(ext, 'png')}`, bytes),
      ).card;

  const isOwnKind = container === character?.source?.container;
  const hasIcon = isOwnKind || embeddedPath(mainIcon(cardAssets(card)) ?? {}) !== undefined;
  const picture =
    request.picture ??
    (hasIcon ? undefined : (storedBlob(blobs, character?.pictureId) ?? writePng(plainPng())));
  if (picture) {
    const icon = withMainIcon(card, picture);
    card = icon.card;
    add(icon.path, isPng(picture) ? writePng(barePicture(readPng(picture))) : picture);
  }
  if (members.has(MODULE_MEMBER) && !keepsModule(request, members.get(CARD_MEMBER)))
    members.delete(MODULE_MEMBER);
  add(CARD_MEMBER, utf8(jsonText(card)));

  return writeZip({
    ...zip,
    members: [...members.values()],
    prefix: zip && isOwnKind ? zip.prefix : new Uint8Array(),
  });
}
