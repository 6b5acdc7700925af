import { CornerDownLeft } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Speakers } from '../../analysis/bench/cast';
import { remembered } from '../../editor/editor';
import type { Chat, StoredMessage, MessageRole } from '../../model/chat';
import type { Id } from '../../model/ids';
import { IconButton } from '../kit/Button';
import { optionsOf, Select } from '../kit/inputs';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { sendMessage } from './chat-actions';

/** A half-typed message outlasts a visit to another book, and a reload. */
const unsentStore = remembered('unsent-message', { text: '' }, { perTab: true });

interface ComposerProps {
  bookId: Id;
  chat: Chat;
  /** Nothing while they are being read. */
  messages: readonly StoredMessage[] | undefined;
  speakers: Speakers;
}

function nextRole(last: StoredMessage | undefined): MessageRole {
  if (last?.functionCall) return 'function';
  return last?.role === 'user' || last?.role === 'function' ? 'assistant' : 'user';
}

export function Composer({ bookId, chat, messages, speakers }: ComposerProps): ReactElement {
  const editor = useEditor();
  const text = useEditorStore(unsentStore, (unsent) => unsent.text);
  const [chosenRole, setRole] = useState<MessageRole>();
  // Just after a message is sent, Ctrl Z takes that back, and not the typing.
  const [sent, setSent] = useState(false);
  const last = messages?.at(-1);
  const role = chosenRole ?? nextRole(last);

  async function send(): Promise<void> {
    if (!text.trim()) return;
    const called = last?.functionCall?.name;
    const name = role === 'function' && typeof called === 'string' ? called : undefined;
    unsentStore(editor).setState({ text: '' });
    setRole(undefined);
    setSent(true);
    if (!(await sendMessage(editor, bookId, chat, { role, name, content: text })))
      unsentStore(editor).setState((unsent) => ({ text: text + unsent.text }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    void send();
  }

  return (
    <div className="composer">
      <Select
        aria-label={t('Speaker')}
        className="composer-speaker"
        value={role}
        options={optionsOf(speakers)}
        onChange={setRole}
      />
      <textarea
        aria-label={t('Message')}
        placeholder={t('Message')}
        rows={1}
        enterKeyHint="send"
        data-stored={(sent && text === '') || undefined}
        value={text}
        onInput={() => setSent(false)}
        onChange={(event) => unsentStore(editor).setState({ text: event.target.value })}
        onKeyDown={onKeyDown}
      />
      <IconButton
        icon={CornerDownLeft}
        label={t('Send')}
        hint={t('Send (Enter). Shift Enter starts a new line.')}
        onPress={() => void send()}
      />
    </div>
  );
}
