import type { z } from 'zod';
import type { Change } from '../model/change';
import { isOwnedTable, OWNER_FIELDS, TABLE_SCHEMAS, type Table } from '../model/tables';

function fieldChecker(table: Table): (record: object, fields: readonly string[]) => void {
  const schemas = new Map<string, z.ZodType>(Object.entries(TABLE_SCHEMAS[table].shape));
  return (record, fields) => {
    for (const field of fields) {
      const error = schemas.get(field)?.safeParse((record as Record<string, unknown>)[field]).error;
      if (error) throw new Error(`“${field}” cannot be stored in ${table}. ${error.issues[0]?.message}`);
    }
  };
}

/** Checks only the fields that a record has or must have, which for an entry is a small part of its schema. */
export function validateRecords(table: Table, records: readonly object[]): void {
  const check = fieldChecker(table);
  const required = Object.entries<z.ZodType>(TABLE_SCHEMAS[table].shape)
    .filter(([, schema]) => !schema.safeParse(undefined).success)
    .map(([field]) => field);
  for (const record of records) {
    check(record, Object.keys(record));
    check(
      record,
      required.filter((field) => !(field in record)),
    );
  }
}

/** Throws if the change would leave a record that does not fit its table. */
export function validateChange({ steps }: Change): void {
  for (const step of steps) {
    if (step.op === 'add') validateRecords(step.table, step.records);
    if (step.op !== 'edit') continue;
    const check = fieldChecker(step.table);
    const fixed = isOwnedTable(step.table) ? ['id', OWNER_FIELDS[step.table]] : ['id'];
    for (const { before, after } of step.edits) {
      const fields = Object.keys({ ...before, ...after });
      const moved = fields.find((field) => fixed.includes(field));
      if (moved) throw new Error(`“${moved}” cannot be edited in ${step.table}.`);
      check(after, fields);
    }
  }
}
