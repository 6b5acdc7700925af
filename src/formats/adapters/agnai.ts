import { m } from '../../model/words/message';
import { constantAsStar, noChanceAsOff, offWithFolder, priorityFromOrder } from '../conversions/common';
import { decoratorsAsFields, decoratorsAsText, decoratorsRemoved } from '../conversions/from-decorators';
import { flag, identifier, list, number, text, type Codec } from '../mapping/codecs';
import { mapTitle } from '../mapping/mapping';
import { getAt } from '../mapping/paths';
import { BOOK_VALUES, type EntryValues } from '../mapping/values';
import type { Position } from '../../model/entry';
import { bookField, entryField, hasAny, someRow, type Layout } from './layout';
import { bookSettings, entryDialect, numberedLogic, numberedPosition } from './shared-fields';

/** Agnai writes a card's word, and Chub SillyTavern's number. */
const position: Codec<Position> = {
  read: numberedPosition.read,
  fits: (json) => json === '' || numberedPosition.read(json) !== undefined,
  write(value, previous) {
    if (typeof previous === 'number') return numberedPosition.write(value);
    return value === 'before_char' ? value : 'after_char';
  },
};

const decorators = decoratorsAsFields(['enabled', 'constant', 'priority']);
const UNREAD = { reader: 'nobody' } as const;

/** The card spellings are those of Chub's download for Agnai. */
const ENTRY = entryDialect({
  family: 'agnai',
  mappings: [
    mapTitle<EntryValues>('name', 'comment', text),
    entryField('content', 'entry', text, { aliases: ['content'] }),
    entryField('keys', 'keywords', list, { aliases: ['keys'] }),
    entryField('priority', 'priority', number, { missing: 0 }),
    entryField('order', 'weight', number, { mirrors: ['insertion_order'], missing: 0 }),
    entryField('enabled', 'enabled', flag),
    entryField('fileId', 'id', identifier),
    entryField('constant', 'constant', flag, UNREAD),
    entryField('selective', 'selective', flag, UNREAD),
    entryField('secondaryKeys', 'secondaryKeys', list, { ...UNREAD, aliases: ['secondary_keys'] }),
    entryField('selectiveLogic', 'selectiveLogic', numberedLogic, UNREAD),
    entryField('position', 'position', position, UNREAD),
    entryField('probability', 'probability', number, UNREAD),
    entryField('useProbability', 'useProbability', flag, UNREAD),
    entryField('excludeRecursion', 'excludeRecursion', flag, UNREAD),
    entryField('caseSensitive', 'case_sensitive', flag, UNREAD),
  ],
  blank: { name: '', entry: '', keywords: [], priority: 0, weight: 0, enabled: true },
  required: ['entry', 'keywords'],
  conversions: [
    offWithFolder,
    decorators.conversion,
    decoratorsRemoved,
    noChanceAsOff,
    constantAsStar,
    priorityFromOrder,
  ],
  cautions: [
    decorators.caution,
    decoratorsAsText,
    {
      code: 'agnai-empty',
      message: m('Agnai drops entries with no content'),
      applies: ({ content }) => !content,
    },
  ],
});

export const agnaiBook: Layout = {
  id: 'agnai',
  format: 'agnai',
  app: 'Agnai',
  matches: (file) =>
    getAt(file, ['kind']) === 'memory' ||
    someRow(getAt(file, ['entries']), (row) => hasAny(row, 'entry') && hasAny(row, 'keywords')),
  bookPath: [],
  rowsMember: 'entries',
  book: {
    family: 'agnai',
    fields: BOOK_VALUES,
    mappings: [
      bookField('name', 'name', text),
      bookField('description', 'description', text),
      ...bookSettings('camel', 'nobody'),
    ],
    blank: { kind: 'memory', name: '', description: '', entries: [] },
    bookkeeping: [['is_creation']],
    keepsExtensions: true,
  },
  entry: ENTRY,
};
