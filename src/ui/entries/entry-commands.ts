import { Copy, FolderInput, Plus, Trash2 } from 'lucide-react';
import { VERSIONS_COMMAND } from '../history/history-commands';
import { reportFailure } from '../kit/toasts';
import type { Command } from '../store/command';
import { findEntry, openContents } from '../store/open-book';
import { selectedEntries, useSelection } from '../store/selection';
import { addCopies, addEntry, deleteEntries } from './entry-actions';

function hasSelection(): boolean {
  const [first] = useSelection.getState().ids;
  return findEntry(openContents()?.entries, first) !== undefined;
}

/** What can be done with the chosen entries, be they one or many. */
export const SELECTION_COMMANDS: readonly Command[] = [
  {
    label: 'Duplicate',
    icon: Copy,
    available: hasSelection,
    run: () => addCopies('duplicate', selectedEntries(), (original) => original.folderId),
  },
  {
    label: 'Move or copy to…',
    icon: FolderInput,
    shortcuts: ['Alt+M'],
    available: hasSelection,
    run: () =>
      void import('./MoveDialog')
        .then(({ askWhereTo }) => askWhereTo(selectedEntries()))
        .catch(reportFailure),
  },
  VERSIONS_COMMAND,
  { label: 'Delete', icon: Trash2, available: hasSelection, run: () => deleteEntries(selectedEntries()) },
];

export const ENTRY_COMMANDS: readonly Command[] = [
  {
    label: 'New entry',
    icon: Plus,
    shortcuts: ['Alt+N'],
    available: () => openContents() !== undefined,
    run: addEntry,
  },
  ...SELECTION_COMMANDS,
];
