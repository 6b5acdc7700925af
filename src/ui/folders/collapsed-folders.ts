import { remembered, type Editor } from '../../editor/editor';
import type { Folder } from '../../model/folder';
import type { Id } from '../../model/ids';

/** The folders that the author has closed, by book. */
export const collapsedStore = remembered<Partial<Record<Id, Id[]>>>('collapsed-folders', {});

export function setCollapsed(editor: Editor, { id, bookId }: Folder, collapsed: boolean): void {
  const before = collapsedStore(editor).getState()[bookId] ?? [];
  if (before.includes(id) !== collapsed)
    collapsedStore(editor).setState({
      [bookId]: collapsed ? [...before, id] : before.filter((other) => other !== id),
    });
}
