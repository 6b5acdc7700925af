import { commit } from '../../editor/commit';
import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore, openEntry, select } from '../../editor/navigation';
import { findEntry, openContents, shownFolder, treeOf } from '../../editor/open-book';
import { newId } from '../../editor/workspace';
import { addRecords, editRecords, makeChange, removeRecords, type ChangeKind } from '../../model/change';
import { entryTitle, newEntry, type Entry } from '../../model/entry';
import { folderOf, folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import {
  nextPlace,
  reorderEntries,
  switchedByMove,
  switchedText,
  type Beside,
} from '../../model/edits/organise';
import { copyEntries } from '../../model/edits/transplant';
import { inQuotes, m, sentences, type Message } from '../../model/words/message';
import { showInTable } from './show-entries';

/** “The Green Light”, or "3 entries". */
export function entriesName(entries: readonly Entry[]): Message {
  const [first] = entries;
  return first && entries.length === 1
    ? inQuotes(entryTitle(first))
    : m('{count, plural, one {# entry} other {# entries}}', { count: entries.length });
}

export function kindFor(entries: readonly Entry[]): ChangeKind {
  return entries.length > 1 ? 'bulk' : 'edit';
}

/** The entry that was just made, whose title takes the focus when the editor shows it. */
export const freshEntryStore = editorStore<{ id?: Id }>(() => ({}));

export function openNewEntry(editor: Editor, entry: Entry, addedWithIt: readonly Entry[] = []): void {
  showInTable(editor, [entry, ...addedWithIt]);
  freshEntryStore(editor).setState({ id: entry.id });
  openEntry(editor, entry);
  if (navigationStore(editor).getState().layout === 'write')
    navigationStore(editor).setState({ view: 'entries' });
}

/** The folder that is shown, or in Write that of the open entry. */
export function folderForNewEntry(editor: Editor): Id | undefined {
  const contents = openContents(editor);
  const { layout, entryId } = navigationStore(editor).getState();
  const neighbour = layout === 'write' ? findEntry(contents?.entries, entryId) : undefined;
  return shownFolder(editor)?.id ?? folderOf(treeOf(contents?.folders), neighbour?.folderId)?.folder.id;
}

export function addEntry(editor: Editor, fields: Partial<Entry> = {}): void {
  const contents = openContents(editor);
  if (!contents) return;
  const entry = newEntry({
    ...fields,
    id: newId(),
    bookId: contents.book.id,
    place: nextPlace(contents),
    folderId: folderForNewEntry(editor),
  });
  if (commit(editor, makeChange(m('New entry'), [addRecords('entries', [entry])])))
    openNewEntry(editor, entry);
}

export function deleteEntries(editor: Editor, entries: readonly Entry[]): void {
  const name = entriesName(entries);
  if (
    commit(
      editor,
      makeChange(
        m('Delete {entries}', { entries: name }),
        [removeRecords('entries', entries)],
        kindFor(entries),
      ),
      {
        announce: m('Deleted {entries}', { entries: name }),
      },
    )
  )
    select(editor, []);
}

/** Adds copies to the open book, and chooses them. */
export function addCopies(
  editor: Editor,
  label: Message,
  originals: readonly Entry[],
  folderFor: (original: Entry) => Id | undefined,
): void {
  const contents = openContents(editor);
  if (!contents) return;
  const copies = copyEntries(originals, contents, folderFor, newId);
  if (!commit(editor, makeChange(label, [addRecords('entries', copies)]))) return;
  showInTable(editor, copies);
  navigationStore(editor).setState({ entryId: copies[0]?.id });
  select(
    editor,
    copies.map(({ id }) => id),
  );
}

export function moveToFolder(
  editor: Editor,
  entries: readonly Entry[],
  folderId: Id | undefined,
  beside?: Beside,
): void {
  const contents = openContents(editor);
  const switched = contents && switchedText(switchedByMove(contents, { entries }, folderId));
  const node = folderOf(treeOf(contents?.folders), folderId);
  const [name, place] = [entriesName(entries), node && folderTitle(node.folder)];
  const [label, moved] = place
    ? [
        m('Move {entries} to “{place}”', { entries: name, place }),
        m('Moved {entries} to “{place}”.', { entries: name, place }),
      ]
    : [
        m('Move {entries} to the top level', { entries: name }),
        m('Moved {entries} to the top level.', { entries: name }),
      ];
  const steps = [editRecords('entries', entries, { folderId })];
  if (contents && beside) steps.push(reorderEntries(contents, entries, beside));
  commit(editor, makeChange(label, steps, kindFor(entries)), {
    announce: sentences(moved, switched),
  });
}

export function reorder(editor: Editor, entries: readonly Entry[], beside: Beside): void {
  const contents = openContents(editor);
  const label = m('Reorder {entries}', { entries: entriesName(entries) });
  if (contents) commit(editor, makeChange(label, [reorderEntries(contents, entries, beside)]));
}

export function switchEntries(editor: Editor, entries: readonly Entry[], enabled: boolean): void {
  const name = entriesName(entries);
  const label = enabled
    ? m('Switch on {entries}', { entries: name })
    : m('Switch off {entries}', { entries: name });
  commit(editor, makeChange(label, [editRecords('entries', entries, { enabled })], kindFor(entries)));
}
