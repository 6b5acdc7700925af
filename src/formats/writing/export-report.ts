import type { BookContents } from '../../model/book';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import type { Id } from '../../model/ids';
import { keyMismatch } from '../../model/syntax/pattern-dialects';
import { firstFew, m, type Message, type Words } from '../../model/words/message';
import type { Layout } from '../adapters/layout';
import { layoutOf } from '../adapters/layouts';
import { decoratorsFormat } from '../conversions/from-decorators';
import type { Notice } from '../draft';
import { matters } from '../field-relevance';
import { keyNotice, MISMATCH_HEADLINE } from '../reading/import-warnings';
import { leftoverNames } from '../mapping/leftovers';
import type { Mapping, Reader } from '../mapping/mapping';
import { BOOK_VALUES, ENTRY_VALUES, isBlank, sameMeaning, type BookValues } from '../mapping/values';
import { addEntryId, entriesNotice, fileNotice, type NoticeKind } from '../notices';
import type { WrittenBook } from './write-book';
import type { WrittenEntry } from './write-entry';

const BOOK_LABELS: Partial<Record<keyof BookValues, Message>> = {
  description: m('description'),
  scanDepth: m('scan depth'),
  tokenBudget: m('token budget'),
  recursiveScanning: m('recursive scanning'),
  matchWholeWords: m('whole words'),
  fuzzyMatching: m('fuzzy matching'),
};

export const NOT_HELD = m('The file does not hold it. It stays in your library.');
export const CARRIED = m('Nothing is lost: the file keeps a record, which Lorebench reads back.');

export const NOTES_LEFT_OUT: NoticeKind = {
  code: 'notes-left-out',
  message: m('Your private notes stay behind'),
  detail: m('They are not in the file, and they stay in your library.'),
};

function readersOf<V>(mappings: readonly Mapping<V>[]): Map<string, Reader> {
  return new Map(mappings.flatMap(({ fields, reader }) => fields.map((field) => [field, reader])));
}

/** For a format that sorts its rows by id, where that is not the order of the book. */
function reordered({ entries }: BookContents, { layout, rows, rowOrder }: WrittenBook): Notice[] {
  if (!rowOrder) return [];
  const entryIds = entries.filter(({ id }, place) => rows[place]?.id !== id).map(({ id }) => id);
  const message = m('The file has its entries in the order of their ids, not in the book’s');
  const detail = m('{app} reads them so. To keep the book’s order, clear their ids or renumber them.', {
    app: layout.app,
  });
  return [entriesNotice({ code: 'rows-reordered', message, detail }, entryIds)];
}

/** Gathers, entry by entry, what the target will ignore or do differently. It all comes from the target's mappings. */
export class ExportReport {
  private readonly readers: Map<string, Reader>;
  private readonly ignored = new Map<EntryField, Id[]>();
  private readonly altered = new Map<EntryField, Id[]>();
  private readonly unknown = new Map<string, Id[]>();
  private readonly remarks = new Map<NoticeKind, Id[]>();

  constructor(
    private readonly layout: Layout,
    private readonly clean: boolean,
  ) {
    this.readers = readersOf(layout.entry.mappings);
  }

  add({ entry, wanted, sent, written, conversions, leftBehind, record }: WrittenEntry): void {
    const { id, source } = entry;
    if (entry.note && entry.note !== wanted.note) addEntryId(this.remarks, NOTES_LEFT_OUT, id);
    for (const field of ENTRY_FIELD_NAMES) {
      const value = sent[field];
      if (isBlank(value) || !matters(field, sent)) continue;
      const reader = this.readers.get(field) ?? 'nobody';
      if (reader === 'app') {
        const isAuthors = value === wanted[field];
        if (isAuthors && !sameMeaning(ENTRY_VALUES, field, value, written[field]))
          addEntryId(this.altered, field, id);
      } else if (
        !sameMeaning(ENTRY_VALUES, field, value, undefined) &&
        !conversions.some(({ covers }) => covers.includes(field))
      ) {
        addEntryId(this.ignored, field, id);
      }
    }
    for (const conversion of conversions) if (!conversion.quiet) addEntryId(this.remarks, conversion, id);
    const circumstances = {
      origin: source?.format,
      decoratorsFrom: decoratorsFormat(source),
      record,
      conversions: conversions.map(({ code }) => code),
    };
    for (const caution of this.layout.entry.cautions ?? []) {
      if (caution.applies(wanted, circumstances)) addEntryId(this.remarks, caution, id);
    }
    for (const name of leftBehind ? leftoverNames(leftBehind) : []) addEntryId(this.unknown, name, id);
  }

  private fate(carries: boolean): Message {
    return carries && !this.clean ? CARRIED : NOT_HELD;
  }

