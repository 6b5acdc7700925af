import type { Position, PromptRole } from '../../model/entry';
import type { Json, JsonObject } from '../../model/json';
import { USUAL_CONVERSIONS } from '../conversions/common';
import { decoratorsAsText } from '../conversions/from-decorators';
import { flag, identifier, list, number, text, worded, type Codec } from '../mapping/codecs';
import type { Mapping } from '../mapping/mapping';
import { getAt } from '../mapping/paths';
import type { EntryValues } from '../mapping/values';
import { bookOffNotices, nearestPosition, rowsNotice } from './doubts';
import { UUID_IDS } from './ids';
import { bookField, entryField, hasAny, plainBook, someRow, type Layout } from './layout';
import { entryDialect, implied } from './shared-fields';

const USUAL_ORDER = 100;

/** A higher priority comes earlier in the prompt, and a higher order later. */
const priorityAsOrder: Codec<number> = {
  ...number,
  read(json) {
    const priority = number.read(json);
    return priority === undefined ? undefined : USUAL_ORDER - priority;
  },
  write: (order) => Math.round(USUAL_ORDER - order),
};

/** The top of the chat is just before the first message of the user's, which is nearest to after the examples. */
const POSITION = worded<Position>({
  before_char: ['before_system_prompt'],
  after_char: ['after_system_prompt'],
  depth: ['at_depth', 'bottom_of_chat'],
  after_examples: ['top_of_chat'],
  before_examples: ['after_system_prompt'],
  note_top: ['at_depth'],
  note_bottom: ['at_depth'],
  outlet: ['after_system_prompt'],
});

const isAt = (row: JsonObject, word: string): boolean =>
  text.read(row.position ?? '')?.toLowerCase() === word;

function layoutOf(id: string, app: string, spell: (word: string) => string): Omit<Layout, 'matches'> {
  const position = entryField('position', 'position', {
    ...POSITION,
    write: (value) => spell(POSITION.write(value) as string),
  });
  const depth = entryField('depth', 'injectDepth', number);
  const placement: Mapping<EntryValues> = {
    fields: ['position', 'depth'],
    paths: [...position.paths, ...depth.paths],
    reader: 'app',
    read(row, into, onUntidy) {
      for (const part of [position, depth]) part.read(row, into, onUntidy);
      into.position ??= 'after_char';
      if (isAt(row, 'bottom_of_chat') || (into.depth ?? 1) < 1) into.depth = 1;
    },
    write(row, values, options) {
      for (const part of [position, depth]) part.write(row, values, options);
    },
  };
  const role: Codec<PromptRole> = {
    read: (json) => (text.read(json)?.toLowerCase() === 'assistant' ? 'assistant' : 'user'),
    fits: text.fits,
    write: (value) => spell(value === 'assistant' ? value : 'user'),
  };
  return {
    id,
    format: 'rikkahub',
    app,
    bookPath: ['data'],
    rowsMember: 'entries',
    book: {
      ...plainBook('rikkahub', { name: '', description: '', enabled: true, entries: [] }),
      mappings: [bookField('name', 'name', text), bookField('description', 'description', text)],
      bookkeeping: [['id']],
    },
    ids: UUID_IDS,
    entry: entryDialect({
      family: id,
      mappings: [
        entryField('fileId', 'id', identifier),
        entryField('title', 'name', text),
        entryField('content', 'content', text),
        entryField('enabled', 'enabled', flag),
        entryField('constant', 'constantActive', flag),
        entryField('keys', 'keywords', list),
        entryField('useRegex', 'useRegex', flag),
        entryField('caseSensitive', 'caseSensitive', flag),
        entryField('scanDepth', 'scanDepth', number),
        entryField('order', 'priority', priorityAsOrder),
        entryField('role', 'role', role, { missing: 'user' }),
        placement,
        implied('matchWholeWords', () => false),
        implied('excludeRecursion', () => true),
      ],
      blank: {
        id: '',
        name: '',
        enabled: true,
        priority: 0,
        position: spell('before_system_prompt'),
        content: '',
        injectDepth: 4,
        role: spell('user'),
        keywords: [],
        useRegex: false,
        caseSensitive: false,
        scanDepth: 4,
        constantActive: false,
      },
      conversions: USUAL_CONVERSIONS,
      cautions: [decoratorsAsText],
    }),
    warnings: (entries, book) => [
      ...bookOffNotices(app, book.enabled === false),
      ...rowsNotice(entries, nearestPosition('top_of_chat'), (row) => isAt(row, 'top_of_chat')),
    ],
  };
}

/** Other apps call their files "lorebook" too, and have a card's rows in them. */
function isLorebook(file: Json): boolean {
  return (
    getAt(file, ['type']) === 'lorebook' &&
    hasAny(getAt(file, ['data']), 'entries') &&
    !someRow(
      getAt(file, ['data', 'entries']),
      (row) => hasAny(row, 'keys', 'key') && !hasAny(row, 'keywords'),
    )
  );
}

export const rikkaHubLorebook: Layout = {
  ...layoutOf('rikkahub', 'RikkaHub', (word) => word),
  matches: isLorebook,
};

/** The same file, with its positions and roles in capitals. */
export const kelivoLorebook: Layout = {
  ...layoutOf('kelivo', 'Kelivo', (word) => word.toUpperCase()),
  matches: (file) =>
    isLorebook(file) &&
    someRow(
      getAt(file, ['data', 'entries']),
      ({ position }) => typeof position === 'string' && /^[A-Z_]+$/.test(position),
    ),
};
