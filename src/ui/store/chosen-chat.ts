import { useShallow } from 'zustand/react/shallow';
import {
  appsInView,
  chatChoicesStore,
  chosenChat,
  isStoredChat,
  testedApp,
  unstoredChat,
} from '../../editor/current-test';
import { myAppsStore } from '../../editor/my-apps';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { AppId, Chat, StoredMessage } from '../../model/chat';
import type { Id } from '../../model/ids';
import { useEditor, useEditorStore } from './use-editor';

/** The open book's, if it has one yet. */
export function useChosenChat(): Chat | undefined {
  const editor = useEditor();
  useEditorStore(navigationStore, ({ bookId }) => bookId);
  useEditorStore(chatChoicesStore);
  // They decide the app and the settings of a chat that is not stored yet.
  useEditorStore(myAppsStore);
  useEditorStore(workspaceStore, ({ profiles }) => profiles);
  return useEditorStore(workspaceStore, () => chosenChat(editor));
}

/** The app that the open book is being tested as. Its settings are the chosen chat's `settings[app]`. */
export function useChosenApp(): AppId {
  const editor = useEditor();
  useChosenChat();
  return useEditorStore(workspaceStore, () => testedApp(editor));
}

/** It stays the same array while they stay the same. */
export function useAppsInView(): AppId[] {
  const editor = useEditor();
  useChosenChat();
  return useEditorStore(
    workspaceStore,
    useShallow(() => appsInView(editor)),
  );
}

/** The chat on the screen, stored or not. */
export function useTestChat(bookId: Id): Chat {
  const editor = useEditor();
  return useChosenChat() ?? unstoredChat(editor, bookId);
}

const NO_MESSAGES: readonly StoredMessage[] = [];

/** Nothing while a stored chat's messages are being read. */
export function useMessages(chat: Chat): readonly StoredMessage[] | undefined {
  return useEditorStore(workspaceStore, ({ messages }) =>
    isStoredChat(chat) ? messages[chat.id] : NO_MESSAGES,
  );
}
