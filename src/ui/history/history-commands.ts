import { Flag, History, Package, Trash2 } from 'lucide-react';
import { commit } from '../../editor/commit';
import { editorStore } from '../../editor/editor';
import { navigationStore, openView, selectionStore } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { newId } from '../../editor/workspace';
import { checkpointAddition } from '../../model/edits/history-changes';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { askForName } from '../kit/NameDialog';
import { t } from '../kit/words';
import { libraryIsReadable } from '../storage/storage-commands';

export type HistoryPart = 'versions' | 'checkpoints' | 'releases' | 'bin';

export const historyPartStore = editorStore<{ part: HistoryPart }>(() => ({ part: 'versions' }));

export const CHECKPOINT_COMMAND: Command = {
  id: 'history.checkpoint',
  label: m('New checkpoint…'),
  focus: 'dialog',
  icon: Flag,
  available: (editor) => openContents(editor) !== undefined,
  run(editor) {
    const { bookId = '' } = navigationStore(editor).getState();
    askForName(editor, {
      title: t('New checkpoint'),
      action: t('Create'),
      onName: (name) =>
        commit(editor, checkpointAddition(newId(), bookId, name), {
          undoable: false,
          announce: m('Made the checkpoint “{name}”', { name }),
        }),
    });
  },
};

export const VERSIONS_COMMAND: Command = {
  id: 'history.versions',
  label: m('Earlier versions'),
  focus: 'view',
  icon: History,
  available: (editor) =>
    selectionStore(editor).getState().ids.size === 1 &&
    findEntry(openContents(editor)?.entries, navigationStore(editor).getState().entryId) !== undefined,
  run(editor) {
    historyPartStore(editor).setState({ part: 'versions' });
    openView(editor, 'history');
  },
};

export const RELEASES_COMMAND: Command = {
  id: 'history.releases',
  label: m('Releases…'),
  focus: 'dialog',
  icon: Package,
  available: (editor) => openContents(editor) !== undefined,
  run: async (editor) => (await import('./Releases')).showReleases(editor),
};

export const BIN_COMMAND: Command = {
  id: 'history.bin',
  label: m('Bin…'),
  focus: 'dialog',
  icon: Trash2,
  available: libraryIsReadable,
  run: async (editor) => (await import('./Bin')).showBin(editor),
};
