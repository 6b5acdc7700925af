import { m } from '../../model/words/message';
import {
  agnaiWildcards,
  patternsInSlashes,
  unusedChanceLeftOut,
  USUAL_CONVERSIONS,
  type EntryConversion,
} from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { commaList, flag, identifier, list, number, text } from '../mapping/codecs';
import { mapTitle } from '../mapping/mapping';
import type { EntryValues } from '../mapping/values';
import { UUID_IDS } from './ids';
import { bareList, entryField, hasAny, type Layout } from './layout';
import { entryDialect, implied, numberedLogic } from './shared-fields';

/** There is no such switch: secondary keys always count. */
const alwaysSelective = implied('selective', () => true);

const unusedKeysLeftOut: EntryConversion = {
  code: 'unused-secondary-keys',
  covers: ['selective', 'secondaryKeys'],
  quiet: true,
  message: m('Secondary keys that are switched off are left out'),
  rewrite: ({ selective, secondaryKeys = [] }) =>
    !selective && secondaryKeys.length > 0 ? { set: { secondaryKeys: [] } } : undefined,
};

export const janitorRows: Layout = {
  id: 'janitor',
  format: 'janitor',
  app: 'JanitorAI',
  ...bareList(
    (row) =>
      hasAny(row, 'keysRaw', 'inclusionGroupRaw', 'activationMode') ||
      (hasAny(row, 'insertion_order') && !hasAny(row, 'keys', 'keywords')),
  ),
  ids: UUID_IDS,
  entry: entryDialect({
    family: 'janitor',
    mappings: [
      entryField('fileId', 'id', identifier),
      mapTitle<EntryValues>('name', 'comment', text),
      entryField('content', 'content', text),
      entryField('keys', 'key', list, {
        aliases: [
          ['keysRaw', commaList],
          ['keywordsRaw', commaList],
        ],
      }),
      entryField('secondaryKeys', 'keysecondary', list, { aliases: [['keysecondaryRaw', commaList]] }),
      alwaysSelective,
      entryField('selectiveLogic', 'selectiveLogic', numberedLogic),
      entryField('kind', 'category', text),
      entryField('tags', 'tags', list),
      entryField('enabled', 'enabled', flag),
      entryField('constant', 'constant', flag),
      entryField('caseSensitive', 'case_sensitive', flag),
      entryField('matchWholeWords', 'matchWholeWords', flag),
      entryField('probability', 'probability', number),
      entryField('order', 'insertion_order', number),
      entryField('priority', 'priority', number),
      entryField('group', 'inclusionGroupRaw', text, {
        aliases: [
          [
            'inclusionGroup',
            {
              read: (json) => list.read(json)?.join(', '),
              fits: list.fits,
              write: (group) => commaList.read(group),
            },
          ],
        ],
      }),
      entryField('groupWeight', 'groupWeight', number),
      entryField('groupOverride', 'prioritizeInclusion', flag),
      entryField('delay', 'minMessages', number),
    ],
    blank: {
      id: '',
      name: '',
      content: '',
      key: [],
      keysRaw: '',
      keywordsRaw: '',
      keysecondary: [],
      keysecondaryRaw: '',
      category: '',
      tags: [],
      enabled: true,
      constant: false,
      probability: 100,
      selectiveLogic: 0,
      insertion_order: 100,
      inclusionGroupRaw: '',
      groupWeight: 100,
      prioritizeInclusion: false,
      minMessages: 0,
      keyMatchPriority: false,
      activationMode: 'standard',
      activationScript: '',
      extensions: {},
    },
    keepsExtensions: true,
    conversions: [...USUAL_CONVERSIONS, unusedKeysLeftOut, unusedChanceLeftOut, patternsInSlashes],
    cautions: [decoratorsAsText, agnaiWildcards],
  }),
};
