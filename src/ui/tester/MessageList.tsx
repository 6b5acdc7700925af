import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useEffect, useRef, type ReactElement } from 'react';
import type { Speakers } from '../../analysis/bench/cast';
import type { MarkedMessage } from '../../analysis/bench/message-marks';
import type { TestQuestion } from '../../editor/ask-workers';
import { chosenTurnStore } from '../../editor/current-test';
import type { StoredMessage } from '../../model/chat';
import type { Words } from '../../model/words/message';
import { t } from '../kit/words';
import { useTestAnswer } from '../store/use-answer';
import { useEditorStore } from '../store/use-editor';
import { reportStore } from './live-feed';
import { MessageCard, type Standing } from './MessageCard';

/** Marks are fetched for whole pages of messages, so that scrolling seldom asks. */
const PAGE = 20;

interface MessageListProps {
  messages: readonly StoredMessage[];
  speakers: Speakers;
  /** By index. */
  warnings: ReadonlyMap<number, Words>;
  /** A message to bring into view. */
  sought?: { index: number };
}

export function MessageList({ messages, speakers, warnings, sought }: MessageListProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: messages.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => messages[index]?.id ?? index, [messages]),
    estimateSize: () => 76,
    overscan: 6,
    paddingStart: 12,
  });
  const items = virtualizer.getVirtualItems();
  const from = Math.floor((items[0]?.index ?? 0) / PAGE) * PAGE;
  const to = Math.ceil(((items.at(-1)?.index ?? 0) + 1) / PAGE) * PAGE;
  const marks = useTestAnswer(
    useCallback<TestQuestion<Map<number, MarkedMessage>>>(
      (remote, request) => remote.marks(request, from, to),
      [from, to],
    ),
  ).value;
  const windowStart = useEditorStore(reportStore, ({ value }) => value?.windowStart ?? 0);
  const turnEnd = useEditorStore(chosenTurnStore, ({ messageCount }) => messageCount);

  const lastId = messages.at(-1)?.id;
  // On a narrow screen the list has no height, and cannot scroll, until its pane is shown.
  const shown = Boolean(virtualizer.scrollRect?.height);
  useEffect(() => {
    virtualizer.scrollToIndex(Math.max(0, Math.min(turnEnd ?? Infinity, virtualizer.options.count) - 1));
  }, [virtualizer, turnEnd, lastId, shown]);
  useEffect(() => {
    if (sought) virtualizer.scrollToIndex(sought.index, { align: 'center' });
  }, [virtualizer, sought]);

  function standingOf({ hidden }: StoredMessage, index: number): Standing {
    if (hidden) return 'hidden';
    return index >= (turnEnd ?? Infinity) ? 'later' : index < windowStart ? 'old' : 'scanned';
  }
  return (
    <div ref={scroller} className="messages" tabIndex={-1}>
      <ol aria-label={t('Messages')} style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, key, start }) => {
          const message = messages[index];
          const found = marks?.get(index);
          return (
            message && (
              <li
                key={key}
                ref={virtualizer.measureElement}
                data-index={index}
                aria-posinset={index + 1}
                aria-setsize={messages.length}
                style={{ top: start }}
              >
                <MessageCard
                  message={message}
                  index={index}
                  standing={standingOf(message, index)}
                  speakers={speakers}
                  marks={found?.content === message.content ? found.marks : undefined}
                  warning={warnings.get(index)}
                />
              </li>
            )
          );
        })}
      </ol>
    </div>
  );
}
