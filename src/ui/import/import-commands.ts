import { ClipboardPaste, Download } from 'lucide-react';
import type { Command } from '../store/command';
import { pickFiles } from './file-picker';
import { showPasteDialog } from './PasteDialog';

export const PASTE_COMMAND: Command = {
  label: 'Import pasted text…',
  icon: ClipboardPaste,
  run: showPasteDialog,
};

export const IMPORT_COMMAND: Command = {
  label: 'Import…',
  icon: Download,
  shortcuts: ['Mod+O'],
  run: pickFiles,
};
