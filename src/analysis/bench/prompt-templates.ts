import type { AppId } from '../../model/chat';

export const FIELD_LABELS = {
  systemPrompt: 'System prompt',
  persona: 'Persona',
  description: 'Description',
  personality: 'Personality',
  scenario: 'Scenario',
  exampleMessages: 'Example messages',
  postHistoryInstructions: 'Post-history instructions',
  depthPrompt: 'Character’s note',
  authorsNote: 'Author’s Note',
  memory: 'Memory',
};
export type PromptField = keyof typeof FIELD_LABELS;

/** One of the app's slots for lore, or a text of the card, the persona or the settings. */
export type Part = { slot: string } | { field: PromptField };

/** An app's usual prompt. Its users can rearrange it, and its own instructions are left out. */
export interface PromptTemplate {
  before: Part[];
  /** Slots whose pieces have a depth, each with how many of the chat's messages come before such a piece. */
  inChat?: Record<string, (depth: number, messageCount: number) => number>;
  /** What stands `NOTE_DEPTH` messages from the end. */
  notes?: Part[];
  after: Part[];
  /** Each piece of lore is a message of its own, and is not joined to the others in its slot. */
  apart?: boolean;
}

export const NOTE_DEPTH = 4;

const slots = (...names: string[]): Part[] => names.map((slot) => ({ slot }));
const fields = (...names: PromptField[]): Part[] => names.map((field) => ({ field }));

const fromEnd = (depth: number, messageCount: number): number => messageCount - depth;

export const PROMPT_TEMPLATES: Record<AppId, PromptTemplate> = {
  sillytavern: {
    before: [
      ...fields('systemPrompt'),
      ...slots('before_char'),
      ...fields('persona', 'description', 'personality', 'scenario'),
      ...slots('after_char', 'before_examples'),
      ...fields('exampleMessages'),
      ...slots('after_examples'),
    ],
    inChat: { depth: fromEnd },
    notes: [
      ...slots('note_top'),
      ...fields('authorsNote'),
      ...slots('note_bottom'),
      ...fields('depthPrompt'),
    ],
    after: fields('postHistoryInstructions'),
  },
  card: {
    before: [
      ...fields('systemPrompt'),
      ...slots('before_char', 'before_desc'),
      ...fields('description'),
      ...slots('after_desc'),
      ...fields('personality'),
      ...slots('personality'),
      ...fields('scenario'),
      ...slots('scenario', 'after_char'),
      ...fields('exampleMessages'),
    ],
    inChat: { depth: fromEnd },
    after: fields('postHistoryInstructions'),
  },
  risuai: {
    before: [
      ...fields('systemPrompt'),
      ...slots('before_char'),
      ...fields('description', 'personality', 'scenario'),
      ...slots('after_char'),
      ...fields('persona', 'exampleMessages'),
    ],
    inChat: {
      // RisuAI counts its new-chat marker and the greeting from the start, and leaves out the newest message at the end.
      chat_from_start: (depth) => depth - 2,
      chat_from_end: (depth, messageCount) => messageCount - 1 - depth,
    },
    after: [...slots('lorebook'), ...fields('postHistoryInstructions'), ...slots('depth')],
    apart: true,
  },
  agnai: {
    before: [
      ...fields('systemPrompt', 'scenario', 'description', 'personality'),
      ...slots('memory'),
      ...fields('exampleMessages'),
    ],
    after: fields('postHistoryInstructions'),
  },
  diceframe: { before: slots('lore'), after: [] },
  novelai: {
    before: [...fields('memory'), ...slots('before_story')],
    inChat: { in_story: fromEnd },
    notes: fields('authorsNote'),
    after: slots('after_story'),
  },
};
