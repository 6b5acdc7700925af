import * as z from 'zod/mini';
import type { Change } from '../model/change';
import type { Entry } from '../model/entry';
import { WordedError } from '../model/refusal';
import { isOwnedTable, OWNER_FIELDS, TABLE_SCHEMAS, type Table } from '../model/tables';
import { m } from '../model/words/message';

const IN_ENGLISH = { error: z.locales.en().localeError };

/** `passed` holds each field's last good value. Most settings are the same from one record to the next. */
function checkFields(
  table: Table,
  record: object,
  fields: readonly string[],
  passed: Map<string, unknown>,
): void {
  const schemas: Record<string, z.ZodMiniType> = TABLE_SCHEMAS[table].shape;
  for (const field of fields) {
    const value = (record as Record<string, unknown>)[field];
    if ((value !== undefined && value === passed.get(field)) || !Object.hasOwn(schemas, field)) continue;
    const error = schemas[field]?.safeParse(value, IN_ENGLISH).error;
    if (error)
      throw new WordedError(
        m('“{field}” cannot be stored in {table}. {cause}', {
          field,
          table,
          cause: error.issues[0]?.message ?? '',
        }),
      );
    passed.set(field, value);
  }
}

const REQUIRED_FIELDS = new Map<Table, string[]>();

/** Checks only the fields that a record has or must have, which for an entry is a small part of its schema. */
export function validateRecords(table: Table, records: readonly object[]): void {
  const required =
    REQUIRED_FIELDS.get(table) ??
    Object.entries<z.ZodMiniType>(TABLE_SCHEMAS[table].shape)
      .filter(([, schema]) => !schema.safeParse(undefined).success)
      .map(([field]) => field);
  REQUIRED_FIELDS.set(table, required);
  const passed = new Map<string, unknown>();
  for (const record of records) {
    const lacking = required.filter((field) => !(field in record));
    checkFields(table, record, Object.keys(record).concat(lacking), passed);
  }
}

const checkedAhead = new WeakSet<object>();

/** Checks some of the entries that a change will soon add, so that committing it need not freeze the page. */
export function validateAhead(entries: readonly Entry[]): void {
  validateRecords('entries', entries);
  for (const entry of entries) checkedAhead.add(entry);
}

/** Throws if the change would leave a record that does not fit its table. */
export function validateChange({ steps }: Change): void {
  for (const step of steps) {
    if (step.op === 'add') {
      const unchecked = step.records.filter(
        (record) => step.table !== 'entries' || !checkedAhead.delete(record),
      );
      validateRecords(step.table, unchecked);
    }
    if (step.op !== 'edit') continue;
    const fixed = isOwnedTable(step.table) ? ['id', OWNER_FIELDS[step.table]] : ['id'];
    const passed = new Map<string, unknown>();
    for (const { before, after } of step.edits) {
      const fields = Object.keys({ ...before, ...after });
      const moved = fields.find((field) => fixed.includes(field));
      if (moved)
        throw new WordedError(
          m('“{field}” cannot be edited in {table}.', { field: moved, table: step.table }),
        );
      checkFields(step.table, after, fields, passed);
    }
  }
}
