import { followChatsBroughtBack } from './chosen-chat';
import type { Editor, Host } from './editor';
import { startLibrary } from './save-state';
import { unloadUnusedBooks } from './unload';

/** Makes an editor, and starts to open its library. */
export function createEditor(host: Host): Editor {
  const editor: Editor = { host, parts: new Map(), watchers: new Set() };
  unloadUnusedBooks(editor);
  followChatsBroughtBack(editor);
  void startLibrary(editor);
  return editor;
}
