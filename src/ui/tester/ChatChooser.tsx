import {
  ClipboardPaste,
  Copy,
  ListChecks,
  MessageSquarePlus,
  MessageSquareQuote,
  MessageSquareShare,
  Pencil,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { isWrittenFor } from '../../analysis/bench/cast';
import { greetingSettings } from '../../analysis/bench/greeting-lore';
import { runCommand } from '../../editor/command';
import { chooseChat, isStoredChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { workspaceStore } from '../../editor/workspace';
import { chatTitle, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { byName } from '../kit/sorting';
import { m } from '../../model/words/message';
import { IconButton } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { Select } from '../kit/inputs';
import { Menu, type MenuAction } from '../kit/Menu';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { LATEST_CHAT_COMMAND } from '../user-folder/folder-commands';
import { knowsFolder } from '../user-folder/knows-folder';
import { useCast } from './cast';
import { addChat, deleteChat, duplicateChat, renameChat, setTestOption, startChat } from './chat-actions';

/** Tells each app whose @@is_greeting asks which greeting is in use. */
function withGreeting(given: Chat['settings'], number: number): Chat['settings'] {
  const settings = { ...given };
  for (const { id, greetingSetting } of Object.values(APPS))
    if (greetingSetting) settings[id] = { ...settings[id], ...greetingSettings(id, number) };
  return settings;
}

function greetingActions(
  editor: Editor,
  bookId: Id,
  chat: Chat,
  character: Character | undefined,
): MenuAction[] {
  const greetings = [character?.firstMessage, ...(character?.alternateGreetings ?? [])];
  return greetings.flatMap((content, number) => {
    if (!content?.trim()) return [];
    const name = number === 0 ? t('Greeting') : t('Alternate greeting {number, number}', { number });
    const settings = withGreeting(chat.settings, number);
    return {
      label:
        number === 0
          ? t('New chat from the greeting')
          : t('New chat from alternate greeting {number, number}', { number }),
      icon: MessageSquareQuote,
      run: () =>
        addChat(editor, m('New chat'), { ...chat, settings }, { name, bookId }, [
          { role: 'assistant', content },
        ]),
    };
  });
}

export function ChatChooser({
  bookId,
  chat,
  onPaste,
}: {
  bookId: Id;
  chat: Chat;
  onPaste: () => void;
}): ReactElement {
  const editor = useEditor();
  const chats = useEditorStore(workspaceStore, (workspace) => workspace.chats);
  const hasFolder = useEditorStore(workspaceStore, knowsFolder);
  const { character } = useCast(chat);
  const isOwn = isWrittenFor(workspaceStore(editor).getState(), bookId);
  const isOthers = (listed: Chat): number => Number(!isOwn(listed));
  const options = (isStoredChat(chat) ? chats : [chat, ...chats])
    .toSorted((a, b) => isOthers(a) - isOthers(b) || byName(a, b))
    .map((listed) => ({
      value: listed.id,
      label:
        isOthers(listed) && listed.id !== chat.id
          ? t('{chat} (from elsewhere)', { chat: chatTitle(listed) })
          : say(chatTitle(listed)),
    }));
  const disabled = !isStoredChat(chat);
  const actions = (): MenuAction[] => [
    { label: t('New chat'), icon: MessageSquarePlus, run: () => startChat(editor, bookId, chat) },
    { label: t('Paste a chat…'), icon: ClipboardPaste, run: onPaste },
    asMenuAction(editor, LATEST_CHAT_COMMAND),
    { label: t('Rename…'), icon: Pencil, run: () => renameChat(editor, chat) },
    {
      label: t('Duplicate'),
      icon: Copy,
      disabled,
      run: () => void duplicateChat(editor, bookId, chat).catch((error) => reportFailure(editor, error)),
    },
    {
      label: t('Delete'),
      icon: Trash2,
      disabled,
      run: () => void deleteChat(editor, chat).catch((error) => reportFailure(editor, error)),
    },
    {
      label: chat.checkTurnRules ? t('Stop checking ERNIE’s turn rules') : t('Check ERNIE’s turn rules'),
      icon: ListChecks,
      run: () => setTestOption(editor, chat, { checkTurnRules: chat.checkTurnRules ? undefined : true }),
    },
    ...greetingActions(editor, bookId, chat, character),
  ];
  return (
    <div className="row chat-chooser">
      <Select
        aria-label={t('Chat')}
        value={chat.id}
        options={options}
        onChange={(id) => chooseChat(editor, bookId, id)}
      />
      {hasFolder && (
        <IconButton
          icon={MessageSquareShare}
          label={say(LATEST_CHAT_COMMAND.label)}
          onPress={() => runCommand(editor, LATEST_CHAT_COMMAND)}
        />
      )}
      <Menu label={t('Chat actions')} actions={actions} />
    </div>
  );
}
