import { bookTitle } from '../../model/book';
import type { Json, JsonObject } from '../../model/json';
import { jsonText } from '../../model/support/long-numbers';
import type { ContainerId } from '../../model/source';
import { inEnglish } from '../../model/words/language';
import { m } from '../../model/words/message';
import { asVersion, CARD_BOOK_PATH, cardBookPath, writeCardBody } from '../adapters/card-body';
import { isLinked, linkedCard, linkNotices } from '../card-link';
import { hasLore } from '../card-lore';
import { sameBytes, utf8 } from '../containers/bytes';
import { barePng } from '../containers/picture-metadata';
import { pictureType } from '../containers/pictures';
import { isPng, plainPng, readPng, writePng, type Chunk, type Png } from '../containers/png';
import { packMember, type Zip } from '../containers/zip';
import type { Notice } from '../draft';
import { getAt, isEmptyObject, objectAt, withAt } from '../mapping/paths';
import { fileNotice } from '../notices';
import { storedOlderCard } from '../older-copy';
import { CARD_MEMBER, cardAssets, embeddedPath, mainIcon, MODULE_MEMBER } from '../reading/read-archive';
import { dataKeywordOf, type DataKeyword } from '../reading/read-png';
import { moveAssets, withMainIcon, type Holder } from './card-assets';
import { cardPicture, holdsMetadata, reportStripped, sidecarOf, strippedPicture } from './card-picture';
import { bookAs, holderOf, type CardRequest, type PackedCard } from './card-request';
import { hasVoice, withV2Assets, withV3Assets } from './risu-assets';
import { hasModule, MODULE_DROPPED, MODULE_LEFT_OUT, moduleStillHolds } from './risu-module';
import { keptCopyNotices } from './stale-copies';
import { assetChunk, assetNameOf, pngWithData } from './write-png';

/** A card with a book in it. `book` is the JSON of that book, which is empty for a card that still has none. */
export function cardWith(request: CardRequest, book: Json): JsonObject {
  const { contents, character, format, isSame, isUntouched, report } = request;
  const body = writeCardBody(character ?? { name: inEnglish(bookTitle(contents.book)) }, format, !isSame);
  const isLoreless = character !== undefined && !hasLore(contents);
  const path = cardBookPath(format);
  let whole = isEmptyObject(book) ? body : withAt(body, path, book);
  if (isLoreless && !isSame) whole = withAt(body, path, undefined);
  if (format === 'card_v1') return whole;
  const card =
    isUntouched || isLoreless || (isSame && isLinked(whole)) ? whole : linkedCard(whole, contents.book);
  report.push(...linkNotices(whole, card), ...keptCopyNotices(card));
  return card;
}

/** Puts RisuAI's assets where it looks for them in a card of this version. */
function withAssetsOfVersion({ character, format, report }: CardRequest, card: JsonObject): JsonObject {
  if (character?.source?.format === format) return card;
  if (format !== 'card_v3') return withV2Assets(card);
  if (hasVoice(card)) {
    report.push(
      fileNotice(
        'voice-ignored',
        m('RisuAI reads the card’s voice (vits) only from a V2 card'),
        m('It stays in the file. Export it as a V2 card to use it.'),
      ),
    );
  }
  return withV3Assets(card);
}

function reportLeftBehind(report: Notice[], dropped: number, { zip }: Holder): void {
  if (dropped > 0) {
    report.push(
      fileNotice(
        'assets-left-out',
        m('The card’s {count, plural, one {# asset} other {# assets}} cannot go into this kind of file', {
          count: dropped,
        }),
        m('Export it as a V3 card in PNG or CHARX to keep them.'),
      ),
    );
  }
  if (hasModule(zip)) report.push(MODULE_LEFT_OUT);
}

export function cardForJson(request: CardRequest, whole: JsonObject): JsonObject {
  const holder = holderOf(request);
  const { card, dropped } = moveAssets(whole, holder);
  reportLeftBehind(request.report, dropped, holder);
  if (request.character?.pictureId)
    request.report.push(fileNotice('picture-left-out', m('A JSON card has no picture')));
  return withAssetsOfVersion(request, card);
}

