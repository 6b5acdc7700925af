import type { Entry } from '../model/entry';
import { ENTRY_FIELD_NAMES, type EntryField } from '../model/entry-fields';
import { sameJson, type JsonObject } from '../model/json';
import { layoutOf } from './adapters/layouts';
import type { DraftBook } from './draft';
import type { Dialect } from './mapping/dialect';
import { getAt } from './mapping/paths';
import { readOwnFields } from './mapping/read-record';
import { isBlank, type EntryValues } from './mapping/values';
import { isTable, tableTargets } from './plain/table';

export interface FileReach {
  /** Whether the file gives this field of one of its entries. Reading fills in others, such as a key from the title. */
  gives(entry: Entry, field: EntryField): boolean;
  folders: boolean;
}

function hasMemberFor({ mappings }: Dialect<EntryValues>, record: JsonObject, field: EntryField): boolean {
  return mappings.some(
    (mapping) =>
      mapping.fields.includes(field) &&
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
    const targets = new Set(tableTargets(book).map((target) => (target === 'disabled' ? 'enabled' : target)));
    const fields = new Set(ENTRY_FIELD_NAMES.filter((field) => field !== 'links' && targets.has(field)));
    return { gives: (_, field) => fields.has(field), folders: targets.has('folder') };
  }
  return {
    gives: (entry, field) => givenFields?.get(entry.id)?.includes(field) ?? rowGives(entry, field),
    folders: folders.length > 0,
  };
}
