import { bookTitle, SETTING_LABELS, type Book } from '../../model/book';
import { folderTitle, type Folder } from '../../model/folder';
import { fieldLabel, recordKind } from '../../model/record-kinds';
import { m, type Words } from '../../model/words/message';
import type { MergeChange } from './changes';

const LABELS: Record<string, Words> = {
  ...SETTING_LABELS,
  name: m('Name'),
  off: m('Off'),
  parentId: m('Folder'),
  place: m('The order of the list'),
};

/** What a change is to: an entry, a folder, the book or the card. */
export function changeTitle({ kind, table, record }: MergeChange): Words {
  if (kind === 'arrangement') return table === 'folders' ? m('Folders') : m('Entries');
  if (table === 'books') return bookTitle(record as Book);
  return table === 'folders' ? folderTitle(record as Folder) : recordKind(table).title(record);
}

/** Where the other side of a merge came from. */
export type Origin = 'file' | 'answer';

/** What it changes there. */
export function changeLabel({ kind, table, field, conflict }: MergeChange, from: Origin = 'file'): Words {
  if (kind === 'added') {
    if (conflict)
      return conflict === 'both' ? m('You deleted it, and the file changed it') : m('Only the file has it');
    return table === 'folders' ? m('New folder') : m('New entry');
  }
  if (kind === 'removed') {
    if (conflict && from === 'answer') return m('You changed it, and the answer removes it');
    if (conflict)
      return conflict === 'both' ? m('You changed it, and the file removed it') : m('The file lacks it');
    return m('Removed, and goes to the bin');
  }
  if (kind === 'member') return field;
  if (field === 'assets') return m('Assets');
  if (field === 'folderId') return m('Folder');
  return table === 'books' || table === 'folders' || field === 'place'
    ? (LABELS[field] ?? field)
    : fieldLabel(table, field);
}
