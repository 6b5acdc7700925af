import { Upload } from 'lucide-react';
import { openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

export const EXPORT_COMMAND: Command = {
  id: 'file.export',
  label: m('Export…'),
  focus: 'dialog',
  icon: Upload,
  available: (editor) => openContents(editor) !== undefined,
  run: async (editor) => (await import('./ExportDialog')).showExportDialog(editor),
};
