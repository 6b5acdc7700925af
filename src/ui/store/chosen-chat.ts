import { DEFAULT_APP } from '../../activation/apps/descriptions';
import type { AppId, Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { useNavigation } from './navigation';
import { remembered } from './remembered';
import { useWorkspace, watchChanges } from './workspace';

/** For each book, the chat that it was last tested with. */
export const useChatChoices = remembered<Record<Id, Id>>('chats', {});

export function chooseChat(bookId: Id, chatId: Id): void {
  useChatChoices.setState({ [bookId]: chatId });
}

// A chat that an undo brings back is the one that the author wants to see.
watchChanges(({ kind, steps }) => {
  for (const step of kind === 'undo' || kind === 'redo' ? steps : []) {
    const chat = step.op === 'add' && step.table === 'chats' ? step.records[0] : undefined;
    const bookId = chat?.bookId ?? useNavigation.getState().bookId;
    if (chat && bookId !== undefined) chooseChat(bookId, chat.id);
  }
});

/** The chat that a book is tested with: the one chosen, else the first that was written for it. */
export function chosenChat(chats: readonly Chat[], bookId: Id | undefined, chosenId?: Id): Chat | undefined {
  return chats.find(({ id }) => id === chosenId) ?? chats.find((chat) => chat.bookId === bookId);
}

/** The open book's, if it has one yet. */
export function useChosenChat(): Chat | undefined {
  const bookId = useNavigation((navigation) => navigation.bookId);
  const chosenId = useChatChoices((choices) => choices[bookId ?? '']);
  return useWorkspace(({ chats }) => chosenChat(chats, bookId, chosenId));
}

/** The app that the open book is being tested as. Its settings are the chosen chat's `settings[app]`. */
export function useChosenApp(): AppId {
  return useChosenChat()?.app ?? DEFAULT_APP;
}
