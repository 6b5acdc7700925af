import { FORMATS, isCardFormat, type CardFormat } from '../../model/formats';
import type { JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Checksums, ContainerId } from '../../model/source';
import { m } from '../../model/words/message';
import { isCardBodyEdited } from '../adapters/card-body';
import type { Layout } from '../adapters/layout';
import { isAsRead } from '../book-checksums';
import { isLinked, isOwnCard, linkOf, oldWorldNotices, worldsOfSource } from '../card-link';
import { hasLore } from '../card-lore';
import type { Notice } from '../draft';
import type { ExportedFile, ExportRequest, OpenedRequest } from '../export-request';
import { CONTAINER_LABELS } from '../export-targets';
import { fileNotice } from '../notices';
import type { CardRequest, PackedCard, Progress } from './card-request';
import { jsonBytes } from './json-bytes';
import { nestingNotices } from './limit-notices';
import { hasModule, MODULE_STEPS } from './risu-module';
import { isRewritable, rewritten, withWrapping } from './write-over';
import { cardAsArchive, cardAsPng, cardForJson, cardWith } from './write-card';

/** What the author should know about which card the book goes into. */
function cardChoiceNotices({ contents, character, format }: ExportRequest, card: CardFormat): Notice[] {
  const { book } = contents;
  const cameAsV1 = format === 'same' && book.source?.format === 'card_v1';
  return [
    card !== 'card_v1' &&
      (format === 'card_v1' || cameAsV1) &&
      fileNotice(
        'card-upgraded',
        hasLore(contents)
          ? m('The card becomes a V2 card, because V1 has no place for a lorebook')
          : m('The card becomes a V2 card, because V1 has no place for some of its fields'),
      ),
    character?.source &&
      !isOwnCard(book, character) &&
      fileNotice('book-replaced', m('This book takes the place of any lore that the card came with')),
    !character &&
      isCardFormat(book.source?.format) &&
      fileNotice(
        'card-blank',
        m('The lore goes into a new, blank card'),
        m('It has none of the texts or the picture of the character that the book came with.'),
      ),
  ].filter((notice) => typeof notice === 'object');
}

function packCard(request: CardRequest, card: JsonObject, container: ContainerId): PackedCard {
  const { character, contents, format } = request;
  if (container === 'json')
    return { bytes: jsonBytes(withWrapping(request, cardForJson(request, card)), contents) };
  if (container === 'png') return cardAsPng(request, card);
  const cameSo = character?.source?.container === container;
  if ((container === 'charx' && (format === 'card_v3' || cameSo)) || (container === 'jpeg' && cameSo)) {
    return { bytes: cardAsArchive(request, card, container) };
  }
  throw new Refusal(
    m('{format} cannot be written as {container}. Cards are JSON or PNG, and V3 cards also CHARX.', {
      format: FORMATS[format].label,
      container: CONTAINER_LABELS[container],
    }),
  );
}

export function writeCard(
  request: OpenedRequest,
  format: CardFormat,
  progress: Progress,
): PackedCard & Pick<ExportedFile, 'world'> {
  const { character, contents, knownWorlds = [] } = request;
  const { file, container, lore, isUntouched, report } = progress;
  if (format === 'card_v1' && character?.source?.format !== format) {
    throw new Refusal(m('A V1 card has no place for a lorebook. Export it as a V2 or V3 card.'));
  }
  report.push(...cardChoiceNotices(request, format));
  const cardRequest = { ...request, format, isSame: request.format === 'same', isUntouched, report };
  const card = cardWith(cardRequest, file);
  report.unshift(...nestingNotices(card));
  const name = contents.entries.length > 0 && isLinked(card) ? linkOf(card) : undefined;
  const world = name === undefined ? undefined : { name, lore };
  const known = [...worldsOfSource(contents.book, character), ...knownWorlds];
  if (world) report.push(...oldWorldNotices(world, known));
  const source = character?.source;
  if (isRewritable(source, container) && cardRequest.isSame)
    return { bytes: rewritten(request, source, withWrapping(cardRequest, card), progress), world };
  return { ...packCard(cardRequest, card, container), world };
}

/** What becomes of the card that a book came in, when the book goes out alone. */
export function cardLeftNotices(
  { contents: { book }, character, archives }: OpenedRequest,
  { loadsIntoCard }: Layout,
): Notice[] {
  if (!isCardFormat(book.source?.format)) return [];
  if (!loadsIntoCard || !hasModule(archives.get(book.source.blobId ?? '')))
    return [fileNotice('rest-left-out', m('Only the lore is exported, without the character'))];
  const edits = fileNotice(
    'rest-left-out',
    m('Your edits to the character are not in this file'),
    m('Make them in RisuAI too.'),
  );
  return character && isCardBodyEdited({ ...character, linkedToBook: false })
    ? [MODULE_STEPS, edits]
    : [MODULE_STEPS];
}

/** Whether the file goes back as it came, with no edit to its book or to its card. */
export function goesUntouched(
  { contents: { book }, character, format, picture }: ExportRequest,
  now: Checksums,
): boolean {
  if (format !== 'same' || !isAsRead(book, now)) return false;
  if (!isCardFormat(book.source?.format)) return true;
  return character !== undefined && isOwnCard(book, character) && !picture && !isCardBodyEdited(character);
}
