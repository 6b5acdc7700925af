import { DEFAULT_APP } from '../../activation/apps/descriptions';
import { chatChoicesStore, chosenChat } from '../../editor/chosen-chat';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { AppId, Chat } from '../../model/chat';
import { useEditorStore } from './use-editor';

/** The open book's, if it has one yet. */
export function useChosenChat(): Chat | undefined {
  const bookId = useEditorStore(navigationStore, (navigation) => navigation.bookId);
  const chosenId = useEditorStore(chatChoicesStore, (choices) => choices[bookId ?? '']);
  return useEditorStore(workspaceStore, ({ chats }) => chosenChat(chats, bookId, chosenId));
}

/** The app that the open book is being tested as. Its settings are the chosen chat's `settings[app]`. */
export function useChosenApp(): AppId {
  return useChosenChat()?.app ?? DEFAULT_APP;
}
