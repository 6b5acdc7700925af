import { Flag, History, Trash2 } from 'lucide-react';
import { create } from 'zustand';
import { quoted } from '../../model/wording';
import { askForName } from '../kit/NameDialog';
import { libraryIsReadable } from '../storage/storage-commands';
import type { Command } from '../store/command';
import { openView, useNavigation, useSelection } from '../store/navigation';
import { findEntry, openContents } from '../store/open-book';
import { library, newId } from '../store/workspace';
import { alterHistory } from './alter-history';

export type HistoryPart = 'versions' | 'checkpoints' | 'bin';

export const useHistoryPart = create<{ part: HistoryPart }>(() => ({ part: 'versions' }));

export const CHECKPOINT_COMMAND: Command = {
  id: 'history.checkpoint',
  label: 'New checkpoint…',
  focus: 'dialog',
  icon: Flag,
  available: () => openContents() !== undefined,
  run() {
    const { bookId = '' } = useNavigation.getState();
    askForName({
      title: 'New checkpoint',
      action: 'Create',
      onName: (name) =>
        alterHistory(
          () => library().addCheckpoint(newId(), bookId, name),
          `Made the checkpoint ${quoted(name)}`,
        ),
    });
  },
};

export const VERSIONS_COMMAND: Command = {
  id: 'history.versions',
  label: 'Earlier versions',
  focus: 'view',
  icon: History,
  available: () =>
    useSelection.getState().ids.size === 1 &&
    findEntry(openContents()?.entries, useNavigation.getState().entryId) !== undefined,
  run() {
    useHistoryPart.setState({ part: 'versions' });
    openView('history');
  },
};

export const BIN_COMMAND: Command = {
  id: 'history.bin',
  label: 'Bin…',
  focus: 'dialog',
  icon: Trash2,
  available: libraryIsReadable,
  run: async () => (await import('./Bin')).showBin(),
};
