import { Archive, HardDrive } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { libraryStore, saveStateStore } from '../../editor/workspace';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { downloadBackup } from './backup-download';

export function libraryIsReadable(editor: Editor): boolean {
  return (
    libraryStore(editor).getState().library !== undefined &&
    saveStateStore(editor).getState().status !== 'stopped'
  );
}

export const BACKUPS_COMMAND: Command = {
  id: 'storage.settings',
  label: m('Backup and storage…'),
  focus: 'dialog',
  icon: HardDrive,
  available: libraryIsReadable,
  run: async (editor) => (await import('./StorageDialog')).showStorage(editor),
};

export const STORAGE_COMMANDS: readonly Command[] = [
  {
    id: 'storage.backup',
    label: m('Download a backup'),
    focus: 'unchanged',
    icon: Archive,
    available: libraryIsReadable,
    run: downloadBackup,
  },
  BACKUPS_COMMAND,
];
