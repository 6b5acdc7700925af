import { APPS } from '../../activation/apps/descriptions';
import { deliveryIn } from '../../analysis/bench/deliveries';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { FormatId } from '../../model/source';
import { useChosenApp, useChosenChat } from '../store/chosen-chat';
import { useEditorStore } from '../store/use-editor';

/** The format in which the chosen app is handed the book. */
export function useDeliveryFormat(bookId: Id): FormatId {
  const app = APPS[useChosenApp()];
  const chat = useChosenChat();
  return useEditorStore(workspaceStore, (workspace) => {
    const book = workspace.books.find(({ id }) => id === bookId);
    return (book ? deliveryIn(workspace, chat, book, app) : app.deliveries[0]).format;
  });
}
