import { useMemo, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import type { StoredMessage } from '../../model/chat';
import { counted, quoted } from '../../model/wording';
import { Chip } from '../kit/Chip';
import { Select } from '../kit/inputs';
import { bookOptions } from '../kit/record-options';
import { VirtualList } from '../kit/VirtualList';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';
import { importQueueStore, revise, type ReadFile } from './import-queue';

const SHOWN_CHARACTERS = 600;

function MessageRow({ message, position }: { message: StoredMessage; position: number }): ReactElement {
  const { role, name, content, hidden, functionCall } = message;
  return (
    <div className="import-entry">
      <div className="row">
        <span className="soft number">{position}</span>
        <Chip>{role}</Chip>
        <strong className="truncate">{name}</strong>
        {functionCall && (
          <Chip>calls {typeof functionCall.name === 'string' ? functionCall.name : 'a function'}</Chip>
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
    revise(editor, queued, {
      draft: {
        ...draft,
        chats: draft.chats.map((held) => ({ ...held, messages: held.messages.map(recast) })),
      },
    });
  }
  return (
    <label className="row">
      The user is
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
  const guess = notes.find(({ code }) => code === 'user-guessed');
  const comesWithBook = useEditorStore(importQueueStore, ({ files }) =>
    files.some(({ reading }) => reading.status === 'read' && reading.draft.books.length > 0),
  );
  const usual = { value: '', label: comesWithBook ? 'The book imported with it' : 'The open book' };
  const options = [usual, ...bookOptions(books)];
  return (
    <>
      <div className="import-head">
        <h3 className="truncate">
          {chats.length === 1 ? chats[0]?.chat.name : counted(chats.length, 'chat')}
        </h3>
        <p className="soft">A chat to test lore on · {counted(messages.length, 'message')}</p>
        {namesake && (
          <p className="warn">
            You already have a chat called {quoted(namesake.name)}. It stays as it is, beside the new one.
          </p>
        )}
        <div className="row wrap import-destination">
          {books.length > 0 && (
            <label className="row">
              Test it on
              <Select
                value={plan.chatBookId ?? ''}
                options={options}
                onChange={(id) => revise(editor, queued, { plan: { ...plan, chatBookId: id || undefined } })}
              />
            </label>
          )}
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
