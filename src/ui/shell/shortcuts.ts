import { useEffect } from 'react';
import { useDialogs } from '../kit/dialogs';
import { isComposing, isShortcut } from '../kit/keyboard';
import { isAvailable } from '../store/command';
import { COMMANDS, UNDO_COMMANDS } from './commands';

const TEXT_BOXES = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=file])';

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || isComposing(event)) return;
  const command = COMMANDS.find(({ shortcuts }) =>
    shortcuts?.some((shortcut) => isShortcut(event, shortcut)),
  );
  if (!command) return;
  const box = event.target instanceof Element ? event.target.closest(TEXT_BOXES) : null;
  const inDialog = useDialogs.getState().open.length > 0;
  // A box whose text is not in the library yet keeps the browser's own undo.
  const applies = UNDO_COMMANDS.includes(command)
    ? (box?.hasAttribute('data-stored') ?? !inDialog)
    : !inDialog && (!box || event.ctrlKey || event.metaKey || event.altKey);
  if (!applies) return;
  event.preventDefault();
  if (isAvailable(command)) command.run();
}

export function useShortcuts(): void {
  useEffect(() => {
    // Captured, because the lists and menus of the kit keep key presses from bubbling.
    window.addEventListener('keydown', onKeyDown, true);
    return () => window.removeEventListener('keydown', onKeyDown, true);
  }, []);
}
