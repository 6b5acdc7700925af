import { ClipboardPaste, Download, FolderOpen } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { pickFiles } from './file-picker';
import { showPasteDialog } from './PasteDialog';

export const PASTE_COMMAND: Command = {
  id: 'file.paste',
  label: m('Import pasted text…'),
  focus: 'dialog',
  icon: ClipboardPaste,
  run: showPasteDialog,
};

export const IMPORT_COMMAND: Command = {
  id: 'file.import',
  label: m('Import…'),
  focus: 'unchanged',
  icon: Download,
  shortcuts: ['Mod+O'],
  run: pickFiles,
};

function pickNotesFolder(editor: Editor): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', webkitdirectory: true });
  input.addEventListener('change', () => {
    import('./folders')
      .then(({ importPickedFolder }) => importPickedFolder(editor, [...(input.files ?? [])]))
      .catch((error: unknown) => reportFailure(editor, error));
  });
  input.click();
}

export const NOTES_FOLDER_COMMAND: Command = {
  id: 'file.notes-folder',
  label: m('Import a folder of notes…'),
  focus: 'unchanged',
  icon: FolderOpen,
  run: pickNotesFolder,
};
