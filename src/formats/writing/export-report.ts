import type { BookContents } from '../../model/book';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import type { Id } from '../../model/ids';
import { keyMismatch } from '../../model/syntax/pattern-dialects';
import { counted, listed, quoted, someOf } from '../../model/wording';
import { inEnglish } from '../../model/words/language';
import type { Layout } from '../adapters/layout';
import { layoutOf } from '../adapters/layouts';
import { decoratorsFormat } from '../conversions/from-decorators';
import type { Notice } from '../draft';
import { matters } from '../field-relevance';
import { keyNotice, MISMATCH_HEADLINE } from '../reading/import-warnings';
import { leftoverNames } from '../mapping/leftovers';
import type { Mapping, Reader } from '../mapping/mapping';
import { BOOK_VALUES, ENTRY_VALUES, isBlank, sameMeaning, type BookValues } from '../mapping/values';
import { fileNotice, addEntryId, type NoticeKind } from '../notices';
import type { WrittenBook } from './write-book';
import type { WrittenEntry } from './write-entry';

const BOOK_LABELS: Partial<Record<keyof BookValues, string>> = {
  description: 'description',
  scanDepth: 'scan depth',
  tokenBudget: 'token budget',
  recursiveScanning: 'recursive scanning',
  matchWholeWords: 'whole words',
  fuzzyMatching: 'fuzzy matching',
};

const NOTES_LEFT_OUT: NoticeKind = {
  code: 'notes-left-out',
  message: (entries) => `Your private notes stay behind: ${entries}`,
  detail: 'They are not in the file, and they stay in your library.',
};

function readersOf<V>(mappings: readonly Mapping<V>[]): Map<string, Reader> {
  return new Map(mappings.flatMap(({ fields, reader }) => fields.map((field) => [field, reader])));
}

/** For a format that sorts its rows by id, where that is not the order of the book. */
function reordered({ entries }: BookContents, { layout, rows, rowOrder }: WrittenBook): Notice[] {
  if (!rowOrder) return [];
  const entryIds = entries.filter(({ id }, place) => rows[place]?.id !== id).map(({ id }) => id);
  return [
    {
      code: 'rows-reordered',
      message: `The file has its entries in the order of their ids, not in the book’s: ${counted(entryIds.length, 'entry')}`,
      detail: `${layout.app} reads them so. To keep the book’s order, clear their ids or renumber them.`,
      entryIds,
    },
  ];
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

  private fate(carries: boolean): string {
    return carries && !this.clean
      ? 'Nothing is lost: the file keeps a record, which Lorebench reads back.'
      : 'The file does not hold it. It stays in your library.';
  }

  private entryNotices(): Notice[] {
    const { app, entry } = this.layout;
    const detail = this.fate(!entry.carriesNothing);
    const label = (field: EntryField): string => quoted(inEnglish(ENTRY_FIELDS[field].label));
    const perField = (
      code: string,
      found: Map<EntryField, Id[]>,
      words: (label: string) => string,
    ): Notice[] =>
      Array.from(found, ([field, entryIds]) => ({
        code,
        field,
        message: `${words(label(field))}: ${counted(entryIds.length, 'entry')}`,
        detail,
        entryIds,
      }));
    const unknown: Notice = {
      code: 'unknown-fields',
      message: `${app} has no place for ${someOf([...this.unknown.keys()])}`,
      detail,
      entryIds: [...new Set([...this.unknown.values()].flat())],
    };
    return [
      ...perField('field-ignored', this.ignored, (name) => `${app} ignores ${name}`),
      ...perField('field-altered', this.altered, (name) => `${app} cannot hold ${name} exactly`),
      ...Array.from(this.remarks, ([kind, entryIds]) => ({
        code: kind.code,
        message: kind.message(counted(entryIds.length, 'entry')),
        detail: kind.detail,
        entryIds,
      })),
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
        fileNotice('settings-ignored', `${layout.app} ignores the book’s ${listed(unread)}`, detail),
      );
    for (const caution of home === layout ? [] : (layout.book.cautions ?? [])) {
      if (caution.applies(wanted, { record: shell.record }))
        notices.push(fileNotice(caution.code, caution.message(''), caution.detail));
    }
    if (shell.leftBehind) {
      notices.push(
        fileNotice(
          'unknown-fields',
          `${layout.app} has no place for the book’s ${someOf(leftoverNames(shell.leftBehind))}`,
          detail,
        ),
      );
    }

    const hasFlatFolders = layout.folders?.listedIn !== undefined || this.readers.has('folderPath');
    if (folders.length > 0 && !layout.folders && !hasFlatFolders) {
      notices.push(
        fileNotice(
          'folders-ignored',
          `${layout.app} has no folders`,
          this.fate(!layout.entry.carriesNothing),
        ),
      );
    } else if (hasFlatFolders && folders.some(({ parentId }) => parentId !== undefined)) {
      notices.push(
        fileNotice('folders-flat', `${layout.app} has no folders inside folders`, this.fate(true)),
      );
    }
    if (layout.book.carriesNothing && !layout.entry.carriesNothing && !layout.folders && !foldersImplied) {
      notices.push(
        fileNotice(
          'folders-partly',
          'Empty folders are left out, and folders with one name are joined',
          detail,
        ),
      );
    }
    if (folders.length > 0 && layout.folders?.isBorrowed && home?.entry.family !== layout.entry.family) {
      notices.push(
        fileNotice(
          'folders-as-rows',
          'Folders are written as RisuAI writes them',
          'Other apps list each as an empty entry, which adds nothing to the prompt.',
        ),
      );
    }
    if (shell.record.originalData) {
      notices.push(
        fileNotice(
          'stale-copy',
          'The file has an old copy of the book, as originalData',
          'It may hold text that you have deleted. A clean copy leaves it out.',
        ),
      );
    }
    if (home?.alsoHolds && home !== layout)
      notices.push(fileNotice('rest-left-out', `Only the lore is exported, without ${home.alsoHolds}`));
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
