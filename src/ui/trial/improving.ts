// The chats that a book is judged against, and what two versions of it do to them.
import { booksOnOffer, choosingBook, isWrittenFor } from '../../analysis/bench/cast';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { BeforeAndAfter, Versions } from '../../analysis/improve/before-and-after';
import type { Asking, Question } from '../../editor/answers';
import { runJob } from '../../editor/ask-workers';
import { attemptsStore, chatChoicesStore } from '../../editor/current-test';
import { editorStore, remembered, type Editor } from '../../editor/editor';
import { chooseLayout, navigationStore } from '../../editor/navigation';
import { runawaysStore } from '../../editor/workers';
import { loadMessages, workspaceStore } from '../../editor/workspace';
import type { Chat, StoredMessage } from '../../model/chat';
import type { Id } from '../../model/ids';

/** For each book, the chats that the author has ticked or unticked. */
export const chatTicksStore = remembered<Record<Id, Record<Id, boolean>>>('improve-chats', {});

/** The tab of Improve that is shown. */
export const improveSectionStore = remembered<{ id?: string }>('improve-section', {});

export function tickChats(editor: Editor, bookId: Id, chatIds: readonly Id[], ticked: boolean): void {
  const ticks = Object.fromEntries(chatIds.map((id) => [id, ticked]));
  chatTicksStore(editor).setState((all) => ({ [bookId]: { ...all[bookId], ...ticks } }));
}

/** The message and the entry that the author is asking about, and whether it should fire there. */
export const momentStore = editorStore<{ chatId?: Id; messageId?: Id; entryId?: Id; fires: boolean }>(() => ({
  fires: true,
}));

export function showMoment(editor: Editor, { id, chatId }: StoredMessage, fires: boolean): void {
  tickChats(editor, navigationStore(editor).getState().bookId ?? '', [chatId], true);
  momentStore(editor).setState({ chatId, messageId: id, fires }, true);
  improveSectionStore(editor).setState({ id: 'moment' });
  chooseLayout(editor, 'improve');
}

/** Until the author says otherwise, those written for the book and the one that it is tested with. */
export function chosenChats(editor: Editor, bookId: Id): Chat[] {
  const ticks = chatTicksStore(editor).getState()[bookId];
  const testedId = chatChoicesStore(editor).getState()[bookId];
  const workspace = workspaceStore(editor).getState();
  const isOwn = isWrittenFor(workspace, bookId);
  return workspace.chats.filter((chat) => ticks?.[chat.id] ?? (isOwn(chat) || chat.id === testedId));
}

/** The book takes part in a chat that was chosen for it, even if nothing else would bring it. */
export function requestFor(editor: Editor, bookId: Id, chat: Chat): TestRequest {
  const offer = booksOnOffer(workspaceStore(editor).getState(), chat).find(({ book }) => book.id === bookId);
  return { bookId, chat: !offer || offer.included ? chat : { ...chat, ...choosingBook(chat, offer, true) } };
}

/** A test of each chosen chat that has any messages. */
async function chosenRequests(editor: Editor, bookId: Id): Promise<TestRequest[]> {
  const chats = chosenChats(editor, bookId);
  const messages = await Promise.all(chats.map(({ id }) => loadMessages(editor, id)));
  return chats.filter((_, index) => messages[index]?.length).map((chat) => requestFor(editor, bookId, chat));
}

/** A question about a book on its chosen chats. With none, `ask` is given no request. */
export function aboutChats<T>(
  editor: Editor,
  bookId: Id,
  ask: (requests: readonly TestRequest[], asking: Asking<T>) => Promise<T>,
): Question<T> {
  return {
    mostPauses: Infinity,
    reads() {
      const { books, characters, personas, worlds, bindings, messages } = workspaceStore(editor).getState();
      const chats = chosenChats(editor, bookId).flatMap((chat) => [chat, messages[chat.id]]);
      const tries = [runawaysStore(editor).getState(), attemptsStore(editor).getState()];
      return [books, characters, personas, worlds, bindings, ...tries, ...chats];
    },
    ask: async (asking) => ask(await chosenRequests(editor, bookId), asking),
  };
}

export interface Figures extends BeforeAndAfter {
  /** In the order that the turns refer to. */
  chats: Chat[];
}

/** Replays the tests with both versions. Nothing if there is no chat to replay. */
export async function figuresOf(
  editor: Editor,
  requests: readonly TestRequest[],
  versions: Versions,
  { signal, soFar }: Asking<Figures | undefined>,
): Promise<Figures | undefined> {
  if (requests.length === 0) return undefined;
  const figures = await runJob<BeforeAndAfter>(
    editor,
    requests,
    (remote, onSlice) => remote.beforeAndAfter(onSlice, requests, versions),
    { signal, soFar: (_, share) => soFar(undefined, share) },
  );
  return { ...figures, chats: requests.map(({ chat }) => chat) };
}
