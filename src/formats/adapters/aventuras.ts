import { m } from '../../model/words/message';
import { patternsAsText, USUAL_CONVERSIONS } from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { identifier, list, number, text, worded } from '../mapping/codecs';
import type { Mapping } from '../mapping/mapping';
import { getAt, setAt } from '../mapping/paths';
import type { EntryValues } from '../mapping/values';
import { UUID_IDS } from './ids';
import { bareList, bookField, entryField, hasAny, plainBook, type Layout } from './layout';
import { entryDialect, implied } from './shared-fields';

const KEYWORDS = ['injection', 'keywords'];
const MODE = ['injection', 'mode'];
const MODES = worded({ keyword: ['keyword'], always: ['always'], never: ['never'] });
const UNSPACED_SCRIPT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** The name is the title and the first key. The aliases and the keywords are the other keys. */
const names: Mapping<EntryValues> = {
  fields: ['title', 'keys'],
  paths: [['name'], ['aliases'], KEYWORDS],
  reader: 'app',
  read(row, into) {
    into.title = text.read(row.name ?? '');
    const others = [row.aliases, getAt(row, KEYWORDS)].flatMap((json) => list.read(json ?? []) ?? []);
    into.keys = [...new Set(into.title ? [into.title, ...others] : others)];
  },
  write(row, { title = '', keys = [] }) {
    const aliases = new Set(list.read(row.aliases ?? []));
    const others = keys.filter((key) => key !== title);
    row.name = title;
    row.aliases = others.filter((key) => aliases.has(key));
    setAt(
      row,
      KEYWORDS,
      others.filter((key) => !aliases.has(key)),
    );
  },
};

const mode: Mapping<EntryValues> = {
  fields: ['enabled', 'constant'],
  paths: [MODE],
  reader: 'app',
  read(row, into, onUntidy) {
    const json = getAt(row, MODE) ?? '';
    if (!MODES.fits(json)) onUntidy?.(mode, MODE, true);
    into.enabled = MODES.read(json) !== 'never';
    into.constant = MODES.read(json) === 'always';
  },
  write: (row, { enabled, constant }) =>
    setAt(row, MODE, enabled === false ? 'never' : constant ? 'always' : 'keyword'),
};

export const aventurasRows: Layout = {
  id: 'aventuras',
  format: 'aventuras',
  app: 'Aventuras',
  ...bareList((row) => hasAny(row.injection, 'mode')),
  ids: UUID_IDS,
  entry: entryDialect({
    family: 'aventuras',
    mappings: [
      entryField('fileId', 'id', identifier),
      names,
      entryField('content', 'description', text),
      mode,
      entryField('priority', 'injection.priority', number),
      entryField('kind', 'type', text),
      // A secret, which no prompt may get.
      entryField('note', 'hiddenInfo', text),
      implied('caseSensitive', () => false),
      implied('matchWholeWords', ({ keys = [] }) => !keys.some((key) => UNSPACED_SCRIPT.test(key))),
    ],
    blank: {
      id: '',
      name: '',
      type: 'concept',
      description: '',
      hiddenInfo: null,
      aliases: [],
      state: { type: 'concept' },
      injection: { mode: 'keyword', keywords: [], priority: 50 },
      createdBy: 'user',
      loreManagementBlacklisted: false,
    },
    // The story's progress, which may give away what is yet to happen.
    bookkeeping: [
      'storyId',
      'branchId',
      'state',
      'adventureState',
      'creativeState',
      'firstMentioned',
      'lastMentioned',
      'mentionCount',
      'createdAt',
      'updatedAt',
    ].map((name) => [name]),
    conversions: USUAL_CONVERSIONS,
    cautions: [patternsAsText, decoratorsAsText],
  }),
};

/** Its `entries` are the story's turns. */
export const aventurasStory: Layout = {
  ...aventurasRows,
  id: 'aventuras-story',
  ending: 'avt',
  matches: (file) => hasAny(file, 'story') && hasAny(file, 'lorebookEntries'),
  rowsMember: 'lorebookEntries',
  book: {
    ...plainBook('aventuras', { lorebookEntries: [] }),
    mappings: [bookField('name', 'story.title', text)],
  },
  alsoHolds: m('the story'),
  unpack: undefined,
  pack: undefined,
};
