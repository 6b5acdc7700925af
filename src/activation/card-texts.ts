import { cardExtras } from '../formats/adapters/card-body';
import type { JsonObject } from '../model/json';
import type { Character } from '../model/scopes';

export interface CardCharacter extends Omit<Character, 'id'> {
  /** The card's own, where the apps keep its regex scripts and default variables. */
  extensions?: JsonObject;
  version?: string;
}

/** The fields of a card in which macros can run. */
export function cardMacroTexts(character: CardCharacter | undefined): string[] {
  if (!character) return [];
  return [
    character.systemPrompt,
    character.exampleMessages,
    character.description,
    character.personality,
    character.scenario,
    character.postHistoryInstructions,
    character.depthPrompt,
    character.creatorNotes,
    character.firstMessage,
    ...(character.alternateGreetings ?? []),
  ].filter((text) => text !== undefined);
}

/** A scenario gives them outright, and a stored character has them in its source. */
export function extensionsOf(character: CardCharacter | undefined): JsonObject {
  return character?.extensions ?? (character && cardExtras(character).extensions) ?? {};
}
