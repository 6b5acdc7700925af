import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { m } from '../../model/words/message';
import { flag, numberOrZero, text } from '../mapping/codecs';
import type { Dialect } from '../mapping/dialect';
import { getAt, isEmptyObject, objectAt, pathOf, withAt } from '../mapping/paths';
import { BOOK_VALUES, type BookValues } from '../mapping/values';
import { writeRecord } from '../mapping/write-record';
import { readOwnFields } from '../mapping/read-record';
import { BACKUP_ROW, DATABASE_ENTRY, EXPORTED_ENTRY } from './diceframe-entry';
import { bareList, bookField, hasAny, plainBook, rowsOf, someRow, type IdRule, type Layout } from './layout';

/** A missing id, or 0, stands for the row's place and may collide. */
const TEXT_IDS: IdRule = {
  accept: (id) => (id === '' || id === 0 ? undefined : String(id)),
  make: (next) => `entry_${next}`,
};

/** While a download is unpacked, its book holds its twin from the backup under the same name as the rows do. */
const inBackup = (column: string): { mirrors: string[] } => ({ mirrors: [`${BACKUP_ROW}.${column}`] });

const BOOK: Dialect<BookValues> = {
  family: 'diceframe',
  fields: BOOK_VALUES,
  mappings: [
    bookField('name', 'name', text, inBackup('name')),
    bookField('description', 'description', text, inBackup('description')),
    bookField('scanDepth', 'scan_depth', numberOrZero, { ...inBackup('scan_depth'), reader: 'nobody' }),
    bookField('tokenBudget', 'token_budget', numberOrZero, inBackup('token_budget')),
    bookField('recursiveScanning', 'recursive_scanning', flag, inBackup('recursive_scanning')),
    bookField('fuzzyMatching', 'fuzzy_enabled', flag, inBackup('settings.fuzzy_enabled')),
  ],
  blank: {
    name: '',
    description: '',
    recursive_scanning: false,
    // Tells a book of ours that has no entries yet from a plain `lorebook_v3`.
    extensions: { diceframe: {} },
    entries: [],
  },
  // A null in any of these makes DiceFrame's import fail, so it is replaced or left out.
  required: ['scan_depth', 'token_budget', 'recursive_scanning'],
  keepsExtensions: true,
  bookkeeping: [[BACKUP_ROW], ['preserved_extensions']],
  cardMembers(book) {
    const { lorebench: _, ...extensions } = objectAt(book, ['preserved_extensions', 'extensions']) ?? {};
    return {
      ...objectAt(book, ['preserved_extensions', 'raw']),
      ...(!isEmptyObject(extensions) && { extensions }),
    };
  },
};

const isExportedRow = (row: JsonObject): boolean =>
  hasAny(row, 'selective_logic') && hasAny(row, 'non_recursable', 'vector_activation');

/** The flat `lorebook_v3` of the spec, with DiceFrame's fields: what its import takes. */
export const diceFrameImport: Layout = {
  id: 'diceframe',
  format: 'diceframe',
  app: 'DiceFrame',
  patternDialect: 'python',
  facts: ({ entries }, isOwn) => ({
    hasOrderZero: entries.some((entry) => entry.order === 0 && !isOwn(entry)),
  }),
  matches(file) {
    const book = getAt(file, ['spec']) === 'lorebook_v3' ? objectAt(file, ['data']) : undefined;
    if (book?.entries === undefined) return false;
    const isMarked = rowsOf(book.entries).length === 0 && hasAny(book.extensions, 'diceframe');
    return isMarked || hasAny(book, 'fuzzy_enabled') || someRow(book.entries, isExportedRow);
  },
  envelope: { spec: 'lorebook_v3' },
  bookPath: ['data'],
  rowsMember: 'entries',
  book: BOOK,
  entry: EXPORTED_ENTRY,
  ids: TEXT_IDS,
};

const STORED_BOOK = pathOf('data.lorebook');

/** Its own export, one level deeper than the spec. */
export const diceFrameStored: Layout = {
  ...diceFrameImport,
  id: 'diceframe-stored',
  matches: (file) => getAt(file, ['spec']) === 'lorebook_v3' && objectAt(file, STORED_BOOK) !== undefined,
  bookPath: STORED_BOOK,
};

const BACKUP_BOOK = pathOf('native_backup.data.book');
const BACKUP_ROWS = pathOf('native_backup.data.entries');

/** Gives the book and each row its twin from the backup, so that an edit reaches both. */
function attachBackup(json: Json): JsonObject {
  const file = isJsonObject(json) ? json : {};
  const book = objectAt(file, STORED_BOOK) ?? {};
  const twins = rowsOf(getAt(file, BACKUP_ROWS));
  const places = new Map(twins.map((twin, place) => [getAt(twin, ['id']), place]));
  const attached = new Set<number>();
  const entries = rowsOf(book.entries).map((row) => {
    const place = places.get(getAt(row, ['id']));
    if (!isJsonObject(row) || place === undefined || attached.has(place)) return row ?? null;
    attached.add(place);
    return { ...row, [BACKUP_ROW]: twins[place] };
  });
  const paired = withAt(file, STORED_BOOK, { ...book, entries, [BACKUP_ROW]: getAt(file, BACKUP_BOOK) });
  // The id of a twin keeps its place in the backup.
  return withAt(
    paired,
    BACKUP_ROWS,
    twins.map((twin, place) => (attached.has(place) ? getAt(twin, ['id']) : twin) ?? null),
  );
}

