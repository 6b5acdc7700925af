import { PROMPT_ROLE_LABELS } from './entry-fields';
import type { Character } from './scopes';
import { m, type Words } from './words/message';

/** The fields of a card that an author edits. */
export type CardField = Exclude<keyof Character, 'id' | 'linkedToBook' | 'source' | 'origin'>;

export interface CardFieldInfo {
  label: Words;
  /** `line` is a short text, `text` a long one, and `texts` several long ones. */
  kind: 'line' | 'text' | 'texts' | 'list' | 'number' | 'choice' | 'scripts' | 'picture';
  choices?: Record<string, Words>;
}

/** In the order of the Card page. */
export const CHARACTER_FIELDS = {
  pictureId: { label: m('Picture'), kind: 'picture' },
  name: { label: m('Name'), kind: 'line' },
  nickname: { label: m('Nickname'), kind: 'line' },
  description: { label: m('Description'), kind: 'text' },
  firstMessage: { label: m('Greeting'), kind: 'text' },
  alternateGreetings: { label: m('Other greetings'), kind: 'texts' },
  personality: { label: m('Personality'), kind: 'text' },
  scenario: { label: m('Scenario'), kind: 'text' },
  exampleMessages: { label: m('Example messages'), kind: 'text' },
  systemPrompt: { label: m('System prompt'), kind: 'text' },
  postHistoryInstructions: { label: m('Post-history text'), kind: 'text' },
  depthPrompt: { label: m('Character’s note'), kind: 'text' },
  depthPromptDepth: { label: m('Depth of the note'), kind: 'number' },
  depthPromptRole: { label: m('Role of the note'), kind: 'choice', choices: PROMPT_ROLE_LABELS },
  creator: { label: m('Creator'), kind: 'line' },
  version: { label: m('Version'), kind: 'line' },
  tags: { label: m('Tags'), kind: 'list' },
  creatorNotes: { label: m('Creator’s notes'), kind: 'text' },
  regexScripts: { label: m('SillyTavern’s regex scripts'), kind: 'scripts' },
  risuScripts: { label: m('RisuAI’s regex scripts'), kind: 'scripts' },
  defaultVariables: { label: m('Default variables'), kind: 'text' },
  toggles: { label: m('Toggles'), kind: 'text' },
} as const satisfies Record<CardField, CardFieldInfo>;

export function characterTitle({ name }: Pick<Character, 'name'>): Words {
  return name.trim() || m('Unnamed');
}

/** The first greeting and then the others. A place in this list is what `@@is_greeting` names. */
export function greetingsOf({
  firstMessage = '',
  alternateGreetings = [],
}: Pick<Character, 'firstMessage' | 'alternateGreetings'>): string[] {
  return [firstMessage, ...alternateGreetings];
}

export function greetingsPatch([firstMessage = '', ...others]: readonly string[]): Partial<Character> {
  return { firstMessage, alternateGreetings: others };
}
