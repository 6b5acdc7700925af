import type { CardCharacter } from '../../activation/app-rules';
import { APPS, DEFAULT_APP } from '../../activation/apps/descriptions';
import type { Setup } from '../../activation/engine';
import type { TokenCounter } from '../../activation/tokens';
import type { Change } from '../../model/change';
import type { AppId, Chat, ChatMessage } from '../../model/chat';
import { entryTitle } from '../../model/entry';
import { folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m, type Words } from '../../model/words/message';
import { applyChange, bookContents, EMPTY_WORKSPACE, type Workspace } from '../../model/workspace';
import type { Stemmers } from '../word-forms/stemmers';
import { booksOnOffer, castOf, speakersOf } from './cast';
import { deliveryIn } from './deliveries';
import { startingValues } from './starting-values';

/** Names a test. It is small, so it can cross to a worker. */
export interface TestRequest {
  /** The open book, whose tokens and problems are asked for. It has no say in the test. */
  bookId: Id;
  /** It need not be stored yet. */
  chat: Chat;
  /** In place of the chat's own. */
  app?: AppId;
  /** The turn, as the number of messages that it sees; unset, all of them. */
  messageCount?: number;
}

/** All that decides a turn. */
export interface ChatTest {
  app: AppId;
  setup: Setup & { character: CardCharacter; variables?: Chat['variables'] };
  messages: readonly ChatMessage[];
  messageCount: number;
  /** How many messages each turn before this one saw. Unset, the app scanned before each reply. */
  earlierTurns?: readonly number[];
  /** The entries that must fire, by the saved test that the chat was opened from. */
  expectedIds?: readonly Id[];
  /** For finding keys in other forms. They have no say in the turn. */
  stemmers?: Stemmers;
}

/** Gathers a test from a workspace in which its books and its messages are loaded. */
export function chatTestOf(workspace: Workspace, request: TestRequest, tokens?: TokenCounter): ChatTest {
  const { chat, app = chat.app ?? DEFAULT_APP } = request;
  const messages = workspace.messages[chat.id] ?? [];
  const cast = castOf(workspace, chat);
  const speakers = speakersOf(cast, messages);
  const books = booksOnOffer(workspace, chat).flatMap(({ book, scope, included, primary }) => {
    const contents = included && bookContents(workspace, book.id);
    return contents
      ? { contents, scope, primary, delivery: deliveryIn(workspace, chat, book, APPS[app]).id }
      : [];
  });
  const setup = {
    books,
    settings: chat.settings?.[app],
    character: cast.character ?? { name: speakers.assistant },
    persona: cast.persona ?? { name: speakers.user },
    tokens,
    rolls: chat.rolls,
    timers: chat.timers,
    regex: chat.regex,
  };
  return {
    app,
    setup: { ...setup, variables: startingValues({ app, setup, messages }, chat.variables) },
    messages,
    messageCount: Math.min(request.messageCount ?? Infinity, messages.length),
    expectedIds: chat.expectations?.flatMap(({ entryId, fires }) => (fires ? entryId : [])),
  };
}

/** The test as it would be after a change to its books. */
export function withChange(test: ChatTest, change: Change): ChatTest {
  const books = test.setup.books.map((use) => {
    const { book, folders, entries } = use.contents;
    const alone = { books: [book], folders: { [book.id]: folders }, entries: { [book.id]: entries } };
    const changed = applyChange({ ...EMPTY_WORKSPACE, ...alone }, change);
    return { ...use, contents: bookContents(changed, book.id) ?? use.contents };
  });
  return { ...test, setup: { ...test.setup, books } };
}

/** Enough to show an entry and to open it. */
export interface EntryLabel {
  id: Id;
  bookId: Id;
  title: Words;
  /** It is a folder, whose row the app scans like an entry. */
  isFolder?: boolean;
}

/** Looks the ids up in one pass over the test's books. */
export function labelsOf({ setup }: ChatTest, ids: Iterable<Id>): (id: Id) => EntryLabel {
  const wanted = new Set(ids);
  const labels = new Map<Id, EntryLabel>();
  for (const { contents } of wanted.size > 0 ? setup.books : []) {
    const bookId = contents.book.id;
    for (const entry of contents.entries)
      if (wanted.has(entry.id)) labels.set(entry.id, { id: entry.id, bookId, title: entryTitle(entry) });
    for (const folder of contents.folders)
      if (wanted.has(folder.id))
        labels.set(folder.id, { id: folder.id, bookId, title: folderTitle(folder), isFolder: true });
  }
  return (id) => labels.get(id) ?? { id, bookId: '', title: m('Another entry') };
}
