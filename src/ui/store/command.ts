import type { LucideIcon } from 'lucide-react';
import { shortcutLabel } from '../kit/keyboard';
import type { MenuAction } from '../kit/Menu';
import { reportFailure } from '../kit/toasts';
import { moveFocus, type FocusPlace } from './focus';

/** Something that an author can do from anywhere: by its shortcut, or from the command palette. */
export interface Command {
  /** Such as `entry.duplicate`. It stays when the label changes. */
  id: string;
  label: string;
  icon?: LucideIcon;
  /** As `isShortcut` reads them. The first is the one shown. */
  shortcuts?: readonly string[];
  available?: () => boolean;
  /** Where the keyboard is afterwards: in a place, in the dialog that the command opens, or where it was. */
  focus: FocusPlace | 'dialog' | 'unchanged';
  /** For `runCommand` to call. A command that only moves the focus has none. */
  run?: () => Promise<void> | void;
}

/** Commands under one heading of the help sheet. */
export interface CommandGroup {
  title: string;
  commands: readonly Command[];
}

export function isAvailable(command: Command): boolean {
  return command.available?.() ?? true;
}

/** Does what the command does, then moves the focus. A failure is shown to the author. */
export function runCommand({ run, focus }: Command): void {
  function finish(): void {
    if (focus !== 'dialog' && focus !== 'unchanged') moveFocus(focus);
  }
  const running = run?.();
  if (running instanceof Promise) running.then(finish, reportFailure);
  else finish();
}

export function asMenuAction(command: Command): MenuAction {
  const { label, icon, shortcuts } = command;
  return {
    label,
    icon,
    run: () => runCommand(command),
    shortcut: shortcuts?.[0] && shortcutLabel(shortcuts[0]),
    disabled: !isAvailable(command),
  };
}
