import { holdersOf, variableOwners, type Holders } from '../../analysis/variables/holders';
import { currentRequest } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { loadBook, loadMessages, workspaceStore } from '../../editor/workspace';

/** The records that share the open book's variables, as far as they are loaded. */
export function variableHolders(editor: Editor): Holders | undefined {
  const request = currentRequest(editor);
  return request && holdersOf(workspaceStore(editor).getState(), request.bookId, request.chat);
}

export async function loadVariableHolders(editor: Editor): Promise<void> {
  const request = currentRequest(editor);
  if (!request) return;
  const { bookIds, chats } = variableOwners(workspaceStore(editor).getState(), request.bookId, request.chat);
  await Promise.all([
    ...bookIds.map((id) => loadBook(editor, id)),
    ...chats.map(({ id }) => loadMessages(editor, id)),
  ]);
}
