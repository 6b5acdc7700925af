import type { SqlJsStatic } from 'sql.js';
import type { BookContents } from '../../model/book';
import type { Id, NewId } from '../../model/ids';
import type { Json, JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { Binding } from '../../model/scopes';
import { inQuotes, m } from '../../model/words/message';
import { readSqlite, type SqliteContents } from '../containers/sqlite';
import { emptyDraft, type Draft, type Notice, type ReadContext } from '../draft';
import { fileNotice } from '../notices';
import { readJson } from '../reading/read-json';
import { danglingId } from '../stored-rows';
import { exportedBook } from './rows';

const NEWEST_LAYOUT = 12;
const TABLES = ['worlds', 'lorebooks', 'lorebook_bindings', 'lorebook_entries'];

const columnText = (value: Json | undefined): string =>
  typeof value === 'object' ? '' : String(value ?? '');
const primaryBookOf = (worldId: Json | undefined): string => `world:${columnText(worldId)}`;
/** Two servers may use one id, so the time of creation is part of a record's identity. */
const originOf = (kind: string, { id, created_at }: JsonObject): string =>
  `diceframe ${JSON.stringify([kind, id, created_at])}`;

function refuseUnknownLayout({ version, tables }: SqliteContents): void {
  const columns = tables.get('lorebook_entries')?.columns ?? [];
  if (columns.length === 0 && !tables.has('lorebooks')) {
    throw new Refusal(m('This SQLite database has no lorebook in it. DiceFrame’s is called lorebook.db.'));
  }
  const missing = ['id', 'keywords', 'content'].filter((name) => !columns.includes(name));
  if (version <= NEWEST_LAYOUT && missing.length === 0) return;
  throw new Refusal(
    version > NEWEST_LAYOUT
      ? m(
          'This DiceFrame database is newer (layout v{version}) than Lorebench knows (v{newest}). Export its books from DiceFrame as JSON instead.',
          { version, newest: NEWEST_LAYOUT },
        )
      : m(
          'This DiceFrame database has a layout that Lorebench does not know, perhaps a newer one: its entries lack {columns}. Export its books from DiceFrame as JSON instead.',
          { columns: missing.map(inQuotes) },
        ),
  );
}

interface StoredBook {
  row: JsonObject;
  entries: JsonObject[];
  /** The world whose primary book it is. */
  world?: JsonObject;
}

/** Before layout 5 there are no books, so each world gets one. Entries that nothing owns get one too. */
function storedBooks(rowsOf: (table: string) => JsonObject[]): Map<string, StoredBook> {
  const books = new Map<string, StoredBook>(
    rowsOf('lorebooks').map((row) => [columnText(row.id), { row, entries: [] }]),
  );
  for (const world of rowsOf('worlds')) {
    const id = primaryBookOf(world.id);
    books.set(id, {
      row: books.get(id)?.row ?? { id, name: world.name, description: world.description },
      entries: [],
      world,
    });
  }
  for (const entry of rowsOf('lorebook_entries')) {
    const id = columnText(entry.book_id) || primaryBookOf(entry.world_id);
    const name = `Stray entries of ${columnText(entry.book_id) || columnText(entry.world_id) || 'no book'}`;
    const book = books.get(id) ?? { row: { id, name, stray: true }, entries: [] };
    books.set(id, book);
    book.entries.push(entry);
  }
  return books;
}

/** The preview lists the notices of all books together, so each names its own. */
function named(notices: readonly Notice[], { book }: BookContents): Notice[] {
  return notices.map((notice) => ({
    ...notice,
    message: m('In “{book}”: {notice}', { book: book.name, notice: notice.message }),
  }));
}

/** Adds the bindings. A player or a game is known only by its id, so it arrives as a character or a chat of that name. */
function addBindings(
  draft: Draft,
  rows: readonly JsonObject[],
  ids: ReadonlyMap<string, Id>,
  offBooks: ReadonlySet<Id>,
  newId: NewId,
): void {
  const standIns = new Map<string, Id>();
  function targetOf(kind: string, name: string): Pick<Binding, 'scope' | 'targetId'> | undefined {
    if (kind === 'global') return { scope: 'global' };
    if (kind === 'world') {
      const world = draft.worlds.find(({ primaryBookId }) => primaryBookId === ids.get(primaryBookOf(name)));
      return world && { scope: 'world', targetId: world.id };
    }
    if (kind !== 'character' && kind !== 'game') return undefined;
    const origin = originOf(kind, { id: name });
    if (!standIns.has(origin)) {
      const id = newId();
      standIns.set(origin, id);
      if (kind === 'character') draft.characters.push({ id, name, origin });
      else draft.chats.push({ chat: { id, name: `Game ${name}`, origin, app: 'diceframe' }, messages: [] });
    }
    return { scope: kind === 'game' ? 'chat' : 'character', targetId: standIns.get(origin) };
  }

  const primaries = draft.worlds.map(({ id, primaryBookId }): Binding => ({
    id: newId(),
    bookId: primaryBookId,
    scope: 'world',
    targetId: id,
    enabled: !offBooks.has(primaryBookId),
  }));
  const bindings = new Map(primaries.map((binding) => [`${binding.bookId} ${binding.targetId}`, binding]));
  const read = new Set<string>();
  let dangling = 0;
  for (const row of rows) {
    const bookId = ids.get(columnText(row.book_id));
    const target = bookId && targetOf(columnText(row.scope_kind), columnText(row.scope_id));
    if (!target) {
      dangling++;
      continue;
    }
    const key = `${bookId} ${target.targetId}`;
    // Rows that differ only in their role are one binding, which is on if any of them is.
    const enabled =
      (row.enabled !== 0 && !offBooks.has(bookId)) || (read.has(key) && bindings.get(key)?.enabled === true);
    bindings.set(key, { id: newId(), bookId, ...target, enabled });
    read.add(key);
  }
  draft.bindings = [...bindings.values()];
  if (dangling > 0) {
    const detail = m('The book or world that they name is not in the database. No entry is affected.');
    draft.warnings.push(
      fileNotice(
        'broken-binding',
        m('{count, plural, one {# binding} other {# bindings}} left out', { count: dangling }),
        detail,
      ),
    );
  }
}

/** Entry ids are unique in the whole database, and a link may lead to another book. */
function linkAcrossBooks({ books }: Draft): void {
  const entries = books.flatMap((contents) => contents.entries);
  const ids = new Map(entries.map(({ fileId, id }) => [danglingId(String(fileId)), id]));
  for (const entry of entries) entry.links &&= entry.links.map((link) => ids.get(link) ?? link);
}

/** Reads DiceFrame's `lorebook.db`, of any layout up to the newest, by the columns that it has. */
export function readDatabase(
  sql: SqlJsStatic,
  file: { name: string; bytes: Uint8Array },
  { newId, onProgress }: ReadContext,
): Draft {
  const contents = readSqlite(sql, file.bytes, TABLES);
  refuseUnknownLayout(contents);
  const rowsOf = (table: string): JsonObject[] => contents.tables.get(table)?.rows ?? [];
  const stored = storedBooks(rowsOf);
  const draft = emptyDraft(file.name, 'diceframe', 'sqlite');
  const ids = new Map<string, Id>();
  const offBooks = new Set<Id>();

  for (const [storedId, { row, entries, world }] of stored) {
    const part = readJson(exportedBook(row, entries, world !== undefined), file.name, { newId });
    const [read] = part.books;
    if (!read) continue;
    const { book } = read;
    book.origin = world ? originOf('primary book', world) : originOf('book', row);
    ids.set(storedId, book.id);
    draft.books.push(read);
    draft.warnings.push(...named(part.warnings, read));
    if (world) {
      const description = columnText(world.description) || undefined;
      draft.worlds.push({
        id: newId(),
        name: columnText(world.name),
        description,
        primaryBookId: book.id,
        origin: originOf('world', world),
      });
    }
    if (row.enabled === 0) {
      offBooks.add(book.id);
      draft.notes.push(
        fileNotice(
          'book-off',
          m('“{book}” is switched off in DiceFrame', { book: book.name }),
          m('Its bindings arrive switched off.'),
        ),
      );
    }
    if (row.stray) {
      const message = m(
        '{count, plural, one {# entry} other {# entries}} belonged to a book or world that is gone',
        { count: entries.length },
      );
      draft.warnings.push({
        code: 'repaired',
        message,
        detail: m('They are in “{book}”.', { book: book.name }),
        entryIds: read.entries.map(({ id }) => id),
      });
    }
    onProgress?.(ids.size / stored.size);
  }
  if (stored.size === 0)
    throw new Refusal(
      m(
        'This DiceFrame database has no worlds or books yet. If the server is running, stop it and copy the file again.',
      ),
    );
  linkAcrossBooks(draft);
  addBindings(draft, rowsOf('lorebook_bindings'), ids, offBooks, newId);
  draft.notes.unshift(
    fileNotice(
      'unsaved-rows',
      m('Stop DiceFrame before you copy this file'),
      m('While it runs, the newest changes are only in lorebook.db-wal, and would be missing here.'),
    ),
  );
  return draft;
}
