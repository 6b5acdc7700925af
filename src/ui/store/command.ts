import type { LucideIcon } from 'lucide-react';
import { shortcutLabel } from '../kit/keyboard';
import type { MenuAction } from '../kit/Menu';

/** Something that an author can do from anywhere: by its shortcut, or from the command palette. */
export interface Command {
  label: string;
  icon?: LucideIcon;
  /** As `isShortcut` reads them. The first is the one shown. */
  shortcuts?: readonly string[];
  available?: () => boolean;
  run: () => void;
}

/** Commands under one heading of the help sheet. */
export interface CommandGroup {
  title: string;
  commands: readonly Command[];
}

export function isAvailable(command: Command): boolean {
  return command.available?.() ?? true;
}

export function asMenuAction(command: Command): MenuAction {
  const { label, icon, shortcuts, run } = command;
  return {
    label,
    icon,
    run,
    shortcut: shortcuts?.[0] && shortcutLabel(shortcuts[0]),
    disabled: !isAvailable(command),
  };
}
