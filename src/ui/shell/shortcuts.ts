import { useEffect } from 'react';
import { useDialogs } from '../kit/dialogs';
import { isComposing, isShortcut, leaveToInputMethod, ON_MAC, TEXT_BOXES } from '../kit/keyboard';
import { isAvailable, runCommand } from '../store/command';
import { COMMAND_GROUPS, UNDO_COMMANDS } from './commands';

const COMMANDS = COMMAND_GROUPS.flatMap(({ commands }) => commands);

/** On a Mac, Option types accents and Control moves the caret. */
function isTyping({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !/^F\d/.test(key) && !(ON_MAC ? metaKey : ctrlKey || metaKey || altKey);
}

function onKeyDown(event: KeyboardEvent): void {
  if (isComposing(event)) return leaveToInputMethod(event);
  if (event.defaultPrevented) return;
  const command = COMMANDS.find(({ shortcuts }) =>
    shortcuts?.some((shortcut) => isShortcut(event, shortcut)),
  );
  if (!command) return;
  const box = event.target instanceof Element ? event.target.closest(TEXT_BOXES) : null;
  const inDialog = useDialogs.getState().open.length > 0;
  // A box whose text is not in the library yet keeps the browser's own undo.
  const applies = UNDO_COMMANDS.includes(command)
    ? (box?.hasAttribute('data-stored') ?? !inDialog)
    : !inDialog && !(box && isTyping(event));
  if (!applies) return;
  event.preventDefault();
  if (isAvailable(command)) runCommand(command);
}

export function useShortcuts(): void {
  useEffect(() => {
    // Captured, because the lists and menus of the kit keep key presses from bubbling.
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
