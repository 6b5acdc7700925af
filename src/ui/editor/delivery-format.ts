import { APPS } from '../../activation/apps/descriptions';
import { deliveryIn } from '../../analysis/bench/deliveries';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { FormatId } from '../../model/source';
import { useChosenApp, useChosenChat } from '../store/chosen-chat';
import { useBook } from '../store/use-book';
import { useEditorStore } from '../store/use-editor';

/** The format in which the chosen app is handed the book. */
export function useDeliveryFormat(bookId: Id): FormatId {
  const app = APPS[useChosenApp()];
  const chat = useChosenChat();
  const bindings = useEditorStore(workspaceStore, (workspace) => workspace.bindings);
  return (
    useBook(bookId, (book) => deliveryIn({ bindings }, chat, book, app).format) ?? app.deliveries[0].format
  );
}
