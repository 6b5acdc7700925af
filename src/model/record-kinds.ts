// What history, differences and find know of each kind of record that an author writes.
import { CHARACTER_FIELDS, characterTitle, type CardField, type CardFieldInfo } from './character-fields';
import { entryTitle } from './entry';
import { ENTRY_FIELDS, type EntryField } from './entry-fields';
import { valueText } from './field-values';
import { sameJson } from './json';
import type { Character } from './scopes';
import type { RecordOf } from './tables';
import { m, type Words } from './words/message';

export type WrittenTable = 'entries' | 'characters' | 'personas';
export type WrittenRecord = RecordOf[WrittenTable];

/** What an author chooses to look in. */
export type SearchedPart = 'titles' | 'keys' | 'content';

interface RecordKind<R> {
  title(record: R): Words;
  /** The fields that an author edits, in the order that they are shown. */
  fields: Readonly<Record<string, { label: Words }>>;
  /** The fields that hold words: one text each, or a list of them. */
  searched: Readonly<Record<SearchedPart, readonly string[]>>;
  /** A field that is set, as an author reads it. */
  valueText(record: R, field: string): Words;
}

function cardValueText(character: Character, field: CardField): Words {
  const { kind, choices }: CardFieldInfo = CHARACTER_FIELDS[field];
  const value = character[field] ?? '';
  if (kind === 'scripts') return JSON.stringify(value, undefined, 1);
  if (Array.isArray(value)) return (value as string[]).join(kind === 'list' ? ', ' : '\n\n');
  return choices?.[value] ?? String(value);
}

const cardFields = (...kinds: CardFieldInfo['kind'][]): string[] =>
  Object.entries(CHARACTER_FIELDS).flatMap(([field, { kind }]) => (kinds.includes(kind) ? field : []));

export function holdsScripts(field: string): boolean {
  return cardFields('scripts').includes(field);
}

const CHARACTERS: RecordKind<Character> = {
  title: characterTitle,
  fields: CHARACTER_FIELDS,
  searched: { titles: ['name', 'nickname'], keys: ['tags'], content: cardFields('text', 'texts') },
  valueText: (character, field) => cardValueText(character, field as CardField),
};

const KINDS: { [T in WrittenTable]: RecordKind<RecordOf[T]> } = {
  entries: {
    title: entryTitle,
    fields: ENTRY_FIELDS,
    searched: { titles: ['title', 'name'], keys: ['keys', 'secondaryKeys'], content: ['content'] },
    valueText: (entry, field) => valueText(field as EntryField, entry[field as EntryField]),
  },
  characters: CHARACTERS,
  personas: {
    ...CHARACTERS,
    fields: { name: CHARACTER_FIELDS.name, description: CHARACTER_FIELDS.description },
    searched: { titles: ['name'], keys: [], content: ['description'] },
  },
};

export function isWrittenTable(table: string): table is WrittenTable {
  return Object.hasOwn(KINDS, table);
}

export function recordKind(table: WrittenTable): RecordKind<WrittenRecord> {
  return KINDS[table];
}

export function fieldLabel(table: WrittenTable, field: string): Words {
  return KINDS[table].fields[field]?.label ?? field;
}

const valueIn = (record: object, field: string): unknown => (record as Record<string, unknown>)[field];

export function changedFields(table: WrittenTable, before: WrittenRecord, after: WrittenRecord): string[] {
  return Object.keys(KINDS[table].fields).filter(
    (field) => !sameJson(valueIn(before, field), valueIn(after, field)),
  );
}

export function shownValue(table: WrittenTable, record: WrittenRecord, field: string): Words {
  return valueIn(record, field) === undefined ? m('not set') : recordKind(table).valueText(record, field);
}

export function searchedFields(table: WrittenTable): string[] {
  return Object.values(KINDS[table].searched).flat();
}

/** The texts of one of the searched fields. */
export function searchedTexts(record: object, field: string): readonly string[] {
  const value = (valueIn(record, field) ?? []) as string | readonly string[];
  return typeof value === 'string' ? [value] : value;
}
