import type { Chat } from '../model/chat';
import type { Id } from '../model/ids';
import { remembered, type Editor } from './editor';
import { navigationStore } from './navigation';
import { watchChanges } from './workspace';

/** For each book, the chat that it was last tested with. */
export const chatChoicesStore = remembered<Record<Id, Id>>('chats', {});

export function chooseChat(editor: Editor, bookId: Id, chatId: Id): void {
  chatChoicesStore(editor).setState({ [bookId]: chatId });
}

/** A chat that an undo brings back is the one that the author wants to see. */
export function followChatsBroughtBack(editor: Editor): void {
  watchChanges(editor, ({ kind, steps }) => {
    for (const step of kind === 'undo' || kind === 'redo' ? steps : []) {
      const chat = step.op === 'add' && step.table === 'chats' ? step.records[0] : undefined;
      const bookId = chat?.bookId ?? navigationStore(editor).getState().bookId;
      if (chat && bookId !== undefined) chooseChat(editor, bookId, chat.id);
    }
  });
}

/** The chat that a book is tested with: the one chosen, else the first that was written for it. */
export function chosenChat(chats: readonly Chat[], bookId: Id | undefined, chosenId?: Id): Chat | undefined {
  return chats.find(({ id }) => id === chosenId) ?? chats.find((chat) => chat.bookId === bookId);
}
