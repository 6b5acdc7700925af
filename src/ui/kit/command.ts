import type { LucideIcon } from 'lucide-react';
import { isAvailable, runCommand, type EditorCommand } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import type { Words } from '../../model/words/message';
import { shortcutLabel } from './keyboard';
import type { MenuAction } from './Menu';
import { say } from './words';

export interface Command extends EditorCommand {
  icon?: LucideIcon;
}

/** Commands under one heading of the help sheet. */
export interface CommandGroup {
  title: Words;
  commands: readonly Command[];
}

export function asMenuAction(editor: Editor, command: Command): MenuAction {
  const { label, icon, shortcuts } = command;
  return {
    label: say(label),
    icon,
    run: () => runCommand(editor, command),
    shortcut: shortcuts?.[0] && shortcutLabel(shortcuts[0]),
    disabled: !isAvailable(editor, command),
  };
}
