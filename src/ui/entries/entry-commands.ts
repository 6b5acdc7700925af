import { Copy, FolderInput, Plus, Trash2 } from 'lucide-react';
import { VERSIONS_COMMAND } from '../history/history-commands';
import type { Command } from '../store/command';
import { shownEntries } from '../store/first-part';
import { useNavigation, useSelection } from '../store/navigation';
import { findEntry, openContents } from '../store/open-book';
import { selectedEntries } from '../store/selection';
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
    id: 'entry.duplicate',
    label: 'Duplicate',
    focus: 'entry',
    icon: Copy,
    available: hasSelection,
    run: () => addCopies('duplicate', selectedEntries(), (original) => original.folderId),
  },
  {
    id: 'entry.move',
    label: 'Move or copy to…',
    focus: 'dialog',
    icon: FolderInput,
    shortcuts: ['Alt+M'],
    available: hasSelection,
    run: async () => (await import('./MoveDialog')).askWhereTo(selectedEntries()),
  },
  VERSIONS_COMMAND,
  {
    id: 'entry.delete',
    label: 'Delete',
    focus: 'view',
    icon: Trash2,
    available: hasShownSelection,
    run: () => deleteEntries(selectedEntries()),
  },
];

export const ENTRY_COMMANDS: readonly Command[] = [
  {
    id: 'entry.new',
    label: 'New entry',
    focus: 'title',
    icon: Plus,
    shortcuts: ['Alt+N'],
    available: () => openContents() !== undefined,
    run: addEntry,
  },
  ...SELECTION_COMMANDS,
];
