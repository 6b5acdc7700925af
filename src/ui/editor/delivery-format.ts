import { APPS } from '../../activation/apps/descriptions';
import { deliveryIn } from '../../analysis/bench/deliveries';
import type { Id } from '../../model/ids';
import type { FormatId } from '../../model/source';
import { useChosenApp, useChosenChat } from '../store/chosen-chat';
import { useBook } from '../store/open-book';
import { useWorkspace } from '../store/workspace';

/** The format in which the chosen app is handed the book. */
export function useDeliveryFormat(bookId: Id): FormatId {
  const app = APPS[useChosenApp()];
  const chat = useChosenChat();
  const bindings = useWorkspace((workspace) => workspace.bindings);
  return (
    useBook(bookId, (book) => deliveryIn({ bindings }, chat, book, app).format) ?? app.deliveries[0].format
  );
}
