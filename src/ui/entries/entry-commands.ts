import { BookDashed, Copy, FolderInput, Plus, Sparkles, Trash2 } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { chooseLayout, selectionStore } from '../../editor/navigation';
import { findEntry, openContents, selectedEntries } from '../../editor/open-book';
import { m } from '../../model/words/message';
import { VERSIONS_COMMAND } from '../history/history-commands';
import type { Command } from '../kit/command';
import { addCopies, addEntry, deleteEntries, entriesName } from './entry-actions';
import { FROM_SELECTION_COMMAND } from './selected-text';

function hasSelection(editor: Editor): boolean {
  const [first] = selectionStore(editor).getState().ids;
  return findEntry(openContents(editor)?.entries, first) !== undefined;
}

export const DELETE_COMMAND: Command = {
  id: 'entry.delete',
  label: m('Delete'),
  focus: 'view',
  icon: Trash2,
  available: hasSelection,
  run: (editor) => deleteEntries(editor, selectedEntries(editor)),
};

/** What can be done with the chosen entries, be they one or many. */
export const SELECTION_COMMANDS: readonly Command[] = [
  {
    id: 'entry.duplicate',
    label: m('Duplicate'),
    focus: 'entry',
    icon: Copy,
    available: hasSelection,
    run(editor: Editor): void {
      const entries = selectedEntries(editor);
      addCopies(
        editor,
        m('Duplicate {entries}', { entries: entriesName(entries) }),
        entries,
        (original) => original.folderId,
      );
    },
  },
  {
    id: 'entry.move',
    label: m('Move or copy to…'),
    focus: 'dialog',
    icon: FolderInput,
    shortcuts: ['Alt+M'],
    available: hasSelection,
    run: async (editor) => (await import('./MoveDialog')).askWhereTo(editor, selectedEntries(editor)),
  },
  VERSIONS_COMMAND,
  {
    id: 'entry.template',
    label: m('Save as template…'),
    focus: 'dialog',
    icon: BookDashed,
    available: (editor) => selectionStore(editor).getState().ids.size === 1 && hasSelection(editor),
    async run(editor: Editor): Promise<void> {
      const [entry] = selectedEntries(editor);
      if (entry) (await import('./templates')).askToSaveTemplate(editor, entry);
    },
  },
  {
    id: 'entry.revise',
    label: m('Revise with my own model'),
    focus: 'view',
    icon: Sparkles,
    available: hasSelection,
    async run(editor: Editor): Promise<void> {
      (await import('../trial/improving')).improveSectionStore(editor).setState({ id: 'revise' });
      chooseLayout(editor, 'improve');
    },
  },
  DELETE_COMMAND,
];

export const ENTRY_COMMANDS: readonly Command[] = [
  {
    id: 'entry.new',
    label: m('New entry'),
    focus: 'title',
    icon: Plus,
    shortcuts: ['Alt+N'],
    available: (editor) => openContents(editor) !== undefined,
    run: addEntry,
  },
  FROM_SELECTION_COMMAND,
  ...SELECTION_COMMANDS,
];
