import { PROMPT_ROLE_LABELS } from './entry-fields';
import type { Id } from './ids';
import type { Character } from './scopes';
import { m, type Words } from './words/message';

/** The fields of a card that an author edits. */
export type CardField = Exclude<
  keyof Character,
  'id' | 'linkedToBook' | 'inApp' | 'source' | 'origin' | 'fileBases'
>;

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
  alternateGreetings: { label: m('Alternate greetings'), kind: 'texts' },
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

/** One of a card's texts: a field, and for the alternate greetings which of them. */
export interface CardText {
  field: string;
  item: number;
}

export function greetingText(number: number): CardText {
  return number === 0
    ? { field: 'firstMessage', item: 0 }
    : { field: 'alternateGreetings', item: number - 1 };
}

/** Names the text's editor, as an entry's id names its own. */
export function cardTextId(characterId: Id, { field, item }: CardText): string {
  return `${characterId} ${field} ${item}`;
}

export function cardTextLabel({ field, item }: CardText): Words {
  return field === 'alternateGreetings'
    ? m('Alternate greeting {number, number}', { number: item + 1 })
    : CHARACTER_FIELDS[field as CardField].label;
}

/** Each of a card's long texts. */
export function cardTexts(character: Omit<Character, 'id'>): (CardText & { text: string })[] {
  return Object.entries(CHARACTER_FIELDS).flatMap(([field, { kind }]) => {
    if (kind !== 'text' && kind !== 'texts') return [];
    const value = character[field as CardField] as string | string[] | undefined;
    return [value ?? []].flat().map((text, item) => ({ field, item, text }));
  });
}
