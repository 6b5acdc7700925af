import { looseForm } from '../../analysis/name-search';
import type { Book } from '../../model/book';
import type { Id } from '../../model/ids';
import type { Binding, Character } from '../../model/scopes';
import { addTo } from '../../model/support/lists';
import { byName, naturally } from '../kit/sorting';
import type { Catalog } from '../../model/tables';

/** One tile of the library: a card with its lore, or a book that stands alone. */
export interface Work {
  id: Id;
  name: string;
  character?: Character;
  /** For a card, its main book. */
  book?: Book;
  /** That book has a tile of its own, and so outlives the card. */
  isBookShared?: boolean;
  bindings: readonly Binding[];
  /** When it was last edited, or else added. Unknown for what came from a backup and is unedited. */
  time?: number;
  hasNamesake?: boolean;
}

export type WorksCatalog = Pick<Catalog, 'books' | 'characters' | 'bindings' | 'worlds'>;

/** The one that came in its file, or else the first that is switched on. */
function mainBook(
  { source }: Character,
  bound: readonly Binding[],
  books: ReadonlyMap<Id, Book>,
): Book | undefined {
  const own = bound
    .toSorted((a, b) => Number(b.enabled) - Number(a.enabled))
    .flatMap(({ bookId }) => books.get(bookId) ?? []);
  return own.find((book) => source?.digest && book.source?.digest === source.digest) ?? own[0];
}

/** Every card and book once. */
export function worksOf(catalog: WorksCatalog, timeOf: (id: Id) => number | undefined): Work[] {
  const books = new Map(catalog.books.map((book) => [book.id, book]));
  const [byBook, byTarget] = [new Map<Id | undefined, Binding[]>(), new Map<Id | undefined, Binding[]>()];
  for (const binding of catalog.bindings) {
    addTo(byBook, binding.bookId, binding);
    addTo(byTarget, binding.targetId, binding);
  }
  const primary = new Set(catalog.worlds.map(({ primaryBookId }) => primaryBookId));
  const cards = catalog.characters.map((character): Work => {
    const { id, name } = character;
    const book = mainBook(character, byTarget.get(id) ?? [], books);
    const bindings = byBook.get(book?.id) ?? [];
    const holders = bindings.filter(({ scope }) => scope === 'character').length;
    const isBookShared = book && (holders > 1 || primary.has(book.id));
    const time = Math.max(timeOf(id) ?? 0, (book && timeOf(book.id)) ?? 0) || undefined;
    return { id, name, character, book, isBookShared, bindings, time };
  });
  const inCards = new Set(cards.map(({ book, isBookShared }) => !isBookShared && book));
  const alone = catalog.books
    .filter((book) => !inCards.has(book))
    .map((book): Work => ({
      id: book.id,
      name: book.name,
      book,
      bindings: byBook.get(book.id) ?? [],
      time: timeOf(book.id),
    }));
  const works = [...cards, ...alone];
  const namesakes = new Map<string, Work[]>();
  for (const work of works) addTo(namesakes, looseForm(work.name.trim()), work);
  for (const alike of namesakes.values()) for (const work of alike) work.hasNamesake = alike.length > 1;
  return works;
}

export function fileOf({ character, book }: Work): string | undefined {
  return (character ?? book)?.source?.fileName;
}

/** `everything`, `cards`, `books`, or the id of a world. */
export type Section = string;

export function isInSection({ character, bindings }: Work, section: Section): boolean {
  if (section === 'everything') return true;
  if (section === 'cards' || section === 'books') return (section === 'cards') === (character !== undefined);
  return bindings.some(({ targetId }) => targetId === section);
}

export type WorkOrder = 'edited' | 'name' | 'creator' | 'entries';

function searchedText(work: Work): string {
  const { creator, version, tags = [] } = work.character ?? {};
  return looseForm([work.name, work.book?.name, creator, version, fileOf(work), ...tags].join(' '));
}

/** Those of a section that have every word of `text`, in order. */
export function listWorks(
  works: readonly Work[],
  { section, text, order }: { section: Section; text: string; order: WorkOrder },
  entryCount: (work: Work) => number,
): Work[] {
  const words = looseForm(text).split(/\s+/).filter(Boolean);
  const found = works.filter((work) => {
    const searched = words.length > 0 ? searchedText(work) : '';
    return isInSection(work, section) && words.every((word) => searched.includes(word));
  });
  const creator = ({ character }: Work): string => character?.creator?.trim() ?? '';
  const orders: Record<WorkOrder, (a: Work, b: Work) => number> = {
    edited: (a, b) => (b.time ?? 0) - (a.time ?? 0) || byName(a, b),
    name: byName,
    creator: (a, b) =>
      Number(!creator(a)) - Number(!creator(b)) || naturally(creator(a), creator(b)) || byName(a, b),
    entries: (a, b) => entryCount(b) - entryCount(a) || byName(a, b),
  };
  return found.sort(orders[order]);
}
