import { USUAL_ROLLS } from '../../activation/rolls';
import { testedBookIds } from '../../analysis/bench/cast';
import type { VariableName } from '../../analysis/variables/variable-name';
import { withProfileInUse } from '../../analysis/profiles';
import { commit, commitEdit } from '../../editor/commit';
import { chooseChat, chooseTurn, isStoredChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { loadMessages, newId, workspaceStore } from '../../editor/workspace';
import { addRecords, editRecords, makeChange, removeRecords, type Step } from '../../model/change';
import { chatTitle, type Chat, type ChatMessage, type StoredMessage } from '../../model/chat';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import { askForName } from '../kit/NameDialog';
import { t } from '../kit/words';

function placed(chatId: Id, messages: readonly ChatMessage[], first = 0): StoredMessage[] {
  return messages.map((message, index) => ({ ...message, id: newId(), chatId, place: first + index }));
}

/** The step that gives a chat these values, storing it if it is not stored yet. */
export function chatStep(chat: Chat, patch: Partial<Chat>): Step {
  return isStoredChat(chat)
    ? editRecords('chats', [chat], patch)
    : addRecords('chats', [{ ...chat, ...patch, id: newId() }]);
}

/** How a chat is tested is stored with it, but is no work to undo. */
export function setTestOption(editor: Editor, chat: Chat, patch: Partial<Chat>): void {
  commit(editor, makeChange(m('Set up the test'), [chatStep(chat, patch)]), {
    undoable: !isStoredChat(chat),
  });
}

/** With no value, the variable starts as the app would start it. */
export function setStartingValue(
  editor: Editor,
  chat: Chat,
  { scope, name }: VariableName,
  value: string | undefined,
): void {
  const { [name]: old, ...others } = chat.variables?.[scope] ?? {};
  const values = value === undefined ? others : { ...others, [name]: value };
  setTestOption(editor, chat, { variables: { ...chat.variables, [scope]: values } });
}

export function rollAgain(editor: Editor, chat: Chat): void {
  const { seed } = chat.rolls?.kind === 'seeded' ? chat.rolls : USUAL_ROLLS;
  setTestOption(editor, chat, { rolls: { kind: 'seeded', seed: seed + 1 } });
}

/**
 * A new chat has the cast and the settings of `like`, and is shown with the book `bookId`. Starting timers and
 * expectations belong to one story, so they are not taken over.
 */
export function addChat(
  editor: Editor,
  label: Message,
  like: Chat,
  { bookId, ...own }: Pick<Chat, 'name' | 'timers' | 'expectations'> & { bookId: Id },
  messages: readonly ChatMessage[],
): boolean {
  const chat = {
    ...like,
    timers: undefined,
    expectations: undefined,
    ...own,
    id: newId(),
    origin: undefined,
  };
  const bindings = workspaceStore(editor)
    .getState()
    .bindings.filter(({ scope, targetId }) => scope === 'chat' && targetId === like.id);
  const added = commit(
    editor,
    makeChange(label, [
      addRecords('chats', [chat]),
      addRecords('messages', placed(chat.id, messages)),
      addRecords(
        'bindings',
        bindings.map((binding) => ({ ...binding, id: newId(), targetId: chat.id })),
      ),
    ]),
  );
  if (added) chooseChat(editor, bookId, chat.id);
  return added;
}

/** Beside a chat that the book has no part in, the new one is the book's own, and takes only the settings. */
export function startChat(editor: Editor, bookId: Id, shown: Chat): void {
  const { app, settings, deliveries, tokenizer, rolls } = shown;
  const like = testedBookIds(workspaceStore(editor).getState(), shown).includes(bookId)
    ? shown
    : { id: '', name: '', bookId, app, settings, deliveries, tokenizer, rolls };
  askForName(editor, {
    title: t('New chat'),
    action: t('Create'),
    name: t('New chat'),
    onName: (name) =>
      addChat(
        editor,
        m('New chat'),
        withProfileInUse(workspaceStore(editor).getState(), like),
        { name, bookId },
        [],
      ),
  });
}

export function renameChat(editor: Editor, chat: Chat): void {
  askForName(editor, {
    title: t('Rename chat'),
    action: t('Rename'),
    name: chat.name,
    onName: (name) => commit(editor, makeChange(m('Rename the chat'), [chatStep(chat, { name })])),
  });
}

export async function duplicateChat(editor: Editor, bookId: Id, chat: Chat): Promise<void> {
  const name = t('{name} (copy)', { name: chatTitle(chat) });
  const { timers, expectations } = chat;
  addChat(
    editor,
    m('Duplicate the chat'),
    chat,
    { name, bookId, timers, expectations },
    await loadMessages(editor, chat.id),
  );
}

export async function deleteChat(editor: Editor, { id }: Chat): Promise<void> {
  const messages = await loadMessages(editor, id);
  const { chats, bindings } = workspaceStore(editor).getState();
  const chat = chats.find((stored) => stored.id === id);
  if (!chat) return;
  const name = chatTitle(chat);
  const steps = [
    removeRecords(
      'bindings',
      bindings.filter(({ targetId }) => targetId === id),
    ),
    removeRecords('messages', messages),
    removeRecords('chats', [chat]),
  ];
  commit(editor, makeChange(m('Delete “{name}”', { name }), steps), {
    announce: m('Deleted “{name}”', { name }),
  });
}

export async function sendMessage(
  editor: Editor,
  bookId: Id,
  chat: Chat,
  typed: ChatMessage,
): Promise<boolean> {
  // An imported chat holds what the app has stored already. This message has yet to arrive there.
  const message = { ...typed, raw: true };
  chooseTurn(editor, undefined);
  if (!isStoredChat(chat))
    return addChat(editor, m('Add a message'), chat, { name: chat.name, bookId }, [message]);
  const messages =
    workspaceStore(editor).getState().messages[chat.id] ??
    (await loadMessages(editor, chat.id).catch((error) => reportFailure(editor, error)));
  if (!messages) return false;
  const last = messages.at(-1);
  return commit(
    editor,
    makeChange(m('Add a message'), [
      addRecords('messages', placed(chat.id, [message], (last?.place ?? -1) + 1)),
    ]),
  );
}

/** Edits the message as it now is, which may be newer than the one that was rendered. */
export function editMessage(
  editor: Editor,
  { id, chatId }: StoredMessage,
  patch: Partial<ChatMessage>,
  typing = false,
): void {
  const message = workspaceStore(editor)
    .getState()
    .messages[chatId]?.find((stored) => stored.id === id);
  if (message) commitEdit(editor, m('Edit a message'), 'messages', message, patch, { typing });
}

export function deleteMessage(editor: Editor, message: StoredMessage): void {
  const { chatId, place, variables } = message;
  const earlier = workspaceStore(editor)
    .getState()
    .messages[chatId]?.findLast((other) => other.place < place);
  // As in the apps, the chat keeps its variables.
  const handOn = variables && earlier ? [editRecords('messages', [earlier], { variables })] : [];
  commit(editor, makeChange(m('Delete a message'), [removeRecords('messages', [message]), ...handOn]), {
    announce: m('Deleted a message'),
  });
}
