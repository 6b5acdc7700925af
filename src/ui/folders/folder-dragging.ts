import { useRef } from 'react';
import { useDragAndDrop, type DragAndDropHooks, type ItemDropTarget } from 'react-aria-components';
import { selectedEntries } from '../../editor/open-book';
import type { FolderNode, FolderTree } from '../../model/folder';
import { DRAGGED_ENTRIES } from '../entries/dragging';
import { moveToFolder } from '../entries/entry-actions';
import { useEditor } from '../store/use-editor';
import { relocateFolder } from './folder-commands';

/** The key of the row above the folders. A drop on it goes to the top level. */
export const ALL_ENTRIES = 'all entries';

const DRAGGED_FOLDER = 'application/x-lorebench-folder';

/** Folders drop on or between folders; the table's entries drop on them. */
export function useFolderDragging(tree: FolderTree): DragAndDropHooks {
  const editor = useEditor();
  const dragged = useRef<FolderNode>(undefined);

  function drop({ key, dropPosition }: ItemDropTarget): void {
    const target = tree.byId.get(String(key));
    const folder = dragged.current?.folder;
    if (!folder) moveToFolder(editor, selectedEntries(editor), target?.folder.id);
    else if (!target || dropPosition === 'on') relocateFolder(editor, folder, target?.folder.id);
    else
      relocateFolder(editor, folder, target.parent?.folder.id, { id: target.folder.id, side: dropPosition });
  }

  return useDragAndDrop({
    getItems: (keys) =>
      [...keys].filter((key) => key !== ALL_ENTRIES).map((key) => ({ [DRAGGED_FOLDER]: String(key) })),
    getAllowedDropOperations: () => ['move'],
    onDragStart: ({ keys: [key] }) => (dragged.current = tree.byId.get(String(key))),
    onDragEnd: () => (dragged.current = undefined),
    getDropOperation(target, types) {
      if (target.type !== 'item') return 'cancel';
      if (target.dropPosition === 'on')
        return types.has(DRAGGED_FOLDER) || types.has(DRAGGED_ENTRIES) ? 'move' : 'cancel';
      return types.has(DRAGGED_FOLDER) && target.key !== ALL_ENTRIES ? 'move' : 'cancel';
    },
    onDrop: ({ target }) => target.type === 'item' && drop(target),
  }).dragAndDropHooks;
}
