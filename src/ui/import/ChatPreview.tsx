import { useMemo, type ReactElement } from 'react';
import { chatGrownFrom } from '../../analysis/grown-chat';
import { workspaceStore } from '../../editor/workspace';
import { ROLE_LABELS, type StoredMessage } from '../../model/chat';
import { Chip } from '../kit/Chip';
import { Select } from '../kit/inputs';
import { bookOptions } from '../kit/record-options';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';
import { amendReading, importQueueStore, type ReadFile } from './import-queue';
import { ReadAs } from './ReadAs';

const SHOWN_CHARACTERS = 600;

function MessageRow({ message, position }: { message: StoredMessage; position: number }): ReactElement {
  const { role, name, content, hidden, functionCall } = message;
  return (
    <div className="import-entry">
      <div className="row">
        <span className="soft number">{position}</span>
        <Chip>{say(ROLE_LABELS[role])}</Chip>
        <strong className="truncate">{name}</strong>
        {functionCall && (
          <Chip>
            {typeof functionCall.name === 'string'
              ? t('calls {name}', { name: functionCall.name })
              : t('calls a function')}
          </Chip>
        )}
        {hidden && <Chip tone="warn">{t('Hidden')}</Chip>}
      </div>
      <p className="import-text">
        {content.slice(0, SHOWN_CHARACTERS)}
        {content.length > SHOWN_CHARACTERS && '…'}
      </p>
    </div>
  );
}

/** For a transcript, which does not say who the user is. */
function UserChoice({
  queued,
  messages,
}: {
  queued: ReadFile;
  messages: readonly StoredMessage[];
}): ReactElement {
  const editor = useEditor();
  const { draft } = queued.reading;
  const speakers = [...new Set(messages.flatMap(({ name }) => name ?? []))];
  function choose(user: string): void {
    const recast = (message: StoredMessage): StoredMessage =>
      message.name ? { ...message, role: message.name === user ? 'user' : 'assistant' } : message;
    amendReading(editor, queued, {
      draft: {
        ...draft,
        chats: draft.chats.map((held) => ({ ...held, messages: held.messages.map(recast) })),
      },
    });
  }
  return (
    <label className="row">
      {t('The user is')}
      <Select
        value={messages.find(({ role }) => role === 'user')?.name ?? ''}
        options={speakers.map((name) => ({ value: name, label: name }))}
        onChange={choose}
      />
    </label>
  );
}

export function ChatPreview({ queued }: { queued: ReadFile }): ReactElement {
  const editor = useEditor();
  const { draft, plan } = queued.reading;
  const { chats, warnings, notes } = draft;
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books);
  const messages = useMemo(() => chats.flatMap((held) => held.messages), [chats]);
  const namesake = useEditorStore(workspaceStore, (workspace) =>
    workspace.chats.find(({ name }) => chats.some(({ chat }) => chat.name === name)),
  );
  const grown = useEditorStore(workspaceStore, (workspace) => chats[0] && chatGrownFrom(workspace, chats[0]));
  const guess = notes.find(({ code }) => code === 'user-guessed');
  const comesWithBook = useEditorStore(importQueueStore, ({ files }) =>
    files.some(({ reading }) => reading.status === 'read' && reading.draft.books.length > 0),
  );
  const usual = { value: '', label: comesWithBook ? t('The book imported with it') : t('The open book') };
  const options = [usual, ...bookOptions(books)];
  return (
    <>
      <div className="import-head">
        <h3 className="truncate">
          {chats.length === 1
            ? chats[0]?.chat.name
            : t('{count, plural, one {# chat} other {# chats}}', { count: chats.length })}
        </h3>
        <p className="soft">
          {t('A chat to test lore on')} ·{' '}
          {t('{count, plural, one {# message} other {# messages}}', { count: messages.length })}
        </p>
        {grown && (
          <p>{t('It updates your chat “{name}”, which keeps its settings.', { name: grown.name })}</p>
        )}
        {namesake && !grown && (
          <p className="warn">
            {t('You already have a chat called “{name}”. It stays as it is, beside the new one.', {
              name: namesake.name,
            })}
          </p>
        )}
        <div className="row wrap import-destination">
          {books.length > 0 && (
            <label className="row">
              {t('Test it on')}
              <Select
                value={plan.chatBookId ?? ''}
                options={options}
                onChange={(id) =>
                  amendReading(editor, queued, { plan: { ...plan, chatBookId: id || undefined } })
                }
              />
            </label>
          )}
          <ReadAs queued={queued} />
          {guess && <UserChoice queued={queued} messages={messages} />}
        </div>
      </div>
      <div className="import-chat-notices">
        <NoticeList
          label={t('Warnings and notes')}
          warnings={warnings}
          notes={notes.filter((note) => note !== guess)}
        />
      </div>
      <VirtualList label={t('Messages in the file')} items={messages} rowHeight={64}>
        {(message) => <MessageRow message={message} position={message.place + 1} />}
      </VirtualList>
    </>
  );
}