const isCardPart = (chunk: Chunk): boolean =>
  dataKeywordOf(chunk) !== undefined || assetNameOf(chunk) !== undefined;

/** The pixels for a PNG card, with nothing else. */
function pngPicture({ report }: CardRequest, picture: Uint8Array | undefined): Png {
  if (!picture || !isPng(picture)) {
    const detail = m('Choose a PNG to use another.');
    if (picture)
      report.push(
        fileNotice('plain-picture', m('The picture is not a PNG, so the card gets a plain one'), detail),
      );
    return plainPng();
  }
  const png = readPng(picture);
  const withoutCard = { ...png, chunks: png.chunks.filter((chunk) => !isCardPart(chunk)) };
  const bare = barePng(png);
  if (!sameBytes(writePng(bare), writePng(withoutCard))) reportStripped(report);
  return bare;
}

/** The card's assets as chunks, and the card that names them. */
function assetsInChunks(
  request: CardRequest,
  whole: JsonObject,
  holder: Holder,
  hasNewPicture: boolean,
): { card: JsonObject; assets: Chunk[] } {
  const { format, report } = request;
  const placed = withAssetsOfVersion(request, whole);
  // RisuAI shows the main icon in place of the PNG's own picture, which is `ccdefault:`.
  const { card: pictured, freed } =
    hasNewPicture && mainIcon(cardAssets(placed))
      ? withMainIcon(placed, 'ccdefault:', 'png')
      : { card: placed, freed: undefined };
  if (holder.png) {
    const isKept = (chunk: Chunk): boolean => ![undefined, freed].includes(assetNameOf(chunk));
    return { card: pictured, assets: holder.png.chunks.filter(isKept) };
  }
  const assets: Chunk[] = [];
  function store(bytes: Uint8Array): string {
    const name = String(assets.length);
    assets.push(assetChunk(name, bytes));
    return `__asset:${name}`;
  }
  const icon = mainIcon(cardAssets(pictured));
  const { card, dropped } = moveAssets(pictured, holder, {
    v2: store,
    ...(format === 'card_v3' && {
      v3: (bytes, asset) => store(asset === icon ? strippedPicture(bytes, report) : bytes),
    }),
  });
  reportLeftBehind(report, dropped, holder);
  return { card, assets };
}

/** Beside `ccv3`, `chara` is a V2 copy for older apps. */
function v2Copy(request: CardRequest, card: JsonObject): JsonObject {
  const body = asVersion(card, 'card_v2');
  const book = objectAt(card, CARD_BOOK_PATH);
  if (!book || isEmptyObject(book)) return body;
  const copy = withAt(body, CARD_BOOK_PATH, bookAs(request, 'card_v2', true));
  return withAt(copy, [...CARD_BOOK_PATH, 'name'], getAt(book, ['name']));
}

export function cardAsPng(request: CardRequest, whole: JsonObject): PackedCard {
  const { format, isSame, isUntouched, clean, report } = request;
  const holder = holderOf(request);
  const { picture, isNew } = cardPicture(request, holder);
  const { card, assets } = assetsInChunks(request, whole, holder, isNew);
  let png = isSame && !isNew ? holder.png : undefined;
  if (!png) {
    const { chunks } = pngPicture(request, request.pictureAsPng ?? picture);
    png = { chunks: chunks.concat(assets) };
  }

  const own = png.chunks.filter((chunk) => ['chara', 'ccv3'].includes(dataKeywordOf(chunk) ?? ''));
  const usual: DataKeyword[] = format === 'card_v3' ? ['chara', 'ccv3'] : ['chara'];
  const keywords = new Set(own.length > 0 ? own.flatMap((chunk) => dataKeywordOf(chunk) ?? []) : usual);
  if (own.some(({ type }) => type !== 'tEXt')) {
    report.push(
      fileNotice(
        'unusual-chunk',
        m('The card stays in a kind of chunk that SillyTavern does not read'),
        m('Export it as a V2 or V3 card to get the usual kind.'),
      ),
    );
  }
  const isAsItWas = isUntouched && !clean && own.length > 0;
  const hasOlderCard = format === 'card_v3' && keywords.size > 1;
  const olderCard = hasOlderCard ? (isAsItWas ? storedOlderCard(png) : v2Copy(request, card)) : undefined;
  const data = Array.from(keywords, (keyword): [DataKeyword, Json | undefined] => {
    if (keyword !== 'chara' || keywords.size === 1) return [keyword, card];
    return [keyword, isAsItWas ? undefined : (olderCard ?? card)];
  });
  return { bytes: pngWithData(png, new Map(data), { keepsStyle: isSame, keepsOrder: isAsItWas }), olderCard };
}

