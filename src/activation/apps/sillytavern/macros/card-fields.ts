import type { Context } from '../../../app-rules';
import { settingsOf } from '../settings';

/** Under their names in a card, in the order that SillyTavern expands them before each scan. */
const READERS = {
  system_prompt: (context) => [settingsOf(context).system_prompt || context.character.systemPrompt],
  mes_example: (context) => [settingsOf(context).mes_example || context.character.exampleMessages],
  description: ({ character }) => [character.description],
  personality: ({ character }) => [character.personality],
  persona: ({ persona }) => [persona.description],
  scenario: (context) => [settingsOf(context).scenario || context.character.scenario],
  post_history_instructions: ({ character }) => [character.postHistoryInstructions],
  depth_prompt: ({ character }) => [character.depthPrompt],
  creator_notes: ({ character }) => [character.creatorNotes],
  first_mes: ({ character }) => [character.firstMessage],
  alternate_greetings: ({ character }) => character.alternateGreetings ?? [],
} satisfies Record<string, (context: Context) => readonly (string | undefined)[]>;

export type CardField = keyof typeof READERS;

export const CARD_FIELDS = Object.keys(READERS) as CardField[];

/** Trimmed. Only the alternate greetings are more than one. */
export function fieldSources(field: CardField, context: Context): string[] {
  return READERS[field](context).map((text) => text?.trim() ?? '');
}

/** The blocks of a text of example messages, trimmed. */
export function exampleBlocks(text: string): string[] {
  if (text === '' || text === '<START>') return [];
  const blocks = text.split(/<START>/i).map((block) => block.trim());
  return text.startsWith('<START>') ? blocks.slice(1) : blocks;
}
