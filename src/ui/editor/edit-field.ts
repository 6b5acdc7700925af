import type { Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { fieldName, fieldPatch, type FieldValue } from '../../model/field-values';
import { commitEdit } from '../store/commit';
import { shownEntries } from '../store/first-part';
import { findEntry } from '../store/open-book';

/** Sets one field of the entry as it now is, which may be newer than the one that was rendered. */
export function editField(
  { id, bookId }: Entry,
  field: EntryField,
  value: FieldValue,
  typing = false,
): boolean {
  const entry = findEntry(shownEntries(bookId), id);
  if (!entry) return false;
  return commitEdit(
    `edit ${fieldName(field).toLowerCase()}`,
    'entries',
    entry,
    fieldPatch(entry, field, value),
    { typing },
  );
}
