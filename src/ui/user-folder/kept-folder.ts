// A handle is good only in this browser, so it is a note about the library, and no backup holds it.
import type { Editor } from '../../editor/editor';
import { library } from '../../editor/workspace';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { folderOfHandle, type BrowserFolder, type FolderHandle } from './browser-folders';

const NOTE = 'user-folder';

export async function keepFolder(editor: Editor, { handle }: BrowserFolder): Promise<void> {
  if (handle) await library(editor).writeNote(NOTE, handle);
}

/** The folder that was last imported from. It needs a click, since it may ask for permission. */
export async function keptFolder(editor: Editor): Promise<BrowserFolder | undefined> {
  const handle = (await library(editor).readNote(NOTE)) as FolderHandle | undefined;
  if (handle && (await handle.requestPermission({ mode: 'read' })) !== 'granted')
    throw new Refusal(m('The browser needs your permission again.'));
  return handle && folderOfHandle(handle);
}
