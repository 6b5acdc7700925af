import { lastScanOf } from '../../activation/chat-window';
import { castOf } from '../../analysis/bench/cast';
import { profileInUse } from '../../analysis/profiles';
import { FolderImport } from '../../analysis/user-folder/folder-import';
import type { OpenFolder } from '../../analysis/user-folder/open-folder';
import { commit } from '../../editor/commit';
import { chooseChat, chooseTurn, currentRequest } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { navigationStore, openBook, showTest } from '../../editor/navigation';
import { openCard, openCards } from '../../editor/open-card';
import { showFailure, showToast } from '../../editor/toasts';
import { changeCountStore, loadMessages, newId, workspaceStore } from '../../editor/workspace';
import { newestChat } from '../../formats/sillytavern-folder/chat-ends';
import { worldPath } from '../../formats/sillytavern-folder/user-folder';
import { isEmptyChange, makeChange } from '../../model/change';
import { Refusal } from '../../model/refusal';
import { firstFew, m, sentences, type Message } from '../../model/words/message';
import { readInWorker, transferWorker } from '../../workers/transfer-client';
import { linkFile } from '../linked-file/file-links';
import { mergeFile, withNewBases } from '../merge/merging';
import { fileAt, type BrowserFolder } from './browser-folders';
import { keepFolder } from './kept-folder';
import { PROFILE_NAME } from './knows-folder';

export type ChosenFolder = OpenFolder & { folder: BrowserFolder };

interface Errand<T> {
  work: (brought: FolderImport) => Promise<T>;
  label: Message;
  done: Message;
  signal?: AbortSignal;
}

/** Makes one change of what `work` gathers, and links its worlds. Nothing if it was cancelled or refused. */
async function take<T>(
  editor: Editor,
  open: ChosenFolder,
  errand: Errand<T>,
): Promise<{ result: T; brought: FolderImport } | undefined> {
  const { work, label, done, signal = new AbortController().signal } = errand;
  const worker = transferWorker(editor.host.workers);
  const changes = changeCountStore(editor).getState();
  const brought = new FolderImport(open, workspaceStore(editor).getState(), {
    newId,
    readDraft(file, name) {
      signal.throwIfAborted();
      return readInWorker(worker, new File([file], name), { signal });
    },
    withBases: (draft) => withNewBases(draft, () => true),
    messagesOf: (chatId) => loadMessages(editor, chatId),
    async mergeCard(characterId, card) {
      const merge = await mergeFile(editor, { characterId }, { card });
      return { ...(await merge.prepare()), hasConflict: merge.changes.some(({ conflict }) => conflict) };
    },
  });
  const result = await work(brought).finally(() => worker.stop());
  if (signal.aborted) return undefined;
  // The steps were made for the library as it was, which a second click may have changed.
  if (changeCountStore(editor).getState() !== changes) return take(editor, open, errand);

  const change = { ...makeChange(label, brought.steps, 'import'), imported: 'file' as const };
  if (isEmptyChange(change)) showToast(editor, { text: m('Nothing was changed.') });
  else if (!commit(editor, change, { blobs: brought.blobs, announce: done })) return undefined;
  const warnings = firstFew(brought.warnings.map(({ message }) => message));
  if (warnings.length > 0) showFailure(editor, sentences(...warnings));

  await keepFolder(editor, open.folder);
  const { handle } = open.folder;
  for (const [name, bookId] of brought.worlds)
    if (handle && bookId)
      await linkFile(editor, { bookId }, await fileAt(handle, worldPath(name)), { inSillyTavern: true });
  return { result, brought };
}

interface Ticked {
  worlds: readonly string[];
  cards: readonly string[];
}

/** Imports what is ticked, with the settings as a profile, and opens the first of it. */
export async function importTicked(
  editor: Editor,
  open: ChosenFolder,
  { worlds, cards }: Ticked,
  signal?: AbortSignal,
): Promise<boolean> {
  const file = open.folder.name;
  const taken = await take(editor, open, {
    work: (brought) => brought.bring(worlds, cards, editor.host.say(PROFILE_NAME)),
    label: m('Import “{file}”', { file }),
    done: m('Imported from “{file}”. New chats use its settings.', { file }),
    signal,
  });
  if (!taken) return false;
  const [card] = taken.brought.cards.values();
  const bookId = card ? card.bookIds[0] : [...taken.brought.worlds.values()].find(Boolean);
  if (bookId) openBook(editor, bookId);
  else if (card) openCard(editor, card.id);
  return true;
}

/** The open book's cards, or that of its chat. For a book that belongs to none, any card will do. */
function stemsInView(editor: Editor, { cards }: OpenFolder['listing']): readonly string[] {
  const chat = currentRequest(editor)?.chat;
  const own = openCards(editor);
  const tested = chat && castOf(workspaceStore(editor).getState(), chat).character;
  const stems = (own.length > 0 ? own : [tested ?? []].flat()).map(
    ({ inApp, name }) => inApp?.fileStem ?? name,
  );
  const there = stems.filter((stem) => cards.includes(stem));
  if (own.length > 0 && there.length === 0)
    throw new Refusal(m('The folder has no card called “{name}”.', { name: stems[0] ?? '' }));
  return there.length > 0 ? there : cards;
}

/** Brings the newest chat up to date, and shows the scan that produced its last reply. */
export async function showLatestChat(editor: Editor, open: ChosenFolder): Promise<void> {
  const named = await newestChat(open.folder, stemsInView(editor, open.listing));
  if (!named) throw new Refusal(m('There is no chat yet. Play one in SillyTavern first.'));
  const { app, origin } = open.settings.profile;
  const taken = await take(editor, open, {
    async work(brought) {
      const read = await brought.chat(named);
      const inUse = profileInUse(brought.workspace.profiles, app);
      if (!inUse || inUse.origin === origin) brought.profile(editor.host.say(PROFILE_NAME));
      return read;
    },
    label: m('Import “{file}”', { file: named.name }),
    done: m('“{name}” is up to date.', { name: named.name }),
  });
  if (!taken) return;
  const { chat, messages } = taken.result;
  const openId = navigationStore(editor).getState().bookId;
  const bookIds = chat.books?.map(({ bookId }) => bookId) ?? [];
  const shownId = [openId, chat.bookId, ...bookIds].find((id) => id !== undefined && bookIds.includes(id));
  if (shownId === undefined) openCard(editor, chat.characterId ?? '');
  else if (shownId !== openId) openBook(editor, shownId);
  showTest(editor);
  chooseChat(editor, navigationStore(editor).getState().bookId ?? '', chat.id);
  const count = lastScanOf(messages);
  chooseTurn(editor, count < messages.length ? count : undefined);
}
