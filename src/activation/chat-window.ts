import type { ChatMessage } from '../model/chat';
import type { ChatWindow } from './app-rules';
import type { Passage } from './keys/key-search';
import type { MessageStore } from './message-store';

interface VisibleMessage<Entry> {
  index: number;
  /** The text that was last searched, and what came of it. */
  searched?: { content: string; passage: Passage<Entry> };
}

/** A chat made ready for any number of turns. A message is searched when a turn first reaches it, and only then. */
export class PreparedChat<Entry> {
  private readonly visible: VisibleMessage<Entry>[] = [];
  /** For each count of messages, how many of them are visible. */
  private readonly visibleAmong = [0];

  constructor(
    readonly messages: readonly ChatMessage[],
    private readonly search: (message: ChatMessage, position: number, index: number) => Passage<Entry>,
  ) {
    messages.forEach((message, index) => {
      if (!message.hidden) this.visible.push({ index });
      this.visibleAmong.push(this.visible.length);
    });
  }

  /** What a turn sees of the stored messages. */
  window(stored: MessageStore): ChatWindow<Entry> {
    const length = this.visibleAmong[stored.count] ?? this.visible.length;
    const at = (age: number): VisibleMessage<Entry> => {
      const visible = age >= 0 ? this.visible[length - 1 - age] : undefined;
      if (!visible) throw new RangeError(`No message is ${age} from the end of ${length}.`);
      return visible;
    };
    const copies: string[] = [];
    const message = (age: number): ChatMessage => {
      const [kept, content] = [stored.at(at(age).index), copies[length - 1 - age]];
      return content === undefined ? kept : { ...kept, content };
    };
    return {
      length,
      whole: this,
      message,
      scanAs: (age, text) => void (copies[length - 1 - age] = text),
      passage: (age) => {
        const [visible, scanned] = [at(age), message(age)];
        if (visible.searched?.content !== scanned.content)
          visible.searched = {
            content: scanned.content,
            passage: this.search(scanned, length - 1 - age, visible.index),
          };
        return visible.searched.passage;
      },
      ageOf: (index) => length - 1 - (this.visibleAmong[index] ?? 0),
      indexOf: (age) => at(age).index,
    };
  }

  /** The index of the oldest message that a window of this depth holds, or `count` if it holds none. */
  windowStart(count: number, depth: number): number {
    const length = this.visibleAmong[count] ?? this.visible.length;
    return depth >= 1 ? (this.visible[Math.max(0, length - Math.floor(depth))]?.index ?? count) : count;
  }
}

/** After how many messages an app scans: before each reply, and at the end for the next one. */
export function turnsOf(messages: readonly ChatMessage[]): number[] {
  const replies = messages.flatMap(({ role, hidden }, index) =>
    role === 'assistant' && !hidden && index > 0 ? [index] : [],
  );
  return [...replies, messages.length];
}

/** How many messages the last scan saw. If the chat ends with a reply, that is the scan which produced it. */
export function lastScanOf(messages: readonly ChatMessage[]): number {
  const last = messages.findLastIndex(({ hidden }) => !hidden);
  return last > 0 && messages[last]?.role === 'assistant' ? last : messages.length;
}
