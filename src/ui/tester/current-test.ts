import type { TestRequest } from '../../analysis/bench/chat-test';
import { chatChoicesStore, chosenChat } from '../../editor/chosen-chat';
import { editorPart, editorStore, type Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { typingPause } from '../../editor/typing';
import { runawaysStore } from '../../editor/workers';
import { workspaceStore } from '../../editor/workspace';
import type { Chat, Message } from '../../model/chat';
import type { Id } from '../../model/ids';
import { useEditorStore } from '../store/use-editor';

/** The turn that the result, the table and the editor show, as the number of messages that it sees. Unset is the last. */
export const chosenTurnStore = editorStore<{ messageCount?: number }>(() => ({}));

export function chooseTurn(editor: Editor, messageCount: number | undefined): void {
  chosenTurnStore(editor).setState({ messageCount });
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

export function currentRequest(editor: Editor): TestRequest | undefined {
  const { bookId } = navigationStore(editor).getState();
  const { books, chats } = workspaceStore(editor).getState();
  if (bookId === undefined || !books.some(({ id }) => id === bookId)) return undefined;
  const chat = chosenChat(chats, bookId, chatChoicesStore(editor).getState()[bookId]) ?? unstoredChat(bookId);
  return { bookId, chat, messageCount: chosenTurnStore(editor).getState().messageCount };
}

/** The test on the screen. `request` is a new object whenever anything that could change its result has changed. */
export const currentTestStore = editorStore<{ request?: TestRequest }>(
  (editor) => ({ request: currentRequest(editor) }),
  (editor) => {
    workspaceStore(editor).subscribe(({ entries, chats }, before) => {
      if (entries !== before.entries && chats === before.chats) void refreshAfterTyping(editor);
      else refreshTest(editor);
    });
    for (const store of [chatChoicesStore(editor), chosenTurnStore(editor), runawaysStore(editor)])
      store.subscribe(() => refreshTest(editor));
    navigationStore(editor).subscribe(
      ({ bookId }, before) => bookId !== before.bookId && refreshTest(editor),
    );
  },
);

/** Runs the test again, though nothing has changed. */
export function refreshTest(editor: Editor): void {
  const request = currentRequest(editor);
  const isOtherChat = request?.chat.id !== currentTestStore(editor).getState().request?.chat.id;
  if (isOtherChat && request?.messageCount !== undefined) chooseTurn(editor, undefined);
  else currentTestStore(editor).setState({ request });
}

/** How far the result may trail behind unbroken typing. Scanning at every key would make a large book's typing stutter. */
const LONGEST_LAG_IN_PAUSES = 5;
const lag = editorPart(() => ({ awaitingPause: false }));

async function refreshAfterTyping(editor: Editor): Promise<void> {
  if (lag(editor).awaitingPause) return;
  lag(editor).awaitingPause = true;
  await typingPause(editor, LONGEST_LAG_IN_PAUSES);
  lag(editor).awaitingPause = false;
  refreshTest(editor);
}

/** The chat on the screen, stored or not. */
export function useTestChat(bookId: Id): Chat {
  return useEditorStore(currentTestStore, ({ request }) => request?.chat ?? unstoredChat(bookId));
}

const NO_MESSAGES: readonly Message[] = [];

/** Nothing while a stored chat's messages are being read. */
export function useMessages(chat: Chat): readonly Message[] | undefined {
  return useEditorStore(workspaceStore, ({ messages }) =>
    isStoredChat(chat) ? messages[chat.id] : NO_MESSAGES,
  );
}
