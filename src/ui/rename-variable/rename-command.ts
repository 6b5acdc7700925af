import { Variable as VariableIcon } from 'lucide-react';
import type { Variable } from '../../analysis/variables/known-variables';
import { runCommand } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

async function showRenaming(editor: Editor, variable?: Variable): Promise<void> {
  await (await import('./RenameVariableDialog')).showRenameVariable(editor, variable);
}

export const RENAME_VARIABLE_COMMAND: Command = {
  id: 'edit.rename-variable',
  label: m('Rename variable…'),
  focus: 'dialog',
  icon: VariableIcon,
  available: (editor) => openContents(editor) !== undefined,
  run: (editor) => showRenaming(editor),
};

export function askToRenameVariable(editor: Editor, variable: Variable): void {
  runCommand(editor, { ...RENAME_VARIABLE_COMMAND, run: () => showRenaming(editor, variable) });
}
