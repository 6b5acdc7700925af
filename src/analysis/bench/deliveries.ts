import {
  AS_CARD_V2,
  AS_CARD_V3,
  deliveryFor,
  type AppDescription,
  type DeliveryOption,
} from '../../activation/app-description';
import { outgrowsOlderCard } from '../../formats/older-cards';
import type { Book } from '../../model/book';
import type { Chat } from '../../model/chat';
import type { Workspace } from '../../model/workspace';

const CARDS = [AS_CARD_V3, AS_CARD_V2];

/** A character's book goes in the card, if the app takes cards and does not hold the book already. */
function cardDelivery(app: AppDescription, book: Book): DeliveryOption {
  const own = deliveryFor(app, book);
  if (own.isStored || CARDS.includes(own)) return own;
  return CARDS.find((card) => app.deliveries.includes(card)) ?? own;
}

/** Without `entries`, a book counts as it came. */
export type BoundBooks = Pick<Workspace, 'bindings'> & Partial<Pick<Workspace, 'entries'>>;

/** How a chat hands a book to an app: as the author chose, as its saved test does, or as the book would be sent out. */
export function deliveryIn(
  { bindings, entries }: BoundBooks,
  chat: Pick<Chat, 'deliveries' | 'books'> | undefined,
  book: Book,
  app: AppDescription,
): DeliveryOption {
  const chosen = app.deliveries.find(({ id }) => id === chat?.deliveries?.[app.id]);
  if (chosen) return chosen;
  const tested = chat?.books?.find(({ bookId }) => bookId === book.id);
  if (tested) return deliveryFor(app, book, tested.deliveries?.[app.id]);
  if (app.obeysDecorators && outgrowsOlderCard(book, entries?.[book.id])) return AS_CARD_V3;
  const isInCard = bindings.some(({ bookId, scope }) => bookId === book.id && scope === 'character');
  return isInCard ? cardDelivery(app, book) : deliveryFor(app, book);
}
