import type { Editor } from '../../editor/editor';
import { navigationStore, selectionStore } from '../../editor/navigation';
import { findEntry, openContents, selectedEntries } from '../../editor/open-book';
import type { Beside } from '../../model/edits/organise';
import type { Entry } from '../../model/entry';
import { moveToFolder, reorder } from '../entries/entry-actions';
import { relocateFolder } from '../folders/folder-commands';
import type { Choosing } from '../table/choosing';
import { goToRow } from '../table/cursor';
import type { OutlineRow } from './outline-rows';

/** The cursor goes to the row. An entry opens; on a folder, the open entry stays. */
export function goTo(
  editor: Editor,
  rows: readonly OutlineRow[],
  row: OutlineRow | undefined,
  how: Choosing = 'only',
): void {
  if (!row) return;
  if (row.node) return navigationStore(editor).setState({ folderId: row.id });
  const listed = how === 'only' ? [row] : rows.filter((other) => other.node === undefined);
  goToRow(editor, listed, listed.indexOf(row), how);
  navigationStore(editor).setState({ folderId: undefined, view: 'entries' });
}

/** The row's entry, with the others that are chosen if it is one of them. */
export function entriesAt(editor: Editor, { id }: OutlineRow): Entry[] {
  if (selectionStore(editor).getState().ids.has(id)) return selectedEntries(editor);
  return [findEntry(openContents(editor)?.entries, id) ?? []].flat();
}

/** Inside no row is the top level. */
export type Destination = { side: 'inside'; row?: OutlineRow } | { side: Beside['side']; row: OutlineRow };

export function moveRow(editor: Editor, moved: OutlineRow, { row, side }: Destination): void {
  const folderId = (side === 'inside' ? row?.node : row.parent)?.folder.id;
  const beside = side === 'inside' ? undefined : { id: row.id, side };
  if (moved.node) return relocateFolder(editor, moved.node.folder, folderId, beside);
  const entries = entriesAt(editor, moved);
  if (beside && entries.every((entry) => entry.folderId === folderId)) reorder(editor, entries, beside);
  else moveToFolder(editor, entries, folderId, beside);
}