  private entryNotices(): Notice[] {
    const { app, entry } = this.layout;
    const detail = this.fate(!entry.carriesNothing);
    const perField = (
      code: string,
      found: Map<EntryField, Id[]>,
      says: (label: Words) => Message,
    ): Notice[] =>
      Array.from(found, ([field, entryIds]) => ({
        ...entriesNotice({ code, message: says(ENTRY_FIELDS[field].label), detail }, entryIds),
        field,
      }));
    const unknown: Notice = {
      code: 'unknown-fields',
      message: m('{app} has no place for {fields}', { app, fields: firstFew([...this.unknown.keys()]) }),
      detail,
      entryIds: [...new Set([...this.unknown.values()].flat())],
    };
    return [
      ...perField('field-ignored', this.ignored, (field) => m('{app} ignores “{field}”', { app, field })),
      ...perField('field-altered', this.altered, (field) =>
        m('{app} cannot hold “{field}” exactly', { app, field }),
      ),
      ...Array.from(this.remarks, ([kind, entryIds]) => entriesNotice(kind, entryIds)),
      ...(this.unknown.size > 0 ? [unknown] : []),
    ];
  }

  private bookNotices(
    { book, folders }: BookContents,
    { wanted, shell, foldersImplied }: WrittenBook,
  ): Notice[] {
    const { layout } = this;
    const home = layoutOf(book.source);
    const readers = readersOf(layout.book.mappings);
    const detail = this.fate(!layout.book.carriesNothing);
    const notices: Notice[] = [];
    const unread = BOOK_VALUES.names
      .filter(
        (field) =>
          !isBlank(wanted[field]) &&
          wanted[field] !== false &&
          (readers.get(field) !== 'app' || wanted[field] !== shell.written[field]),
      )
      .flatMap((field) => BOOK_LABELS[field] ?? []);
    if (unread.length > 0)
      notices.push(
        fileNotice(
          'settings-ignored',
          m('{app} ignores the book’s {settings}', { app: layout.app, settings: unread }),
          detail,
        ),
      );
    for (const caution of home === layout ? [] : (layout.book.cautions ?? [])) {
      if (caution.applies(wanted, { record: shell.record }))
        notices.push(fileNotice(caution.code, caution.message, caution.detail));
    }
    if (shell.leftBehind) {
      notices.push(
        fileNotice(
          'unknown-fields',
          m('{app} has no place for the book’s {fields}', {
            app: layout.app,
            fields: firstFew(leftoverNames(shell.leftBehind)),
          }),
          detail,
        ),
      );
    }

    const hasFlatFolders =
      !(layout.folders?.nests ?? !layout.folders?.listedIn) || this.readers.has('folderPath');
    if (folders.length > 0 && !layout.folders && !hasFlatFolders) {
      notices.push(
        fileNotice(
          'folders-ignored',
          m('{app} has no folders', { app: layout.app }),
          this.fate(!layout.entry.carriesNothing),
        ),
      );
    } else if (hasFlatFolders && folders.some(({ parentId }) => parentId !== undefined)) {
      notices.push(
        fileNotice(
          'folders-flat',
          m('{app} has no folders inside folders', { app: layout.app }),
          this.fate(!layout.entry.carriesNothing),
        ),
      );
    }
    if (layout.book.carriesNothing && !layout.entry.carriesNothing && !layout.folders && !foldersImplied) {
      notices.push(
        fileNotice(
          'folders-partly',
          m('Empty folders are left out, and folders with one name are joined'),
          detail,
        ),
      );
    }
    if (folders.length > 0 && layout.folders?.isBorrowed && home?.entry.family !== layout.entry.family) {
      notices.push(
        fileNotice(
          'folders-as-rows',
          m('Folders are written as RisuAI writes them'),
          m('Other apps list each as an empty entry, which adds nothing to the prompt.'),
        ),
      );
    }
    if (shell.record.originalData) {
      notices.push(
        fileNotice(
          'stale-copy',
          m('The file has an old copy of the book, as originalData'),
          m('It may hold text that you have deleted. A clean copy leaves it out.'),
        ),
      );
    }
    if (layout.isForOneApp) {
      notices.push(
        fileNotice(
          'for-one-app',
          m('Only {app} reads this file’s settings rightly', { app: layout.app }),
          m('For other apps, choose a format by its name.'),
        ),
      );
    }
    if (home?.alsoHolds && home !== layout)
      notices.push(
        fileNotice('rest-left-out', m('Only the lore is exported, without {rest}', { rest: home.alsoHolds })),
      );
    return notices;
  }

  finish(contents: BookContents, written: WrittenBook): Notice[] {
    const isPython = this.layout.patternDialect === 'python';
    const mismatches = keyNotice(contents.entries, 'regex-mismatch', MISMATCH_HEADLINE, (key, entry) =>
      (entry.patternDialect === 'python') === isPython ? undefined : keyMismatch(key, entry.useRegex),
    );
    return [
      ...this.entryNotices(),
      ...mismatches,
      ...reordered(contents, written),
      ...this.bookNotices(contents, written),
    ];
  }
}
