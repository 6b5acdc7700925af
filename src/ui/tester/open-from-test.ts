import { testedBookIds } from '../../analysis/bench/cast';
import type { EntryLabel } from '../../analysis/bench/chat-test';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { chooseChat } from '../store/chosen-chat';
import { openBook, openEntry, openFolder, useNavigation } from '../store/navigation';
import { useWorkspace } from '../store/workspace';
import { setTestOption } from './chat-actions';
import { isStoredChat, useCurrentTest } from './current-test';

/** Has another of its books show the chat on the screen. Only a stored chat can be chosen. */
function bringChatTo(bookId: Id): void {
  const shown = (): Chat | undefined => useCurrentTest.getState().request?.chat;
  const before = shown();
  if (!before || !testedBookIds(useWorkspace.getState(), before).includes(bookId)) return;
  if (!isStoredChat(before)) setTestOption(before, {});
  const chat = shown();
  if (chat && isStoredChat(chat)) chooseChat(bookId, chat.id);
}

/** Opens an entry that the test names. If it is in another book, the chat comes along. */
export function openFromTest(entry: EntryLabel): void {
  if (entry.bookId !== useNavigation.getState().bookId) {
    bringChatTo(entry.bookId);
    openBook(entry.bookId);
  }
  if (entry.isFolder) openFolder(entry.id);
  else openEntry(entry);
}
