import { testedBookIds } from '../../analysis/bench/cast';
import type { EntryLabel } from '../../analysis/bench/chat-test';
import { chooseChat, currentRequest, isStoredChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { navigationStore, openBook, openEntry, openFolder } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import { setTestOption } from './chat-actions';

/** Has another of its books show the chat on the screen. Only a stored chat can be chosen. */
function bringChatTo(editor: Editor, bookId: Id): void {
  const shown = (): Chat | undefined => currentRequest(editor)?.chat;
  const before = shown();
  if (!before || !testedBookIds(workspaceStore(editor).getState(), before).includes(bookId)) return;
  if (!isStoredChat(before)) setTestOption(editor, before, {});
  const chat = shown();
  if (chat && isStoredChat(chat)) chooseChat(editor, bookId, chat.id);
}

/** Opens an entry that the test names. If it is in another book, the chat comes along. */
export function openFromTest(editor: Editor, entry: EntryLabel): void {
  if (entry.bookId !== navigationStore(editor).getState().bookId) {
    bringChatTo(editor, entry.bookId);
    openBook(editor, entry.bookId);
  }
  if (entry.isFolder) openFolder(editor, entry.id);
  else openEntry(editor, entry);
}
