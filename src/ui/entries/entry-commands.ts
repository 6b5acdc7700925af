import { Copy, FolderInput, Plus, Trash2 } from 'lucide-react';
import { VERSIONS_COMMAND } from '../history/history-commands';
import { reportFailure } from '../kit/toasts';
import type { Command } from '../store/command';
import { shownEntries } from '../store/first-part';
import { useNavigation } from '../store/navigation';
import { findEntry, openContents } from '../store/open-book';
import { selectedEntries, useSelection } from '../store/selection';
import { addCopies, addEntry, deleteEntries } from './entry-actions';

function hasShownSelection(): boolean {
  const [first] = useSelection.getState().ids;
  return findEntry(shownEntries(useNavigation.getState().bookId), first) !== undefined;
}

function hasSelection(): boolean {
  return openContents() !== undefined && hasShownSelection();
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
  {
    label: 'Delete',
    icon: Trash2,
    available: hasShownSelection,
    run: () => deleteEntries(selectedEntries()),
  },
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
