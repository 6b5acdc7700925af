import { m } from '../../model/words/message';
import { commasSplitKeys, offWithFolder, patternsAsText } from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { commaList, text } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { CHARACTER_VALUES, type CharacterValues } from '../mapping/values';
import { characterField } from './card-body';
import { entryField, hasAny, plainBook, type Layout } from './layout';
import { entryDialect } from './shared-fields';

const CHARACTER: Dialect<CharacterValues> = {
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
    cautions: [commasSplitKeys, patternsAsText, decoratorsAsText],
  }),
  character: CHARACTER,
  alsoHolds: m('the character and the scenarios'),
};
