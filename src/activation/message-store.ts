import type { ChatMessage } from '../model/chat';

/** What the app has made of a chat's messages so far. */
export interface StoredTexts {
  /** How many messages have arrived. */
  arrived: number;
  /** By index, where the app has stored another text than the message's own. */
  texts: readonly (string | undefined)[];
  /** The indexes, rising, of those whose stored text has macros that RisuAI will run again. */
  unsettled?: readonly number[];
}

/** The chat as the app holds it during one turn, hidden messages included. It leaves what it was given as it is. */
export class MessageStore {
  readonly unsettled: Set<number>;
  private changed?: (string | undefined)[];

  constructor(
    private readonly messages: readonly ChatMessage[],
    /** How many of them the turn sees. */
    readonly count: number,
    private readonly start: StoredTexts,
  ) {
    this.unsettled = new Set(start.unsettled);
  }

  /** The messages from this index on are in no earlier turn. */
  get firstNew(): number {
    return this.start.arrived;
  }

  /** With the text that is stored now. */
  at(index: number): ChatMessage {
    const message = this.messages[index];
    if (!message) throw new RangeError(`The chat has no message ${index}.`);
    const content = (this.changed ?? this.start.texts)[index];
    return content === undefined ? message : { ...message, content };
  }

  /** For this turn and all later ones. */
  store(index: number, text: string): void {
    if (text !== this.at(index).content) (this.changed ??= this.start.texts.slice())[index] = text;
  }

  /** Take it when the turn is over, and store nothing afterwards. */
  get result(): StoredTexts {
    return {
      arrived: Math.max(this.start.arrived, this.count),
      texts: this.changed ?? this.start.texts,
      unsettled: Array.from(this.unsettled),
    };
  }
}
