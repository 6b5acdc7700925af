import { create } from 'zustand';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Chat, Message } from '../../model/chat';
import type { Id } from '../../model/ids';
import { chosenChat, useChatChoices } from '../store/chosen-chat';
import { useNavigation } from '../store/navigation';
import { typingPause } from '../store/typing-pause';
import { useRunaways } from '../store/workers';
import { useWorkspace } from '../store/workspace';

/** The turn that the result, the table and the editor show, as the number of messages that it sees. Unset is the last. */
export const useChosenTurn = create<{ messageCount?: number }>(() => ({}));

export function chooseTurn(messageCount: number | undefined): void {
  useChosenTurn.setState({ messageCount });
}

const unstoredChats = new Map<Id, Chat>();

/** Stands in until a book's first message or setting, which stores a chat. */
function unstoredChat(bookId: Id): Chat {
  const chat = unstoredChats.get(bookId) ?? { id: '', name: 'First chat', bookId };
  unstoredChats.set(bookId, chat);
  return chat;
}

export function isStoredChat(chat: Chat): boolean {
  return chat.id !== '';
}

function currentRequest(): TestRequest | undefined {
  const { bookId } = useNavigation.getState();
  const { books, chats } = useWorkspace.getState();
  if (bookId === undefined || !books.some(({ id }) => id === bookId)) return undefined;
  const chat = chosenChat(chats, bookId, useChatChoices.getState()[bookId]) ?? unstoredChat(bookId);
  return { bookId, chat, messageCount: useChosenTurn.getState().messageCount };
}

/** The test on the screen. `request` is a new object whenever anything that could change its result has changed. */
export const useCurrentTest = create<{ request?: TestRequest }>(() => ({ request: currentRequest() }));

/** Runs the test again, though nothing has changed. */
export function refreshTest(): void {
  const request = currentRequest();
  const isOtherChat = request?.chat.id !== useCurrentTest.getState().request?.chat.id;
  if (isOtherChat && request?.messageCount !== undefined) chooseTurn(undefined);
  else useCurrentTest.setState({ request });
}

/** How far the result may trail behind unbroken typing. Scanning at every key would make a large book's typing stutter. */
const LONGEST_LAG_IN_PAUSES = 5;
let awaitingPause = false;

async function refreshAfterTyping(): Promise<void> {
  if (awaitingPause) return;
  awaitingPause = true;
  await typingPause(LONGEST_LAG_IN_PAUSES);
  awaitingPause = false;
  refreshTest();
}

useWorkspace.subscribe(({ entries, chats }, before) => {
  if (entries !== before.entries && chats === before.chats) void refreshAfterTyping();
  else refreshTest();
});
for (const store of [useChatChoices, useChosenTurn, useRunaways]) store.subscribe(refreshTest);
useNavigation.subscribe(({ bookId }, before) => bookId !== before.bookId && refreshTest());

/** The chat on the screen, stored or not. */
export function useTestChat(bookId: Id): Chat {
  return useCurrentTest(({ request }) => request?.chat ?? unstoredChat(bookId));
}

const NO_MESSAGES: readonly Message[] = [];

/** Nothing while a stored chat's messages are being read. */
export function useMessages(chat: Chat): readonly Message[] | undefined {
  return useWorkspace(({ messages }) => (isStoredChat(chat) ? messages[chat.id] : NO_MESSAGES));
}