function newTwin(row: JsonObject, bookId: Json | undefined): JsonObject {
  const { record } = writeRecord(DATABASE_ENTRY, readOwnFields(EXPORTED_ENTRY, row), { clean: true });
  return { ...record, book_id: bookId ?? null };
}

function detachBackup(file: JsonObject): JsonObject {
  const { [BACKUP_ROW]: bookTwin, ...book } = objectAt(file, STORED_BOOK) ?? {};
  const twins = new Map<Json | undefined, Json>();
  const entries = rowsOf(book.entries)
    .filter(isJsonObject)
    .map(({ [BACKUP_ROW]: twin, ...row }) => {
      twins.set(row.id, twin ?? newTwin(row, getAt(bookTwin, ['id'])));
      return row;
    });
  const inOrder = rowsOf(getAt(file, BACKUP_ROWS)).flatMap((idOrTwin) => {
    const twin = isJsonObject(idOrTwin) ? idOrTwin : twins.get(idOrTwin);
    twins.delete(idOrTwin);
    return twin === undefined ? [] : [twin];
  });
  const withBook = withAt(withAt(file, STORED_BOOK, { ...book, entries }), BACKUP_BOOK, bookTwin);
  return withAt(withBook, BACKUP_ROWS, inOrder.concat([...twins.values()]));
}

/** The editor's download, which says everything again as database rows. */
export const diceFrameDownload: Layout = {
  ...diceFrameStored,
  id: 'diceframe-download',
  matches: (file) =>
    Array.isArray(getAt(file, [...STORED_BOOK, 'entries'])) && Array.isArray(getAt(file, BACKUP_ROWS)),
  // Rows with twins must not go into any other file as they are.
  book: { ...BOOK, family: 'diceframe-download' },
  entry: { ...EXPORTED_ENTRY, family: 'diceframe-download' },
  alsoHolds: m('DiceFrame’s backup of the bindings and the database rows'),
  unpack: attachBackup,
  pack: detachBackup,
};

/** Keywords and content alone are anybody's list. The sparsest rows of DiceFrame's also have a name and a type. */
const isDatabaseRow = (row: JsonObject): boolean =>
  hasAny(row, 'keywords') &&
  !hasAny(row, 'entry') &&
  (hasAny(
    row,
    'tier',
    'is_constant',
    'world_id',
    'unreliable',
    'sync_on_enter',
    'triggers_recursive',
    'visible_to',
    'connected_to',
    'match_mode',
    'group_weight',
  ) ||
    (hasAny(row, 'name') && hasAny(row, 'type') && hasAny(row, 'content')));
/** The old editor's export. */
export const diceFrameRows: Layout = {
  ...diceFrameImport,
  id: 'diceframe-rows',
  envelope: undefined,
  entry: DATABASE_ENTRY,
  ...bareList(isDatabaseRow),
};

export const diceFrameLegacyBook: Layout = {
  ...diceFrameImport,
  id: 'diceframe-legacy',
  matches: (file) =>
    someRow(
      getAt(file, ['entries']),
      (row) => isDatabaseRow(row) || hasAny(row, 'tier', 'is_constant', 'visible_to'),
    ),
  envelope: undefined,
  bookPath: [],
  entry: DATABASE_ENTRY,
};

/** `native_backup`, saved alone. */
export const diceFrameBackup: Layout = {
  ...diceFrameLegacyBook,
  id: 'diceframe-backup',
  matches: (file) => getAt(file, ['spec']) === 'diceframe_lorebook_native',
  bookPath: ['data'],
  book: {
    ...plainBook('diceframe-backup', { entries: [] }),
    mappings: [
      bookField('name', 'book.name', text),
      bookField('description', 'book.description', text),
      bookField('tokenBudget', 'book.token_budget', numberOrZero),
      bookField('recursiveScanning', 'book.recursive_scanning', flag),
    ],
  },
  alsoHolds: m('DiceFrame’s bindings'),
};

export const diceFrameTemplate: Layout = {
  ...diceFrameLegacyBook,
  id: 'diceframe-template',
  makesWorld: true,
  matches: (file) =>
    hasAny(file, 'starter_lorebook') || (hasAny(file, 'world_id') && hasAny(file, 'world_setting')),
  rowsMember: 'starter_lorebook',
  book: {
    ...plainBook('diceframe-template', { starter_lorebook: [] }),
    mappings: [bookField('name', 'world_name', text), bookField('description', 'description', text)],
  },
  alsoHolds: m('the world’s setting, first scene and rules'),
};
