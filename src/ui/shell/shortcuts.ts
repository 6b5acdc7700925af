import { useEffect } from 'react';
import { isAvailable, runCommand } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { dialogsStore } from '../kit/dialogs';
import { isComposing, isShortcut, leaveToInputMethod, onMac, TEXT_BOXES } from '../kit/keyboard';
import { useEditor } from '../store/use-editor';
import { COMMAND_GROUPS, UNDO_COMMANDS } from './commands';

const COMMANDS = COMMAND_GROUPS.flatMap(({ commands }) => commands);

/** On a Mac, Option types accents and Control moves the caret. */
function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !/^F\d/.test(key) && !(onMac() ? metaKey : ctrlKey || metaKey || altKey);
}

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  if (isComposing(event)) return leaveToInputMethod(event);
  if (event.defaultPrevented) return;
  const command = COMMANDS.find(({ shortcuts }) =>
    shortcuts?.some((shortcut) => isShortcut(event, shortcut)),
  );
  if (!command) return;
  const box = event.target instanceof Element ? event.target.closest(TEXT_BOXES) : null;
  const inDialog = dialogsStore(editor).getState().open.length > 0;
  // A box whose text is not in the library yet keeps the browser's own undo.
  const applies = UNDO_COMMANDS.includes(command)
    ? (box?.hasAttribute('data-stored') ?? !inDialog)
    : !inDialog && !(box && isTyping(event));
  if (!applies) return;
  event.preventDefault();
  if (isAvailable(editor, command)) runCommand(editor, command);
}

export function useShortcuts(): void {
  const editor = useEditor();
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(editor, event);
    // Captured, because the lists and menus of the kit keep key presses from bubbling.
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, [editor]);
}
