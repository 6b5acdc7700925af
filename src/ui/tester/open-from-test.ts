import type { EntryLabel } from '../../analysis/bench/chat-test';
import { chooseChat } from '../store/chosen-chat';
import { openBook, openEntry, openFolder, useNavigation } from '../store/navigation';
import { isStoredChat, useCurrentTest } from './current-test';

/** Opens an entry that the test names. If it is in another book, the chat comes along. */
export function openFromTest(entry: EntryLabel): void {
  const chat = useCurrentTest.getState().request?.chat;
  if (entry.bookId !== useNavigation.getState().bookId) {
    if (chat && isStoredChat(chat)) chooseChat(entry.bookId, chat.id);
    openBook(entry.bookId);
  }
  if (entry.isFolder) openFolder(entry.id);
  else openEntry(entry);
}
