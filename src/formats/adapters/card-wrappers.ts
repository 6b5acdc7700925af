// Files that have a card somewhere inside. Each says which of its members are which of the card's.
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import type { FileSource } from '../../model/source';
import { getAt, objectAt, withAt, type Path } from '../mapping/paths';
import { cardFormatOf } from './card-body';
import { hasAny } from './layout';

type Wrapping = NonNullable<FileSource['wrapping']>;

interface CardWrapper {
  /** Stored in the library: never change it. */
  id: string;
  matches(file: JsonObject): boolean;
  /** What the card has that the file does not say. */
  frame?: JsonObject;
  moves: readonly (readonly [inFile: Path, inCard: Path])[];
}

const CHUB_NAMES = {
  name: 'name',
  personality: 'description',
  tavern_personality: 'personality',
  description: 'creator_notes',
  scenario: 'scenario',
  first_message: 'first_mes',
  example_dialogs: 'mes_example',
  alternate_greetings: 'alternate_greetings',
  system_prompt: 'system_prompt',
  post_history_instructions: 'post_history_instructions',
  extensions: 'extensions',
  embedded_lorebook: 'character_book',
};

const isCard = (json: Json | undefined): boolean => cardFormatOf(json ?? null) !== undefined;

const WRAPPERS: readonly CardWrapper[] = [
  {
    id: 'marinara',
    matches: (file) => file.type === 'marinara_character' && isCard(file.data),
    moves: [[['data'], []]],
  },
  {
    id: 'chub-api',
    matches: (file) =>
      hasAny(getAt(file, ['node', 'definition']), 'embedded_lorebook', 'first_message', 'personality'),
    frame: { spec: 'chara_card_v2', spec_version: '2.0', data: {} },
    moves: [
      ...Object.entries(CHUB_NAMES).map(
        ([own, card]) =>
          [
            ['node', 'definition', own],
            ['data', card],
          ] as const,
      ),
      [
        ['node', 'topics'],
        ['data', 'tags'],
      ],
    ],
  },
  {
    id: 'pygmalion-api',
    matches: (file) => !isCard(file) && !hasAny(file, 'entries') && isCard(file.character),
    moves: [[['character'], []]],
  },
];

/** The card in a file, and the rest of that file. Nothing if it is no wrapper. */
export function unwrapCard(file: Json): { card: JsonObject; wrapping: Wrapping } | undefined {
  if (!isJsonObject(file)) return undefined;
  const wrapper = WRAPPERS.find((each) => each.matches(file));
  if (!wrapper) return undefined;
  let [card, record] = [wrapper.frame ?? {}, file];
  for (const [inFile, inCard] of wrapper.moves) {
    card = inCard.length > 0 ? withAt(card, inCard, getAt(file, inFile)) : (objectAt(file, inFile) ?? {});
    record = withAt(record, inFile, undefined);
  }
  return { card, wrapping: { id: wrapper.id, record } };
}

export function wrapCard(card: JsonObject, { id, record }: Wrapping): JsonObject {
  const wrapper = WRAPPERS.find((each) => each.id === id);
  return (
    wrapper?.moves.reduce((file, [inFile, inCard]) => withAt(file, inFile, getAt(card, inCard)), record) ??
    card
  );
}
