import { commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { findEntry } from '../../editor/open-book';
import { workspaceStore } from '../../editor/workspace';
import type { Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { fieldName, fieldPatch, type FieldValue } from '../../model/field-values';
import { m } from '../../model/words/message';

/** Sets one field of the entry as it now is, which may be newer than the one that was rendered. */
export function editField(
  editor: Editor,
  { id, bookId }: Entry,
  field: EntryField,
  value: FieldValue,
  typing = false,
): boolean {
  const entry = findEntry(workspaceStore(editor).getState().entries[bookId], id);
  if (!entry) return false;
  return commitEdit(
    editor,
    m('Edit “{field}”', { field: fieldName(field) }),
    'entries',
    entry,
    fieldPatch(entry, field, value),
    { typing },
  );
}
