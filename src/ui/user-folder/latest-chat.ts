import { openFolder } from '../../analysis/user-folder/open-folder';
import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import { showLatestChat } from './bring-in';
import { hasFolderHandles, pickFolder } from './browser-folders';
import { showFolderDialog } from './FolderDialog';
import { keptFolder } from './kept-folder';
import { knowsFolder } from './knows-folder';

export async function openLatestChat(editor: Editor): Promise<void> {
  // A browser with no handles has to be shown the folder each time.
  const asksAgain = !hasFolderHandles() && knowsFolder(workspaceStore(editor).getState());
  const folder = asksAgain ? await pickFolder() : await keptFolder(editor);
  if (folder) await showLatestChat(editor, { ...(await openFolder(folder)), folder });
  else if (!asksAgain) showFolderDialog(editor);
}
