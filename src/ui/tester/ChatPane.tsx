import { MessagesSquare, TriangleAlert } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { brokenTurnRules } from '../../formats/chats/turn-rules';
import type { Chat, StoredMessage } from '../../model/chat';
import type { Id } from '../../model/ids';
import { sentences, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/notices';
import { rich, t } from '../kit/words';
import { useMessages } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { useCast, useSpeakers } from './cast';
import { sendMessage } from './chat-actions';
import { Composer } from './Composer';
import { MessageList } from './MessageList';

/** Nothing if the rules are not checked for this chat. */
function turnWarnings(
  asked: boolean | undefined,
  messages: readonly StoredMessage[] = [],
): Map<number, Words> | undefined {
  if (messages.length === 0 || !(asked || messages.some(({ role }) => role === 'function'))) return undefined;
  const warnings = new Map<number, Words>();
  for (const { index, text } of brokenTurnRules(messages))
    warnings.set(index, sentences(warnings.get(index), text));
  return warnings;
}

function TurnRuleSummary({
  warnings,
  onSeek,
}: {
  warnings: ReadonlyMap<number, Words>;
  onSeek: (index: number) => void;
}): ReactElement {
  const [first] = warnings.keys();
  if (first === undefined)
    return <p className="chat-notice soft small">{t('This chat obeys ERNIE’s turn rules.')}</p>;
  return (
    <p className="chat-notice note small">
      <TriangleAlert className="warn" />
      <span>
        {rich(
          '{count, plural, one {# message breaks} other {# messages break}} ERNIE’s turn rules, from <link>message {number, number}</link>. The test still runs.',
          {
            count: warnings.size,
            number: first + 1,
            link: (inside) => (
              <Button look="link" onPress={() => onSeek(first)}>
                {inside}
              </Button>
            ),
          },
        )}
      </span>
    </p>
  );
}

function NoMessages({ bookId, chat }: { bookId: Id; chat: Chat }): ReactElement {
  const editor = useEditor();
  const greeting = useCast(chat).character?.firstMessage;
  return (
    <EmptyState icon={MessagesSquare} title={t('Try a message')}>
      <p>{t('Type one below, or drop a real chat on the page, to see which entries fire.')}</p>
      {greeting?.trim() && (
        <Button
          onPress={() => void sendMessage(editor, bookId, chat, { role: 'assistant', content: greeting })}
        >
          {t('Start with the greeting')}
        </Button>
      )}
    </EmptyState>
  );
}

const NO_WARNINGS = new Map<number, Words>();

export function ChatPane({ bookId, chat }: { bookId: Id; chat: Chat }): ReactElement {
  const messages = useMessages(chat);
  const speakers = useSpeakers(chat);
  const warnings = useMemo(
    () => turnWarnings(chat.checkTurnRules, messages),
    [chat.checkTurnRules, messages],
  );
  const [sought, setSought] = useState<{ chatId: Id; index: number }>();
  return (
    <div className="chat-pane">
      {warnings && (
        <TurnRuleSummary warnings={warnings} onSeek={(index) => setSought({ chatId: chat.id, index })} />
      )}
      {!messages && <EmptyState title={t('Opening the chat…')} />}
      {messages?.length === 0 && <NoMessages bookId={bookId} chat={chat} />}
      {messages && messages.length > 0 && (
        <MessageList
          key={chat.id}
          messages={messages}
          speakers={speakers}
          warnings={warnings ?? NO_WARNINGS}
          sought={sought?.chatId === chat.id ? sought : undefined}
        />
      )}
      <Composer bookId={bookId} chat={chat} messages={messages} speakers={speakers} />
    </div>
  );
}
