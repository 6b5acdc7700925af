import type { Book } from '../../model/book';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import {
  agnaiWildcards,
  allKeysAsSecondary,
  isSlashed,
  keysInUse,
  patternsInSlashes,
  unusedChanceLeftOut,
  USUAL_CONVERSIONS,
  type EntryConversion,
} from '../conversions/common';
import { FIELDS_AS_DECORATORS, hasLiveChance } from '../conversions/to-decorators';
import { commaList, flag, identifier, number, text } from '../mapping/codecs';
import type { Mapping } from '../mapping/mapping';
import { getAt, setAt } from '../mapping/paths';
import type { EntryValues } from '../mapping/values';
import {
  bareList,
  bookField,
  entryField,
  folderField,
  hasAny,
  plainBook,
  someRow,
  type Layout,
} from './layout';
import { entryDialect, folderRows, modeField } from './shared-fields';

/** Only an entry that RisuAI has not yet upgraded has its chance in a field. Any other gets a decorator. */
const chance: Mapping<EntryValues> = {
  fields: ['probability'],
  paths: [['activationPercent']],
  reader: 'app',
  read(record, into) {
    if (hasLiveChance(record)) into.probability = number.read(record.activationPercent ?? '');
  },
  write(record, { probability }) {
    if (hasLiveChance(record)) setAt(record, ['activationPercent'], probability);
  },
};

/** The flag makes RisuAI give up at the first key without slashes, so it can be set only if there is none. */
const patternsFlagged: EntryConversion = {
  code: 'patterns-flagged',
  covers: ['useRegex'],
  quiet: true,
  message: m('“Keys are patterns” is switched on for keys in slashes'),
  rewrite(values) {
    const keys = keysInUse(values);
    return keys.length > 0 && keys.every(isSlashed) ? { set: { useRegex: true } } : undefined;
  },
};

const BLANK = {
  key: '',
  secondkey: '',
  insertorder: 100,
  comment: '',
  content: '',
  mode: 'normal',
  alwaysActive: false,
  selective: false,
};

const ENTRY = entryDialect({
  family: 'risuai',
  mappings: [
    entryField('keys', 'key', commaList),
    entryField('secondaryKeys', 'secondkey', commaList),
    entryField('title', 'comment', text),
    entryField('content', 'content', text),
    entryField('order', 'insertorder', number),
    entryField('constant', 'alwaysActive', flag),
    entryField('selective', 'selective', flag),
    entryField('useRegex', 'useRegex', flag),
    entryField('folderRef', 'folder', text),
    entryField('fileId', 'id', { ...identifier, write: (id) => (typeof id === 'string' ? id : undefined) }),
    entryField('caseSensitive', 'extentions.risu_case_sensitive', flag, { reader: 'nobody' }),
    modeField,
    chance,
  ],
  // Without `bookVersion`, RisuAI would rewrite the content when it opens the character.
  blank: { ...BLANK, useRegex: false, bookVersion: 2 },
  required: ['key', 'content'],
  bookkeeping: [['bookVersion'], ['loreCache']],
  conversions: [
    ...USUAL_CONVERSIONS,
    allKeysAsSecondary,
    patternsInSlashes,
    unusedChanceLeftOut,
    ...FIELDS_AS_DECORATORS,
    patternsFlagged,
  ],
  cautions: [agnaiWildcards],
});

const FOLDERS = folderRows({
  family: 'risuai',
  blank: { ...BLANK, mode: 'folder' },
  mappings: [folderField('ref', 'key', text), folderField('name', 'comment', text)],
  bookkeeping: [['useRegex'], ['bookVersion'], ['alwaysActive'], ['extentions']],
});

const isRisuRow = (row: JsonObject): boolean => hasAny(row, 'insertorder', 'secondkey', 'alwaysActive');

export const risuLorebook: Layout = {
  id: 'risuai',
  format: 'risuai',
  app: 'RisuAI',
  loadsIntoCard: true,
  matches: (file) =>
    isJsonObject(file) && ((file.type === 'risu' && hasAny(file, 'data')) || someRow(file.data, isRisuRow)),
  bookPath: [],
  rowsMember: 'data',
  book: plainBook('risuai', { type: 'risu', ver: 1, data: [] }),
  entry: ENTRY,
  folders: FOLDERS,
};

export const risuRows: Layout = {
  ...risuLorebook,
  id: 'risuai-rows',
  ...bareList(isRisuRow),
};

export const risuModule: Layout = {
  ...risuLorebook,
  id: 'risuai-module',
  matches: (file) => getAt(file, ['type']) === 'risuModule',
  rowsMember: 'lorebook',
  book: {
    ...plainBook('risuai-module', { lorebook: [] }),
    mappings: [bookField('name', 'name', text), bookField('description', 'description', text)],
  },
  alsoHolds: m('the module’s scripts, triggers and assets'),
};

/** The JSON that is inside a `.risum`. */
export const risuWrappedModule: Layout = {
  ...risuModule,
  id: 'risuai-wrapped-module',
  matches: (file) => risuModule.matches(file) && isJsonObject(getAt(file, ['module'])),
  bookPath: ['module'],
};

/** What a module holds besides its lore. Any other book has none of these. */
export function moduleExtras({ source }: Pick<Book, 'source'>): {
  toggles?: Json;
  triggers?: Json;
  regexScripts?: Json;
} {
  const { customModuleToggle, trigger, regex } =
    source?.format === 'risuai' ? source.record : ({} as JsonObject);
  return { toggles: customModuleToggle, triggers: trigger, regexScripts: regex };
}
