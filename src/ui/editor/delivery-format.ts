import { deliveryFor } from '../../activation/app-description';
import { APPS } from '../../activation/apps/descriptions';
import type { Id } from '../../model/ids';
import type { FormatId } from '../../model/source';
import { useChosenApp, useChosenChat } from '../store/chosen-chat';
import { useBook } from '../store/open-book';

/** The format in which the chosen app is handed the book. */
export function useDeliveryFormat(bookId: Id): FormatId {
  const app = APPS[useChosenApp()];
  const chosen = useChosenChat()?.deliveries?.[app.id];
  return useBook(bookId, (book) => deliveryFor(app, book, chosen).format) ?? app.deliveries[0].format;
}
