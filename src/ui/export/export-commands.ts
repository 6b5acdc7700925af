import { Upload } from 'lucide-react';
import { reportFailure } from '../kit/toasts';
import type { Command } from '../store/command';
import { openContents } from '../store/open-book';

export const EXPORT_COMMAND: Command = {
  label: 'Export…',
  icon: Upload,
  available: () => openContents() !== undefined,
  run: () =>
    void import('./ExportDialog').then(({ showExportDialog }) => showExportDialog()).catch(reportFailure),
};
