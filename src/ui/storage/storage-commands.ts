import { Archive, HardDrive } from 'lucide-react';
import { reportFailure } from '../kit/toasts';
import type { Command } from '../store/command';
import { useLibrary } from '../store/workspace';
import { downloadBackup } from './backup-download';
import { useSaveState } from './save-state';

export function libraryIsReadable(): boolean {
  return useLibrary.getState().library !== undefined && useSaveState.getState().status !== 'stopped';
}

export const STORAGE_COMMANDS: readonly Command[] = [
  {
    label: 'Download a backup',
    icon: Archive,
    available: libraryIsReadable,
    run: () => void downloadBackup().catch(reportFailure),
  },
  {
    label: 'Backup and storage…',
    icon: HardDrive,
    available: libraryIsReadable,
    run: () => void import('./StorageDialog').then(({ showStorage }) => showStorage(), reportFailure),
  },
];
