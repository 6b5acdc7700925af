import type { Book } from '../model/book';
import type { Entry } from '../model/entry';
import { ENTRY_FIELD_NAMES, type EntryField } from '../model/entry-fields';
import { isCardFormat } from '../model/formats';
import { sameJson, type JsonObject } from '../model/json';
import type { Character } from '../model/scopes';
import { cardBodyDialect } from './adapters/card-body';
import { layoutOf } from './adapters/layouts';
import type { DraftBook } from './draft';
import type { Dialect } from './mapping/dialect';
import { getAt, objectAt } from './mapping/paths';
import { readOwnFields, readRecord } from './mapping/read-record';
import { isBlank, setOnly } from './mapping/values';
import { isTable, tableTargets } from './plain/table-columns';

export interface FileReach {
  /** Whether the file gives this field of one of its entries. Reading fills in others, such as a key from the title. */
  gives(entry: Entry, field: EntryField): boolean;
  folders: boolean;
}

function hasMemberFor<V>({ mappings }: Dialect<V>, record: JsonObject, field: string): boolean {
  return mappings.some(
    (mapping) =>
      mapping.fields.some((name) => name === field) &&
      [...mapping.paths, ...(mapping.pathsIn?.(record) ?? [])].some(
        (path) => getAt(record, path) !== undefined,
      ),
  );
}

/** A value that an empty row would not have was given too, though perhaps under a name of ours. */
function rowGives(entry: Entry, field: EntryField): boolean {
  const dialect = layoutOf(entry.source)?.entry;
  if (!dialect || !entry.source) return entry[field] !== undefined;
  if (hasMemberFor(dialect, entry.source.record, field)) return true;
  return !isBlank(entry[field]) && !sameJson(entry[field], readOwnFields(dialect, {})[field]);
}

/** What a file says about a book. A table of three columns is silent on other fields, and must not unset them. */
export function fileReach({ book, folders, givenFields }: DraftBook): FileReach {
  if (isTable(book.source)) {
    const targets = new Set(
      tableTargets(book).map((target) =>
        target === 'disabled' ? 'enabled' : target === 'aliases' ? 'keys' : target,
      ),
    );
    const fields = new Set(ENTRY_FIELD_NAMES.filter((field) => field !== 'links' && targets.has(field)));
    return { gives: (_, field) => fields.has(field), folders: targets.has('folder') };
  }
  return {
    gives: (entry, field) => givenFields?.get(entry.id)?.includes(field) ?? rowGives(entry, field),
    folders: folders.length > 0,
  };
}

/** Whether the row that an entry was read from has a member of its format's own for the field. */
export function spells({ source }: Entry, field: EntryField): boolean {
  const layout = layoutOf(source);
  return Boolean(source && layout && hasMemberFor(layout.entry, source.record, field));
}

export function spellsSetting({ source }: Book, field: string): boolean {
  const layout = layoutOf(source);
  return (
    layout !== undefined && hasMemberFor(layout.book, objectAt(source?.record, layout.bookPath) ?? {}, field)
  );
}

/** A V1 card has only a few fields, and a later one may leave out another app's. */
export function cardGives(card: Character, field: string): boolean {
  const { source } = card;
  if (card[field as keyof Character] !== undefined) return true;
  return isCardFormat(source?.format) && hasMemberFor(cardBodyDialect(source.format), source.record, field);
}

/** A character as its card had it, before any edit. */
export function cardAsRead({ id, source }: Character): Character | undefined {
  if (!isCardFormat(source?.format)) return undefined;
  return setOnly({ id, name: '', source }, readRecord(cardBodyDialect(source.format), source.record).values);
}
