import { Upload } from 'lucide-react';
import type { Command } from '../store/command';
import { openContents } from '../store/open-book';

export const EXPORT_COMMAND: Command = {
  id: 'file.export',
  label: 'Export…',
  focus: 'dialog',
  icon: Upload,
  available: () => openContents() !== undefined,
  run: async () => (await import('./ExportDialog')).showExportDialog(),
};