export function cardAsArchive(request: CardRequest, whole: JsonObject, container: ContainerId): Zip {
  const { character, isSame, report } = request;
  const holder = holderOf(request);
  const { zip } = holder;
  const members = new Map(zip?.members.map((member) => [member.name, member]));
  const add = (path: string, bytes: Uint8Array): string => {
    members.set(path, packMember(path, bytes));
    return `embeded://${path}`;
  };
  const safe = (word: Json | undefined, usual: string): string =>
    typeof word === 'string' && /^[\w-]{1,40}$/.test(word) ? word : usual;
  let card = withAssetsOfVersion(request, whole);
  if (!zip) {
    const icon = mainIcon(cardAssets(card));
    card = moveAssets(card, holder, {
      v3: (bytes, asset, index) =>
        add(
          `assets/${safe(asset.type, 'other')}/images/${index}.${safe(asset.ext, 'png')}`,
          asset === icon ? strippedPicture(bytes, report) : bytes,
        ),
    }).card;
  }

  const isOwnKind = container === character?.source?.container;
  const { picture, isNew } = cardPicture(request, holder);
  const iconPath = embeddedPath(mainIcon(cardAssets(card)) ?? {});
  let prefix = zip && isOwnKind ? zip.prefix : new Uint8Array();
  if (isNew || (!isOwnKind && iconPath === undefined)) {
    const bare = picture && isPng(picture) ? writePng(pngPicture(request, picture)) : undefined;
    const icon = bare ?? (picture ? strippedPicture(picture, report) : writePng(plainPng()));
    const ext = pictureType(icon) ?? 'png';
    const path = `assets/icon/images/main.${ext}`;
    const { card: pictured, freed } = withMainIcon(card, `embeded://${path}`, ext);
    if (freed !== undefined && members.delete(freed)) members.delete(sidecarOf(freed));
    add(path, icon);
    card = pictured;
  } else if (!isSame && zip && picture && iconPath !== undefined && members.has(iconPath)) {
    add(iconPath, strippedPicture(picture, report));
    const sidecar = members.get(sidecarOf(iconPath));
    if (sidecar && holdsMetadata(sidecar)) {
      members.delete(sidecar.name);
      reportStripped(report);
    }
  }
  if (prefix.length > 0 && (isNew || !isSame))
    prefix = strippedPicture(isNew && picture && pictureType(picture) === 'jpeg' ? picture : prefix, report);

  if (hasModule(zip) && !moduleStillHolds(zip, bookAs({ ...request, clean: false }, 'card_v3', false))) {
    members.delete(MODULE_MEMBER);
    report.push(MODULE_DROPPED);
  }
  add(CARD_MEMBER, utf8(jsonText(card)));
  // Apps look for an asset by the card's spelling of its path, which is UTF-8.
  const paths = new Set(isSame ? [] : cardAssets(card).map(embeddedPath));
  const named = Array.from(members.values(), (member) =>
    paths.has(member.name) ? { ...member, rawName: undefined } : member,
  );
  return { ...zip, members: named, prefix };
}
