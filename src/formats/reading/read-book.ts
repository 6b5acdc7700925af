import type { Book, BookContents } from '../../model/book';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { FileSource } from '../../model/source';
import { firstFew, m, type Message, type Words } from '../../model/words/message';
import { hasFolderRows, isFolderRow, rowsOf, type Layout } from '../adapters/layout';
import { bookChecksums } from '../book-checksums';
import type { Notice, ReadContext } from '../draft';
import { refuseIfTooMany } from '../limits';
import { leftoverNames, leftoversOf } from '../mapping/leftovers';
import { objectAt, withAt, type Path } from '../mapping/paths';
import { readRecord } from '../mapping/read-record';
import { setOnly } from '../mapping/values';
import { fileNotice, addEntryId } from '../notices';
import { FolderReader, type Whereabouts } from './read-folders';
import { danglingId, sourceIn, withoutText } from '../stored-rows';

/** What is known about a file before its book is read. */
export type FileFacts = Pick<FileSource, 'container' | 'fileName' | 'digest' | 'blobId'>;

export interface BookReading {
  contents: BookContents;
  rowIds: Id[];
  warnings: Notice[];
  notes: Notice[];
}

interface Row {
  key?: string;
  record: JsonObject;
}

const PROGRESS_STEP = 2000;
/** What other formats, and files that a chatbot wrote, call an entry's text. */
const CONTENT_NAMES = /^(contents?|text|entry|value|body|lore|description)$/i;

function listRows(layout: Layout, holder: Json | undefined, warnings: Notice[]): Row[] {
  if (holder === undefined || holder === null) return [];
  if (typeof holder !== 'object') {
    throw new Refusal(
      m(
        '“{field}” should be the list of the lorebook’s entries, but is only {kind, select, string {a text} number {a number} other {true or false}}.',
        { field: layout.rowsMember, kind: typeof holder },
      ),
    );
  }
  const values = rowsOf(holder);
  const keys = Array.isArray(holder) ? [] : Object.keys(holder);
  const rows: Row[] = [];
  values.forEach((record, place) => {
    if (isJsonObject(record)) rows.push({ key: keys[place], record });
    else if (record !== null)
      throw new Refusal(
        m('Item {position, number} of the entries is not an entry: it has no fields.', {
          position: place + 1,
        }),
      );
  });
  if (rows.length < values.length) {
    warnings.push(
      fileNotice(
        'repaired',
        m('The entries had {count, plural, one {# gap} other {# gaps}} (null), now closed', {
          count: values.length - rows.length,
        }),
      ),
    );
  }
  if (rows.length > 0 && Array.isArray(holder) !== Array.isArray(layout.book.blank[layout.rowsMember])) {
    const message = Array.isArray(holder)
      ? m('The entries are in a list, not in an object')
      : m('The entries are in an object, not in a list');
    warnings.push(fileNotice('repaired', message, m('They were read all the same.')));
  }
  return rows;
}

/** A row's place in the author's order, which rides along where the format sorts the rows by their names. */
function placesOf(rows: readonly Row[], order: readonly string[] = []): number[] {
  const places = new Map(order.map((key, place) => [key, place]));
  return rows.map(({ key = '' }, index) => places.get(key) ?? order.length + index);
}

/** Gathers the names of some members, and the entries that have them, into one notice. */
class MemberTally {
  private readonly names = new Set<string>();
  private readonly entryIds = new Set<Id>();

  add(name: string, entryId?: Id): void {
    this.names.add(name);
    if (entryId !== undefined) this.entryIds.add(entryId);
  }

  notice(code: string, headline: (fields: readonly Words[]) => Message, detail: Message): Notice[] {
    const message = headline(firstFew([...this.names]));
    return this.names.size > 0 ? [{ code, message, detail, entryIds: [...this.entryIds] }] : [];
  }
}

function repeatedIdWarnings(holders: ReadonlyMap<string, Id[]>): Notice[] {
  const repeated = [...holders].filter(([, ids]) => ids.length > 1);
  if (repeated.length === 0) return [];
  const entryIds = repeated.flatMap(([, ids]) => ids);
  return [
    {
      code: 'duplicate-id',
      message: m('{count, number} entries share {idCount, plural, one {the id} other {the ids}} {ids}', {
        count: entryIds.length,
        idCount: repeated.length,
        ids: firstFew(repeated.map(([id]) => id)),
      }),
      detail: m(
        'All are kept. Some apps keep only the last, so an export to another format gives each its own.',
      ),
      entryIds,
    },
  ];
}

