/** A text of the card, the persona or the app's settings. */
export type PromptField =
  | 'systemPrompt'
  | 'persona'
  | 'description'
  | 'personality'
  | 'scenario'
  | 'exampleMessages'
  | 'postHistoryInstructions'
  | 'depthPrompt'
  | 'authorsNote'
  | 'memory';

/** One of the app's slots for lore, or a text. */
export type Part = { slot: string } | { field: PromptField };

/** Where a piece's depth counts from, and how many messages later than that the app puts it. */
export interface DepthRule {
  from: 'start' | 'end';
  shift?: number;
}

/** An app's usual prompt. Its users can rearrange it, and its own instructions are left out. */
export interface PromptTemplate {
  before: Part[];
  /** The slots whose pieces have a depth. */
  inChat?: Record<string, DepthRule>;
  /** What stands `NOTE_DEPTH` messages from the end. */
  notes?: Part[];
  after: Part[];
  /** The settings that hold the texts which are neither the card's nor the persona's. */
  settings?: Partial<Record<'authorsNote' | 'memory', string>>;
  /** Each piece of lore is a message of its own, and is not joined to the others in its slot. */
  apart?: boolean;
}

export const NOTE_DEPTH = 4;

export const slots = (...names: string[]): Part[] => names.map((slot) => ({ slot }));
export const fields = (...names: PromptField[]): Part[] => names.map((field) => ({ field }));

/** How many of the chat's messages come before a piece of this depth. */
export function placeInChat({ from, shift = 0 }: DepthRule, depth: number, messageCount: number): number {
  return (from === 'start' ? depth : messageCount - depth) + shift;
}
