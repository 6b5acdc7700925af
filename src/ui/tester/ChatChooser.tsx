import {
  ClipboardPaste,
  Copy,
  ListChecks,
  MessageSquarePlus,
  MessageSquareQuote,
  Pencil,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { chooseChat, isStoredChat } from '../../editor/current-test';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { workspaceStore } from '../../editor/workspace';
import { chatTitle, type Chat } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { byName } from '../../model/support/sorting';
import { Select } from '../kit/inputs';
import { Menu, type MenuAction } from '../kit/Menu';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { useCast } from './cast';
import { addChat, deleteChat, duplicateChat, renameChat, setTestOption, startChat } from './chat-actions';

/** Tells each app whose @@is_greeting asks which greeting is in use. */
function withGreeting(given: Chat['settings'], number: number): Chat['settings'] {
  const settings = { ...given };
  for (const { id, greetingSetting } of Object.values(APPS))
    if (greetingSetting)
      settings[id] = { ...settings[id], [greetingSetting.name]: greetingSetting.first + number };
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
    const name = number === 0 ? 'Greeting' : `Alternate greeting ${number}`;
    const settings = withGreeting(chat.settings, number);
    return {
      label: `New chat from ${number === 0 ? 'the ' : ''}${name.toLowerCase()}`,
      icon: MessageSquareQuote,
      run: () =>
        addChat(editor, 'new chat', { ...chat, settings }, { name, bookId }, [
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
  const { character } = useCast(chat);
  const isOthers = (listed: Chat): number => Number(listed.bookId !== bookId);
  const options = (isStoredChat(chat) ? chats : [chat, ...chats])
    .toSorted((a, b) => isOthers(a) - isOthers(b) || byName(a, b))
    .map((listed) => ({
      value: listed.id,
      label: `${say(chatTitle(listed))}${isOthers(listed) && listed.id !== chat.id ? ' (from elsewhere)' : ''}`,
    }));
  const disabled = !isStoredChat(chat);
  const actions = (): MenuAction[] => [
    { label: 'New chat', icon: MessageSquarePlus, run: () => startChat(editor, bookId, chat) },
    { label: 'Paste a chat…', icon: ClipboardPaste, run: onPaste },
    { label: 'Rename…', icon: Pencil, run: () => renameChat(editor, chat) },
    {
      label: 'Duplicate',
      icon: Copy,
      disabled,
      run: () => void duplicateChat(editor, bookId, chat).catch((error) => reportFailure(editor, error)),
    },
    {
      label: 'Delete',
      icon: Trash2,
      disabled,
      run: () => void deleteChat(editor, chat).catch((error) => reportFailure(editor, error)),
    },
    {
      label: chat.checkTurnRules ? 'Stop checking ERNIE’s turn rules' : 'Check ERNIE’s turn rules',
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
      <Menu label={t('Chat actions')} actions={actions} />
    </div>
  );
}