/** Reads the book of a file whose layout is known. `standInName` is for a book that has no name. */
export function readBook(
  layout: Layout,
  json: Json,
  facts: FileFacts,
  standInName: string,
  { newId, onProgress }: ReadContext,
): BookReading {
  const file = layout.unpack?.(json) ?? objectAt(json, []) ?? {};
  const bookRecord = objectAt(file, layout.bookPath) ?? {};
  const holder = bookRecord[layout.rowsMember];
  const warnings: Notice[] = [];
  const rows = listRows(layout, holder, warnings);

  refuseIfTooMany(
    'entries',
    rows.filter(({ record }) => !(hasFolderRows(layout) && isFolderRow(record))).length,
  );

  const [repaired, kept, unread] = [new MemberTally(), new MemberTally(), new MemberTally()];
  let entryId: Id | undefined;
  const onUntidy = (_: unknown, path: Path, isRepair: boolean): void => {
    if (isRepair) repaired.add(path.join('.'), entryId);
  };
  const {
    folders: carriedFolders,
    rowOrder,
    name,
    ...settings
  } = readRecord(layout.book, bookRecord, onUntidy).values;
  const bookId = newId();
  const folderReader = new FolderReader(layout, bookId, newId);
  const listedFolders = layout.folders ? bookRecord[layout.folders.listedIn ?? ''] : carriedFolders;
  for (const record of rowsOf(listedFolders)) if (isJsonObject(record)) folderReader.read(record);

  const entries: Entry[] = [];
  const members = new Map<Entry, Whereabouts>();
  const byFileId = new Map<string, Id>();
  const idHolders = new Map<string, Id[]>();
  const places = placesOf(rows, rowOrder);
  const rowIds = rows.map(({ key, record }, index) => {
    if (index % PROGRESS_STEP === 0) onProgress?.(index / rows.length);
    const place = places[index] ?? index;
    if (hasFolderRows(layout) && isFolderRow(record)) return folderReader.read(record, place).id;

    const id = (entryId = newId());
    const { values, written, sent } = readRecord(layout.entry, record, onUntidy);
    const { folderRef, folderPath, folderOff, content = '' } = values;
    const source = sourceIn(layout, withoutText(layout, record, content));
    const own = { id, bookId, place, source, title: '', content, enabled: true, keys: [], secondaryKeys: [] };
    const entry: Entry = setOnly(own, {
      ...values,
      folderRef: undefined,
      folderPath: undefined,
      folderOff: undefined,
    });
    entries.push(entry);
    if (folderRef || folderPath) members.set(entry, { folderRef, folderPath, folderOff });
    if (key !== undefined && key !== String(written.fileId)) source.key = key;
    const fileId = String(sent.fileId ?? '');
    if (byFileId.has(fileId)) source.repeatsId = true;
    else if (fileId) byFileId.set(fileId, id);
    const idInApp = fileId || (layout.ids?.placeStandsIn && String(index));
    // RisuAI's child row has its parent's id on purpose.
    if (idInApp && entry.mode !== 'child') addEntryId(idHolders, idInApp, id);
    for (const member of leftoverNames(leftoversOf(layout.entry, record) ?? {})) {
      kept.add(member, id);
      if (!content && CONTENT_NAMES.test(member) && record[member]) unread.add(member, id);
    }
    return id;
  });
  for (const entry of entries) {
    if (entry.links) entry.links = entry.links.map((ref) => byFileId.get(ref) ?? danglingId(ref));
  }

  let shell = file;
  for (const member of [layout.rowsMember, layout.folders?.listedIn]) {
    const list = member === undefined ? undefined : bookRecord[member];
    if (member && list) shell = withAt(shell, [...layout.bookPath, member], Array.isArray(list) ? [] : {});
  }
  const source: FileSource = { ...sourceIn(layout, shell), ...facts, ...(!name && { standInName }) };
  const book: Book = setOnly({ id: bookId, revision: 0, name: name || standInName, source }, settings);
  const folders = folderReader.finish(layout.folderNames?.listedIn(bookRecord) ?? [], members);
  if (rowOrder) entries.sort((a, b) => a.place - b.place);
  source.checksums = bookChecksums({ book, folders, entries });
  return {
    contents: { book, folders, entries },
    rowIds,
    warnings: [
      ...warnings,
      ...repaired.notice(
        'repaired',
        (fields) => m('Some values are of the wrong kind: {fields}', { fields }),
        m('Each was read as it was meant, or as unset if that is unclear.'),
      ),
      ...unread.notice(
        'content-elsewhere',
        (fields) =>
          m('Some entries are empty, and have text under a name that this format does not read: {fields}', {
            fields,
          }),
        m('That text is kept. Rename it in the file to make it the content.'),
      ),
      ...repeatedIdWarnings(idHolders),
    ],
    notes: kept.notice(
      'kept-fields',
      (fields) => m('Fields that Lorebench does not edit are kept: {fields}', { fields }),
      m('They go back into the file unchanged.'),
    ),
  };
}
