import type { Span } from '../../activation/keys/key';
import type { Id } from '../../model/ids';
import type { Bench } from './bench';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';
import { examine } from './turn-report';

/** A key in a message, of an entry that is active or nearly so. */
export interface KeyMark extends Span {
  state: 'active' | 'near';
  entry: EntryLabel;
}

export interface MarkedMessage {
  /** The text that the marks are in. The page's may already be newer. */
  content: string;
  /** In order, and never overlapping. */
  marks: KeyMark[];
}

const MOST_MARKS = 500;

type Found = Omit<KeyMark, 'entry'> & { entryId: Id };

function withoutOverlaps(found: Found[]): Found[] {
  const nearness = ({ state }: Found): number => Number(state === 'near');
  found.sort((a, b) => a.start - b.start || nearness(a) - nearness(b) || b.end - a.end);
  const kept: Found[] = [];
  for (const mark of found)
    if (kept.length < MOST_MARKS && mark.start >= (kept.at(-1)?.end ?? 0)) kept.push(mark);
  return kept;
}

/** The marks of the messages from `from` up to `to`, by index. */
export function markMessages(
  bench: Bench,
  test: ChatTest,
  from: number,
  to: number,
): Map<number, MarkedMessage> {
  const { turn, keys, misses } = examine(bench, test);
  const messageCount = Math.min(to, turn.messageCount);
  const active = new Set(turn.active.map(({ id }) => id));
  const found = new Map<number, Found[]>();
  function add(index: number, entryId: Id, spans: readonly Span[], state: KeyMark['state']): void {
    const list = found.get(index) ?? [];
    for (const span of spans) list.push({ ...span, entryId, state });
    found.set(index, list);
  }

  for (const { entryId, messageIndex, spans } of keys.inMessages(
    test.messages,
    { ...turn, messageCount },
    from,
  )) {
    const miss = misses.get(entryId);
    if (!miss && !active.has(entryId)) continue;
    const reason = miss && miss.kind !== 'stopped' ? undefined : turn.reason(entryId);
    // No word counts for an entry that is always active, though Agnai gets it with a key that matches them all.
    if (!miss && reason?.code === 'constant') continue;
    const place = reason?.found?.place;
    const decided = place?.kind === 'message' && place.index === messageIndex;
    if (decided || messageIndex >= turn.windowStart || miss?.kind === 'too-old')
      add(messageIndex, entryId, spans, miss ? 'near' : 'active');
  }
  for (let index = Math.max(from, turn.windowStart); index < messageCount; index++) {
    const { content = '', hidden } = test.messages[index] ?? {};
    for (const { entryId, spans, miss } of hidden ? [] : keys.nearlyIn(content))
      if (misses.get(entryId)?.kind === miss) add(index, entryId, spans, 'near');
  }
  for (const miss of misses.values()) {
    if (miss.kind !== 'form' || miss.messageIndex < from || miss.messageIndex >= messageCount) continue;
    add(miss.messageIndex, miss.entryId, [miss.span], 'near');
  }

  const kept = Array.from(found, ([index, list]) => ({ index, list: withoutOverlaps(list) }));
  const labelOf = labelsOf(
    test,
    kept.flatMap(({ list }) => list.map(({ entryId }) => entryId)),
  );
  return new Map(
    kept.map(({ index, list }) => [
      index,
      {
        content: test.messages[index]?.content ?? '',
        marks: list.map(({ entryId, ...mark }) => ({ ...mark, entry: labelOf(entryId) })),
      },
    ]),
  );
}
