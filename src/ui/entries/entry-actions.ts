import { create } from 'zustand';
import { addRecords, editRecords, makeChange, removeRecords, type ChangeKind } from '../../model/change';
import { entryTitle, newEntry, type Entry } from '../../model/entry';
import { folderOf, folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import { nextPlace, switchedByMove, switchedText } from '../../model/organise';
import { copyEntries } from '../../model/transplant';
import { counted, quoted } from '../../model/wording';
import { commit } from '../store/commit';
import { openEntry, useNavigation } from '../store/navigation';
import { openContents, treeOf, wholeOpenBook } from '../store/open-book';
import { select } from '../store/selection';
import { newId } from '../store/workspace';
import { showInTable } from '../table/show-entries';

/** “The Green Light”, or "3 entries". */
export function entriesName(entries: readonly Entry[]): string {
  const [first] = entries;
  return first && entries.length === 1 ? quoted(entryTitle(first)) : counted(entries.length, 'entry');
}

export function kindFor(entries: readonly Entry[]): ChangeKind {
  return entries.length > 1 ? 'bulk' : 'edit';
}

/** The entry that was just made, whose title takes the focus when the editor shows it. */
export const useFreshEntry = create<{ id?: Id }>(() => ({}));

export function openNewEntry(entry: Entry): void {
  showInTable([entry]);
  useFreshEntry.setState({ id: entry.id });
  openEntry(entry);
}

/** The folder that the table shows, if it still exists. */
export function openFolderId(): Id | undefined {
  return folderOf(treeOf(openContents()?.folders), useNavigation.getState().folderId)?.folder.id;
}

export function addEntry(): void {
  const contents = wholeOpenBook();
  if (!contents) return;
  const entry = newEntry({
    id: newId(),
    bookId: contents.book.id,
    place: nextPlace(contents),
    folderId: openFolderId(),
  });
  if (commit(makeChange('new entry', [addRecords('entries', [entry])]))) openNewEntry(entry);
}

export function deleteEntries(entries: readonly Entry[]): void {
  const name = entriesName(entries);
  if (
    commit(makeChange(`delete ${name}`, [removeRecords('entries', entries)], kindFor(entries)), {
      announce: `Deleted ${name}`,
    })
  )
    select([]);
}

/** Adds copies to the open book, and chooses them. */
export function addCopies(
  verb: string,
  originals: readonly Entry[],
  folderFor: (original: Entry) => Id | undefined,
): void {
  const contents = wholeOpenBook();
  if (!contents) return;
  const copies = copyEntries(originals, contents, folderFor, newId);
  if (!commit(makeChange(`${verb} ${entriesName(originals)}`, [addRecords('entries', copies)]))) return;
  showInTable(copies);
  useNavigation.setState({ entryId: copies[0]?.id });
  select(copies.map(({ id }) => id));
}

export function moveToFolder(entries: readonly Entry[], folderId: Id | undefined): void {
  const contents = openContents();
  const switched = contents ? switchedText(switchedByMove(contents, { entries }, folderId)) : '';
  const node = folderOf(treeOf(contents?.folders), folderId);
  const what = `${entriesName(entries)} to ${node ? quoted(folderTitle(node.folder)) : 'the top level'}`;
  commit(makeChange(`move ${what}`, [editRecords('entries', entries, { folderId })], kindFor(entries)), {
    announce: `Moved ${what}${switched}`,
  });
}

export function switchEntries(entries: readonly Entry[], enabled: boolean): void {
  const label = `switch ${enabled ? 'on' : 'off'} ${entriesName(entries)}`;
  commit(makeChange(label, [editRecords('entries', entries, { enabled })], kindFor(entries)));
}
