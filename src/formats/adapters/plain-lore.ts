import {
  commasSplitKeys,
  offWithFolder,
  patternsAsText,
  type EntryCaution,
  type EntryConversion,
} from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { commaList, identifier, text } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { CHARACTER_VALUES, type CharacterValues } from '../mapping/values';
import { characterField } from './card-body';
import { bareList, entryField, hasAny, plainBook, type Layout } from './layout';
import { entryDialect } from './shared-fields';

/** For apps whose entries are keys in one string, and text. */
export const PLAIN_CAUTIONS: readonly EntryCaution[] = [commasSplitKeys, patternsAsText, decoratorsAsText];

const offAsNoKeys: EntryConversion = {
  code: 'off-as-no-keys',
  covers: ['enabled'],
  message: (entries) => `Written without triggers, because it is off: ${entries}`,
  detail: 'AI Dungeon has no off switch.',
  rewrite: ({ enabled }) => (enabled === false ? { set: { enabled: true, keys: [] } } : undefined),
};

export const aiDungeonCards: Layout = {
  id: 'aidungeon',
  format: 'aidungeon',
  app: 'AI Dungeon',
  ...bareList(
    (row) => hasAny(row, 'useForCharacterCreation') || (hasAny(row, 'keys') && hasAny(row, 'value', 'entry')),
  ),
  entry: entryDialect({
    family: 'aidungeon',
    mappings: [
      entryField('keys', 'keys', commaList),
      entryField('content', 'value', text, { aliases: ['entry'] }),
      entryField('title', 'title', text, { aliases: ['name'] }),
      entryField('kind', 'type', text),
      entryField('note', 'description', text),
      entryField('fileId', 'id', identifier),
    ],
    blank: { keys: '', value: '', type: '', title: '', description: '', useForCharacterCreation: false },
    conversions: [offWithFolder, offAsNoKeys],
    cautions: PLAIN_CAUTIONS,
  }),
};

/** The `character.json` of a `.byaf`. Its schema forbids any member of ours. */
export const backyardCharacter: Layout = {
  id: 'backyard',
  format: 'backyard',
  app: 'Backyard',
  matches: (file) => hasAny(file, 'loreItems'),
  bookPath: [],
  rowsMember: 'loreItems',
  book: { ...plainBook('backyard', { loreItems: [] }), carriesNothing: true },
  entry: entryDialect({
    family: 'backyard',
    carriesNothing: true,
    mappings: [entryField('keys', 'key', commaList), entryField('content', 'value', text)],
    blank: { key: '', value: '' },
    conversions: [offWithFolder],
    cautions: PLAIN_CAUTIONS,
  }),
  alsoHolds: 'the character and the scenarios',
};

export const BACKYARD_BODY: Dialect<CharacterValues> = {
  family: 'backyard',
  fields: CHARACTER_VALUES,
  carriesNothing: true,
  blank: { displayName: '', name: '', persona: '' },
  mappings: [
    characterField('name', 'displayName', text),
    characterField('nickname', 'name', text),
    characterField('description', 'persona', text),
  ],
};
