import { DEFAULT_APP } from '../activation/apps/descriptions';
import { usualApp } from '../activation/apps/usual-app';
import { isWrittenFor, testedBookIds } from '../analysis/bench/cast';
import type { TestRequest } from '../analysis/bench/chat-test';
import { profileInUse, withProfileInUse } from '../analysis/profiles';
import type { AppId, Chat } from '../model/chat';
import type { Id } from '../model/ids';
import type { Profile } from '../model/profile';
import { m } from '../model/words/message';
import type { Workspace } from '../model/workspace';
import type { Asking, Question } from './answers';
import { editorPart, editorStore, remembered, type Editor } from './editor';
import { myAppsStore } from './my-apps';
import { navigationStore } from './navigation';
import { runawaysStore } from './workers';
import { watchChanges, workspaceStore } from './workspace';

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

const unstoredChats = editorPart(() => new Map<Id, { chat: Chat; profile?: Profile }>());

/** Stands in until a book's first message or setting, which stores a chat. */
export function unstoredChat(editor: Editor, bookId: Id): Chat {
  const { books, profiles } = workspaceStore(editor).getState();
  const book = books.find(({ id }) => id === bookId);
  const profiled = profileInUse(profiles, undefined)?.app ?? [];
  const app = usualApp(book, myAppsStore(editor).getState().apps.concat(profiled));
  const profile = profileInUse(profiles, app);
  const known = unstoredChats(editor).get(bookId);
  if (known?.chat.app === app && known.profile === profile) return known.chat;
  const chat = withProfileInUse(
    { profiles },
    { id: '', name: editor.host.say(m('First chat')), bookId, app },
  );
  unstoredChats(editor).set(bookId, { chat, profile });
  return chat;
}

export function isStoredChat(chat: Chat): boolean {
  return chat.id !== '';
}

/** The chat that the open book is tested with: the one chosen, else the first that was written for it. */
export function chosenChat(editor: Editor): Chat | undefined {
  const { bookId } = navigationStore(editor).getState();
  const workspace = workspaceStore(editor).getState();
  const chosenId = chatChoicesStore(editor).getState()[bookId ?? ''];
  return (
    workspace.chats.find(({ id }) => id === chosenId) ?? workspace.chats.find(isWrittenFor(workspace, bookId))
  );
}

function shownChat(editor: Editor): Chat | undefined {
  const { bookId } = navigationStore(editor).getState();
  const book = workspaceStore(editor)
    .getState()
    .books.find(({ id }) => id === bookId);
  return book && (chosenChat(editor) ?? unstoredChat(editor, book.id));
}

/** The app that the open book is being tested as. */
export function testedApp(editor: Editor): AppId {
  const chat = shownChat(editor);
  return chat ? (chat.app ?? DEFAULT_APP) : usualApp(undefined, myAppsStore(editor).getState().apps);
}

/** The apps to make the open book for, never none: the author's, or with no answer the one that it is tested as. */
export function myApps(editor: Editor): readonly AppId[] {
  const { apps } = myAppsStore(editor).getState();
  return apps.length > 0 ? apps : [testedApp(editor)];
}

/** The apps whose fields, problems and results show: the one being tested, then the author's others. */
export function appsInView(editor: Editor): AppId[] {
  return [...new Set([testedApp(editor), ...myApps(editor)])];
}

/** The turn that the result, the table and the editor show, as the number of messages that it sees. Unset is the last. */
export const chosenTurnStore = editorStore<{ messageCount?: number; chatId?: Id }>(
  () => ({}),
  (editor, turn) =>
    editor.watchers.add(() => {
      const { chatId } = turn.getState();
      if (chatId !== undefined && chatId !== shownChat(editor)?.id) turn.setState({}, true);
    }),
);

export function chooseTurn(editor: Editor, messageCount: number | undefined): void {
  chosenTurnStore(editor).setState({ messageCount, chatId: shownChat(editor)?.id });
}

/** The test on the screen. */
export function currentRequest(editor: Editor): TestRequest | undefined {
  const [{ bookId }, chat] = [navigationStore(editor).getState(), shownChat(editor)];
  const { messageCount } = chosenTurnStore(editor).getState();
  return chat && bookId !== undefined ? { bookId, chat, messageCount } : undefined;
}

/** How far an answer may trail behind unbroken typing. Scanning at every key would make a large book's typing stutter. */
const LONGEST_LAG_IN_PAUSES = 5;

/** Rises when the author asks to try again. */
export const attemptsStore = editorStore(() => ({ count: 0 }));

type Ask<T> = (request: TestRequest, asking: Asking<T>) => Promise<T>;

/** A question about the open book, as the chosen chat's app and cast would read it. */
export function aboutBook<T>(editor: Editor, ask: Ask<T>): Question<T> {
  return {
    mostPauses: LONGEST_LAG_IN_PAUSES,
    subject: () => currentRequest(editor)?.bookId,
    reads() {
      const { books, characters, personas, worlds, bindings } = workspaceStore(editor).getState();
      const { bookId, chat } = currentRequest(editor) ?? {};
      // A book's record changes with its entries and folders, since it holds the revision.
      const book = books.find(({ id }) => id === bookId);
      const tries = [runawaysStore(editor).getState(), attemptsStore(editor).getState()];
      return [book, chat, characters, personas, worlds, bindings, ...tries];
    },
    ask(asking) {
      const request = currentRequest(editor);
      return request ? ask(request, asking) : Promise.reject(new Error('No book is open.'));
    },
  };
}

/** A question about all the books and messages of the test on the screen. */
export function aboutChat<T>(editor: Editor, ask: Ask<T>): Question<T> {
  const question = aboutBook(editor, ask);
  let last: { workspace: Workspace; chat?: Chat; records: unknown[] } | undefined;
  return {
    ...question,
    subject: () => JSON.stringify([shownChat(editor)?.bookId, shownChat(editor)?.id]),
    reads() {
      const [workspace, chat] = [workspaceStore(editor).getState(), shownChat(editor)];
      if (last?.workspace !== workspace || last.chat !== chat) {
        const tested = new Set(chat && testedBookIds(workspace, chat));
        const books = workspace.books.filter(({ id }) => tested.has(id));
        last = { workspace, chat, records: [chat && workspace.messages[chat.id], ...books] };
      }
      return [...(question.reads?.() ?? []), ...last.records];
    },
  };
}

/** A question about the chosen turn of that test. */
export function aboutTest<T>(editor: Editor, ask: Ask<T>): Question<T> {
  const question = aboutChat(editor, ask);
  const turn = (): unknown => chosenTurnStore(editor).getState().messageCount;
  return { ...question, reads: () => [turn(), ...(question.reads?.() ?? [])] };
}
