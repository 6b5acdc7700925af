import { Search } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { speakersOf, castOf } from '../../analysis/bench/cast';
import type { TestRequest } from '../../analysis/bench/chat-test';
import { turnSeeing } from '../../analysis/improve/replay';
import { looseForm } from '../../analysis/name-search';
import { askWorker } from '../../editor/ask-workers';
import { openEntry } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import { reportFailure } from '../../editor/toasts';
import { loadMessages, workspaceStore } from '../../editor/workspace';
import { chatTitle, type Chat, type StoredMessage } from '../../model/chat';
import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m, numeral } from '../../model/words/message';
import { Button } from '../kit/Button';
import { optionsOf, Select, TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useMessages } from '../store/chosen-chat';
import { useQuestion } from '../store/use-answer';
import { useEntries } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { EntryPicker } from '../tester/EntryPicker';
import { useChosenChats } from '../trial/ChatChoice';
import { aboutChats, momentStore, requestFor } from '../trial/improving';
import { NoChats } from '../trial/Report';
import { MomentFixList } from './MomentFixList';

const LONGEST_SHOWN = 6000;

function MessageChoice({ chat, messages }: { chat: Chat; messages: readonly StoredMessage[] }): ReactElement {
  const editor = useEditor();
  const chosenId = useEditorStore(momentStore, ({ messageId }) => messageId);
  const [filter, setFilter] = useState('');
  const speakers = speakersOf(castOf(workspaceStore(editor).getState(), chat), messages);
  const listed = useMemo(() => {
    const sought = looseForm(filter.trim());
    return messages
      .map((message, index) => ({ ...message, number: index + 1 }))
      .filter(({ hidden, content }) => !hidden && (!sought || looseForm(content).includes(sought)));
  }, [messages, filter]);
  return (
    <>
      <TextInput
        icon={Search}
        aria-label={t('Find a message')}
        placeholder={t('Find a message')}
        value={filter}
        onChange={setFilter}
      />
      {listed.length === 0 && <p className="soft">{t('No message has that.')}</p>}
      <VirtualList
        label={t('Messages to choose from')}
        items={listed}
        rowHeight={76}
        startAt={listed.findIndex(({ id }) => id === chosenId)}
      >
        {({ id, number, name, role, content }) => (
          <button
            type="button"
            className="moment-message"
            aria-pressed={id === chosenId}
            onClick={() => momentStore(editor).setState({ chatId: chat.id, messageId: id })}
          >
            <span className="soft small">{[say(numeral(number)), name ?? speakers[role]].join(' · ')}</span>{' '}
            <span className="moment-text" dir="auto">
              {content.slice(0, LONGEST_SHOWN)}
            </span>
          </button>
        )}
      </VirtualList>
    </>
  );
}

const MOST_OFFERED = 12;

/** The entries that the author is likeliest to mean: the near misses, or the active ones. */
function LikelyEntries({ request, fires }: { request: TestRequest; fires: boolean }): ReactElement {
  const editor = useEditor();
  const { value: report } = useQuestion(
    useMemo(
      () =>
        aboutChats(editor, request.bookId, () =>
          askWorker(editor, request, (remote) => remote.report(request)),
        ),
      [editor, request],
    ),
  );
  const rows = (fires ? report?.near : report?.active) ?? [];
  const own = rows.filter(({ bookId, isFolder }) => bookId === request.bookId && !isFolder);
  const [shown, setShown] = useState(MOST_OFFERED);
  return (
    <ul aria-label={fires ? t('Nearly active') : t('Active here')} className="moment-likely">
      {own.slice(0, shown).map(({ id, title, brief }) => (
        <li key={id}>
          <Button look="link" onPress={() => momentStore(editor).setState({ entryId: id })}>
            {say(title)}
          </Button>{' '}
          <span className="soft small">{say(brief)}</span>
        </li>
      ))}
      {own.length > shown && (
        <li>
          <Button look="link" onPress={() => setShown(Infinity)}>
            {t('and {count, number} more', { count: own.length - shown })}
          </Button>
        </li>
      )}
    </ul>
  );
}

