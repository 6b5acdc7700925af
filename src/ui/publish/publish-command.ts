import { Package } from 'lucide-react';
import { m } from '../../model/words/message';
import { EXPORT_COMMAND } from '../export/export-commands';
import type { Command } from '../kit/command';

export const PUBLISH_COMMAND: Command = {
  id: 'file.publish',
  label: m('Publish…'),
  focus: 'dialog',
  icon: Package,
  available: EXPORT_COMMAND.available,
  run: async (editor) => (await import('./PublishDialog')).showPublishDialog(editor),
};
