import { ClipboardPaste, Download } from 'lucide-react';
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
