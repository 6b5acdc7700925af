// SillyTavern never scans a card's own book. It plays the world that `data.extensions.world` names, and offers to
// make that world from the book only while it has none of that name.
import { bookTitle, type Book, type BookContents } from '../model/book';
import { isCardFormat } from '../model/formats';
import type { Json, JsonObject } from '../model/json';
import type { Character } from '../model/scopes';
import type { FileSource } from '../model/source';
import { inEnglish } from '../model/words/language';
import { m } from '../model/words/message';
import { CARD_BOOK_PATH, isCardBodyEdited } from './adapters/card-body';
import { rowsOf } from './adapters/layout';
import { layoutOf } from './adapters/layouts';
import { bookChecksums, isAsRead } from './book-checksums';
import type { Notice } from './draft';
import { fileStem } from './file-names';
import { getAt, objectAt, withAt } from './mapping/paths';
import { fileNotice } from './notices';

const LINK = ['data', 'extensions', 'world'];

/** A world that SillyTavern may have: its name, and the checksum of the lore in it. */
export interface KnownWorld {
  name: string;
  lore?: number;
}

const nameIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' && value ? value : undefined;

export const linkOf = (card: JsonObject): string | undefined => nameIn(getAt(card, LINK));

/** The name of the world that SillyTavern makes from a card's book. */
function worldNameFor(book: Json | undefined, characterName: Json | undefined): string {
  return nameIn(getAt(book, ['name'])) ?? `${nameIn(characterName) ?? ''}'s Lorebook`;
}

export function isOwnCard({ source }: Book, character: Pick<Character, 'source'> | undefined): boolean {
  return isCardFormat(character?.source?.format) && character.source.digest === source?.digest;
}

/** Gives a card's book its name, and links the card to that. An empty book leaves a link to other lore alone. */
export function linkedCard(card: JsonObject, book: Book): JsonObject {
  const written = objectAt(card, CARD_BOOK_PATH);
  if (!written || (rowsOf(written.entries).length === 0 && linkOf(card))) return card;
  const name = nameIn(written.name) ?? (book.name.trim() ? book.name : inEnglish(bookTitle(book)));
  return withAt(withAt(card, [...CARD_BOOK_PATH, 'name'], name), LINK, name);
}

export function isLinked(card: JsonObject): boolean {
  return linkOf(card) === worldNameFor(getAt(card, CARD_BOOK_PATH), getAt(card, ['data', 'name']));
}

/** Whether the book's own card, exported as it came, would be without lore in SillyTavern. Any edit links it. */
export function goesOutUnlinked(contents: BookContents, character: Omit<Character, 'id'>): boolean {
  const { book, entries } = contents;
  const own = isOwnCard(book, character) ? character.source : undefined;
  if (!own || own.format === 'card_v1' || entries.length === 0) return false;
  return (
    linkOf(own.record) !== worldNameFor(book.source?.record, character.name) &&
    !isCardBodyEdited(character) &&
    isAsRead(book, bookChecksums(contents))
  );
}

function worldNameOfFile(source: FileSource): string | undefined {
  if (layoutOf(source)?.isWorldInfo) return fileStem(source.fileName);
  return isCardFormat(source.format) ? nameIn(source.record.name) : undefined;
}

/** The worlds that the files of the book and of the card leave in SillyTavern. */
export function worldsOfSource(book: Book, character: Character | undefined): KnownWorld[] {
  const lore = book.source?.checksums?.lore;
  const own = book.source && worldNameOfFile(book.source);
  const link = character?.source && linkOf(character.source.record);
  return [
    ...(own ? [{ name: own, lore }] : []),
    ...(link && link !== own ? [{ name: link, lore: isOwnCard(book, character) ? lore : undefined }] : []),
  ];
}

export function linkNotices(before: JsonObject, card: JsonObject): Notice[] {
  const [old, link] = [linkOf(before), linkOf(card)];
  if (!isLinked(card) && rowsOf(getAt(card, [...CARD_BOOK_PATH, 'entries'])).length > 0) {
    return [
      fileNotice(
        'card-unlinked',
        m('In SillyTavern this card’s lore does not fire, because the card is not linked to its book'),
        m('It is unedited, and so stays as it came. Export it as a V2 or V3 card to link it.'),
      ),
    ];
  }
  if (link === undefined || link === old) return [];
  return [
    fileNotice(
      'card-linked',
      old === undefined
        ? m('The card is linked to its book, “{link}”', { link })
        : m('The card is linked to its book, “{link}”, in place of “{old}”', { link, old }),
      m('SillyTavern needs the link. Answer Yes if it offers to import the book.'),
    ),
  ];
}

export function oldWorldNotices({ name, lore }: KnownWorld, known: readonly KnownWorld[]): Notice[] {
  if (!known.some((world) => world.name === name && world.lore !== lore)) return [];
  return [
    fileNotice(
      'old-world',
      m('If SillyTavern already has the world “{name}”, this card plays the old lore there', { name }),
      m(
        'After adding the card, open the character and choose More… → Import Card Lore. Or give the book a new name, or import it as a world file in place of the old one.',
      ),
    ),
  ];
}
