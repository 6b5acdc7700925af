import { ClipboardPaste, Download } from 'lucide-react';
import type { Command } from '../kit/command';
import { pickFiles } from './file-picker';
import { showPasteDialog } from './PasteDialog';

export const PASTE_COMMAND: Command = {
  id: 'file.paste',
  label: 'Import pasted text…',
  focus: 'dialog',
  icon: ClipboardPaste,
  run: showPasteDialog,
};

export const IMPORT_COMMAND: Command = {
  id: 'file.import',
  label: 'Import…',
  focus: 'unchanged',
  icon: Download,
  shortcuts: ['Mod+O'],
  run: pickFiles,
};