const WISHES = { fire: m('This should have fired here'), stop: m('This should not have') };
const NO_IDS: ReadonlySet<Id> = new Set();

interface WishProps {
  bookId: Id;
  chat: Chat;
  messageIndex: number;
  messageCount: number;
}

function WishForm({ bookId, chat, messageIndex, messageCount }: WishProps): ReactElement {
  const editor = useEditor();
  const { entryId, fires } = useEditorStore(momentStore);
  const entry = useEntries(bookId, (entries) => findEntry(entries, entryId));
  const request = useMemo(
    () => ({ ...requestFor(editor, bookId, chat), messageCount }),
    [editor, bookId, chat, messageCount],
  );
  return (
    <>
      <Segmented
        label={t('What went wrong')}
        value={fires ? 'fire' : 'stop'}
        options={optionsOf(WISHES)}
        onChange={(wish) => momentStore(editor).setState({ fires: wish === 'fire' })}
      />
      {entry ? (
        <>
          <div className="row">
            <h2 className="truncate">{say(entryTitle(entry))}</h2>
            <Button look="quiet" onPress={() => openEntry(editor, entry)}>
              {t('Open')}
            </Button>
            <Button look="quiet" onPress={() => momentStore(editor).setState({ entryId: undefined })}>
              {t('Another entry')}
            </Button>
          </div>
          <MomentFixList key={`${entry.id} ${fires}`} {...{ request, messageIndex, entry, fires }} />
        </>
      ) : (
        <>
          <EntryPicker
            label={t('Which entry?')}
            bookIds={[bookId]}
            except={NO_IDS}
            onPick={({ id }) => momentStore(editor).setState({ entryId: id })}
          />
          <LikelyEntries request={request} fires={fires} />
        </>
      )}
    </>
  );
}

function ChatMoments({
  bookId,
  chat,
  chats,
}: {
  bookId: Id;
  chat: Chat;
  chats: readonly Chat[];
}): ReactElement {
  const editor = useEditor();
  const messages = useMessages(chat);
  const messageId = useEditorStore(momentStore, (moment) => moment.messageId);
  useEffect(() => {
    if (!messages) loadMessages(editor, chat.id).catch((error) => reportFailure(editor, error));
  }, [editor, chat.id, messages]);
  const messageIndex = messages?.findIndex(({ id, hidden }) => id === messageId && !hidden) ?? -1;
  return (
    <div className="moment">
      <div className="moment-messages">
        {chats.length > 1 && (
          <Select
            aria-label={t('Chat')}
            value={chat.id}
            options={chats.map((listed) => ({ value: listed.id, label: say(chatTitle(listed)) }))}
            onChange={(chatId) => momentStore(editor).setState({ chatId })}
          />
        )}
        {messages?.length === 0 && <NoChats />}
        {messages && messages.length > 0 && <MessageChoice key={chat.id} chat={chat} messages={messages} />}
      </div>
      <div className="moment-wish stack">
        {messages && messageIndex >= 0 ? (
          <WishForm
            key={messageId}
            {...{ bookId, chat, messageIndex }}
            messageCount={turnSeeing(messages, messageIndex)}
          />
        ) : (
          <EmptyState title={t('Choose a message')}>
            <p>{t('Then name the entry that should have fired there, or should not have.')}</p>
          </EmptyState>
        )}
      </div>
    </div>
  );
}

/** "This should have fired here", and "This should not have". */
export function MomentSection({ bookId }: { bookId: Id }): ReactElement {
  const chats = useChosenChats(bookId);
  const chatId = useEditorStore(momentStore, (moment) => moment.chatId);
  const chat = chats.find(({ id }) => id === chatId) ?? chats[0];
  return chat ? <ChatMoments bookId={bookId} chat={chat} chats={chats} /> : <NoChats />;
}
