import { remembered } from '../../editor/editor';
import { entryTitle, type Entry } from '../../model/entry';
import { effectiveValue, ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { fieldName, positionText, valueText } from '../../model/field-values';
import { folderOf, folderPathText, type FolderTree } from '../../model/folder';
import { m, type Words } from '../../model/words/message';
import { say, t } from '../kit/words';
import type { Live } from '../store/live';

export type ColumnId = EntryField | 'state' | 'folder' | 'tokens';

export interface Column {
  id: ColumnId;
  label: Words;
  width: number;
  /** It is made wider if these need that. */
  fits?: Words;
  numeric?: boolean;
  /** The field that the cell edits, if it edits one. */
  field?: EntryField;
  text: (entry: Entry, tree: FolderTree, live: Partial<Live>) => string;
  /** What to sort by, where the text will not do. */
  rank?: (entry: Entry, live: Partial<Live>) => number;
}

/** A cell shows one line, however long the field. */
const LONGEST_TEXT = 200;

function fieldColumn(field: EntryField): Column {
  const { kind } = ENTRY_FIELDS[field];
  const numeric = kind === 'number';
  return {
    id: field,
    field,
    label: fieldName(field),
    numeric,
    width: kind === 'text' || kind === 'list' ? 160 : numeric ? 56 : 68,
    fits: SPECIAL[field]?.width === undefined ? fieldName(field) : undefined,
    text: (entry) => say(valueText(field, entry[field])).slice(0, LONGEST_TEXT),
    rank: numeric ? (entry) => Number(effectiveValue(entry, field) ?? -Number.MAX_VALUE) : undefined,
  };
}

const STATE_RANKS = { active: 0, near: 1, idle: 2 };

const SPECIAL: Partial<Record<EntryField, Partial<Column>>> = {
  enabled: { width: 42, rank: (entry) => Number(!entry.enabled) },
  title: { width: 136, text: (entry) => say(entryTitle(entry)) },
  keys: { width: 120 },
  content: { width: 320 },
  constant: { width: 70, fits: m('Always'), text: (entry) => (entry.constant ? t('Always') : t('Keys')) },
  position: { width: 126, text: (entry) => say(positionText(entry)) },
};

const [ON, ...OTHER_FIELDS] = [
  'enabled',
  ...ENTRY_FIELD_NAMES.filter((field) => field !== 'enabled'),
] as const;
const described = (field: EntryField): Column => ({ ...fieldColumn(field), ...SPECIAL[field] });

export const COLUMNS: readonly Column[] = [
  described(ON),
  {
    id: 'state',
    label: m('Test result'),
    width: 30,
    text: () => '',
    rank: ({ id }, { states }) => STATE_RANKS[states?.get(id)?.state ?? 'idle'],
  },
  {
    id: 'folder',
    label: m('Folder'),
    width: 140,
    text: (entry, tree) => say(folderPathText(folderOf(tree, entry.folderId))),
  },
  {
    id: 'tokens',
    label: m('Tokens'),
    width: 56,
    fits: m('Tokens'),
    numeric: true,
    text: ({ id }, _, { tokens }) => String(tokens?.get(id) ?? ''),
    rank: ({ id }, { tokens }) => tokens?.get(id) ?? 0,
  },
  ...OTHER_FIELDS.map(described),
];

export const USUAL_COLUMNS: readonly ColumnId[] = [
  'enabled',
  'state',
  'title',
  'keys',
  'constant',
  'position',
  'order',
  'tokens',
];

/** Each is as wide as two Latin letters. */
const WIDE_LETTERS = /[\p{sc=Han}\p{sc=Hangul}]/gu;

function leastWidth({ width, fits }: Column): number {
  return fits ? Math.max(width, say(fits).replace(WIDE_LETTERS, 'xx').length * 7 + 24) : width;
}

const WIDEST_TITLE = 360;

/** Until the author sets one. The titles get half of the room that is spare, and the keys stretch over the rest. */
export function usualWidth(column: Column, shown: readonly Column[], room: number): number {
  if (column.id !== 'title') return leastWidth(column);
  const spare = shown.reduce((left, other) => left - leastWidth(other), room);
  return Math.min(column.width + Math.max(0, Math.floor(spare / 2)), WIDEST_TITLE);
}

export function findColumn(id: string | undefined): Column | undefined {
  return COLUMNS.find((column) => column.id === id);
}

/** The columns are the author's, whatever the book. */
export const columnChoiceStore = remembered<{ shown: readonly ColumnId[]; widths: Record<string, number> }>(
  'table-columns',
  { shown: USUAL_COLUMNS, widths: {} },
);
