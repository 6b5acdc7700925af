import type { AppId } from '../../model/chat';
import { ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { APPS } from './descriptions';

/** An author has a use for these whatever they write for. */
const AUTHORS_OWN: readonly EntryField[] = ['note', 'tags', 'fileId'];

export function isFieldOf(apps: readonly AppId[], field: EntryField): boolean {
  return (
    ENTRY_FIELDS[field].section === 'main' ||
    AUTHORS_OWN.includes(field) ||
    apps.some((app) => APPS[app].entryFields.includes(field))
  );
}
