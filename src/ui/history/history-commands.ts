import { Flag, History, Package, Trash2 } from 'lucide-react';
import { commit } from '../../editor/commit';
import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore, openView, selectionStore } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { standInOf } from '../../editor/stand-in-book';
import { newId, workspaceStore } from '../../editor/workspace';
import { checkpointAddition } from '../../model/edits/history-changes';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { askForName } from '../kit/NameDialog';
import { t } from '../kit/words';
import { libraryIsReadable } from '../storage/storage-commands';

export type HistoryPart = 'versions' | 'checkpoints' | 'releases' | 'bin';

export const historyPartStore = editorStore<{ part: HistoryPart }>(() => ({ part: 'versions' }));

/** It is no undo step, unless it is also what stores the book of a card without lore. */
export function addCheckpoint(editor: Editor, bookId: Id, name: string): boolean {
  return commit(editor, checkpointAddition(newId(), bookId, name), {
    undoable: standInOf(workspaceStore(editor).getState())?.bookId === bookId,
    announce: m('Made the checkpoint “{name}”', { name }),
  });
}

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
      onName: (name) => addCheckpoint(editor, bookId, name),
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
