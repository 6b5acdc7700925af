// How each kind of record is merged, and which of its fields a file can speak of.
import type { DraftBook } from '../../formats/draft';
import { fileStem } from '../../formats/file-names';
import { cardGives, fileReach, spells, spellsSetting } from '../../formats/file-reach';
import type { Book } from '../../model/book';
import { CHARACTER_FIELDS, type CardFieldInfo } from '../../model/character-fields';
import { entryTitle, type Entry } from '../../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { folderOf, folderPathText, folderTree, type Folder } from '../../model/folder';
import { isPlainFormat } from '../../model/formats';
import type { Id } from '../../model/ids';
import { recordKind, shownValue } from '../../model/record-kinds';
import type { Character } from '../../model/scopes';
import type { Source } from '../../model/source';
import { m, series, type Words } from '../../model/words/message';
import { mapById } from './align';
import { valueIn, type FieldKind, type RecordRules, type Versions } from './fields';

/** These say where a row stands among the others, so each is one change for the whole book. */
export const ARRANGING_FIELDS = ['fileId', 'displayIndex'] as const;

const PROSE = ['title', 'content', 'note'];
const ENTRY_KINDS = ENTRY_FIELD_NAMES.filter((field) => !ARRANGING_FIELDS.some((name) => name === field)).map(
  (field): [string, FieldKind] => [
    field,
    PROSE.includes(field) ? 'text' : ENTRY_FIELDS[field].kind === 'list' ? 'set' : 'value',
  ],
);
const CARD_KINDS: Partial<Record<CardFieldInfo['kind'], FieldKind>> = {
  text: 'text',
  texts: 'texts',
  list: 'set',
};
const SETTINGS = [
  'name',
  'scanDepth',
  'tokenBudget',
  'recursiveScanning',
  'matchWholeWords',
  'fuzzyMatching',
];

function plainValue(record: object, field: string): Words {
  const value = valueIn(record, field) as string | number | boolean | undefined;
  if (value === undefined) return m('not set');
  return typeof value === 'boolean' ? (value ? m('Yes') : m('No')) : String(value);
}

export function isSameShape(a: Source | undefined, b: Source | undefined): boolean {
  return a?.format === b?.format && a?.layout === b?.layout;
}

export function cardRules(isWhole: boolean): RecordRules<Character> {
  return {
    table: 'characters',
    fields: Object.entries(CHARACTER_FIELDS).flatMap(([field, { kind }]) =>
      kind === 'picture' && !isWhole ? [] : [[field, CARD_KINDS[kind] ?? 'value'] as const],
    ),
    says: (field, { theirs }) => isWhole || cardGives(theirs, field),
    shown: (card, field) => shownValue('characters', card, field),
  };
}

export interface BookRules {
  books: RecordRules<Book>;
  folders: RecordRules<Folder>;
  entries: RecordRules<Entry>;
  /** Their file has folders at all. */
  hasFolders: boolean;
}

export function bookRules({ base, mine, theirs }: Versions<DraftBook>, isWhole: boolean): BookRules {
  const reach = fileReach(theirs);
  const hasFolders = isWhole || reach.folders;
  const [ownTree, theirTree] = [folderTree(mine.folders), folderTree(theirs.folders)];
  const anyTree = folderTree([
    ...mapById([...(base?.folders ?? []), ...theirs.folders, ...mine.folders]).values(),
  ]);
  const place = (id: Id | undefined): Words => folderPathText(folderOf(anyTree, id)) || m('Top level');
  const anyEntry = mapById([...theirs.entries, ...mine.entries]);

  function entrySays(field: string, versions: Versions<Entry>): boolean {
    const { base: before, mine: own, theirs: row } = versions;
    if (isWhole) return true;
    if (field === 'folderId') return hasFolders;
    // What an export fills in by itself is no edit.
    if (
      field === 'selective' &&
      row.secondaryKeys.length === 0 &&
      !(row.source && isSameShape(before?.source, row.source))
    )
      return false;
    const isOffAnyway = folderOf(ownTree, own.folderId)?.off && !folderOf(theirTree, row.folderId)?.off;
    if (field === 'enabled' && !row.enabled && isOffAnyway) return false;
    // A member that the same kind of file had before has been taken out of it.
    const wasSpelt = before && isSameShape(before.source, row.source) && spells(before, field as EntryField);
    return wasSpelt || reach.gives(row, field as EntryField);
  }

  return {
    hasFolders,
    books: {
      table: 'books',
      fields: [...SETTINGS.map((field) => [field, 'value'] as const), ['description', 'text']],
      says(field, { base: before, theirs: book }) {
        const { source, name } = book;
        if (isWhole) return true;
        if (field === 'name')
          return !source || (name !== source.standInName && name !== fileStem(source.fileName));
        if (valueIn(book, field) !== undefined) return true;
        return before !== undefined && isSameShape(before.source, source) && spellsSetting(before, field);
      },
      shown: plainValue,
    },
    folders: {
      table: 'folders',
      fields: [
        ['name', 'value'],
        ['parentId', 'value'],
        ['off', 'value'],
      ],
      assumed: (field) => (field === 'off' ? false : undefined),
      says: (field) => isWhole || field !== 'off' || !isPlainFormat(theirs.book.source?.format),
      shown: (folder, field) =>
        field === 'parentId' ? place(folder.parentId) : plainValue({ off: false, ...folder }, field),
    },
    entries: {
      table: 'entries',
      fields: [...ENTRY_KINDS, ['folderId', 'value']],
      assumed: (field) =>
        field === 'mode'
          ? 'normal'
          : field === 'folderId'
            ? undefined
            : ENTRY_FIELDS[field as EntryField].assumed,
      says: entrySays,
      shown(entry, field) {
        if (field === 'folderId') return place(entry.folderId);
        if (field !== 'links') return recordKind('entries').valueText(entry, field);
        return series((entry.links ?? []).flatMap((id) => anyEntry.get(id) ?? []).map(entryTitle));
      },
    },
  };
}
