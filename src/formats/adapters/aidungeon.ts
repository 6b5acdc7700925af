import { m } from '../../model/words/message';
import { commasSplitKeys, offWithFolder, patternsAsText, type EntryConversion } from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { commaList, identifier, text } from '../mapping/codecs';
import { bareList, entryField, hasAny, type Layout } from './layout';
import { entryDialect } from './shared-fields';

const offAsNoKeys: EntryConversion = {
  code: 'off-as-no-keys',
  covers: ['enabled'],
  message: m('Written without triggers, because it is off'),
  detail: m('AI Dungeon has no off switch.'),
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
    cautions: [commasSplitKeys, patternsAsText, decoratorsAsText],
  }),
};
