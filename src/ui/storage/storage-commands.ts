import { Archive, HardDrive } from 'lucide-react';
import type { Command } from '../store/command';
import { useLibrary } from '../store/workspace';
import { downloadBackup } from './backup-download';
import { useSaveState } from './save-state';

export function libraryIsReadable(): boolean {
  return useLibrary.getState().library !== undefined && useSaveState.getState().status !== 'stopped';
}

export const STORAGE_COMMANDS: readonly Command[] = [
  {
    id: 'storage.backup',
    label: 'Download a backup',
    focus: 'unchanged',
    icon: Archive,
    available: libraryIsReadable,
    run: downloadBackup,
  },
  {
    id: 'storage.settings',
    label: 'Backup and storage…',
    focus: 'dialog',
    icon: HardDrive,
    available: libraryIsReadable,
    run: async () => (await import('./StorageDialog')).showStorage(),
  },
];
