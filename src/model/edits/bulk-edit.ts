import { editRecords, type Step } from '../change';
import type { Entry } from '../entry';
import { effectiveValue, ENTRY_FIELDS, type EntryField } from '../entry-fields';
import { fieldPatch, type FieldValue } from '../field-values';

export type BulkOperation =
  /** With no value, clears the field. */
  | { op: 'set'; value: FieldValue }
  | { op: 'add' | 'remove'; items: readonly string[] }
  /** A negative amount lowers. */
  | { op: 'raise'; by: number }
  | { op: 'renumber'; from: number; step: number };

function newValue(entry: Entry, index: number, field: EntryField, operation: BulkOperation): FieldValue {
  const { min = -Infinity, max = Infinity } = ENTRY_FIELDS[field];
  // Rounded, so that 0.1 + 0.2 gives 0.3.
  const inRange = (number: number): number => Math.min(max, Math.max(min, Number(number.toPrecision(15))));
  const value = effectiveValue(entry, field);
  const items = Array.isArray(value) ? value : [];
  switch (operation.op) {
    case 'set':
      return operation.value;
    case 'add':
      return [...items, ...operation.items.filter((item) => !items.includes(item))];
    case 'remove':
      return Array.isArray(value) ? items.filter((item) => !operation.items.includes(item)) : value;
    case 'raise':
      // Where the app decides an unset number, there is nothing to raise.
      return typeof value === 'number' ? inRange(value + operation.by) : value;
    case 'renumber':
      return inRange(operation.from + index * operation.step);
  }
}

/** Renumbering goes by the order of `entries`. */
export function bulkEdit(entries: readonly Entry[], field: EntryField, operation: BulkOperation): Step {
  return editRecords('entries', entries, (entry, index) =>
    fieldPatch(entry, field, newValue(entry, index, field, operation)),
  );
}
