import { Keyboard, Redo2, Search, Undo2 } from 'lucide-react';
import { moveFocus } from '../../editor/command';
import { editorPart, type Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { redo, undo, undoStepsStore } from '../../editor/undo';
import { workspaceStore } from '../../editor/workspace';
import { m } from '../../model/words/message';
import { BOOK_COMMANDS } from '../books/book-commands';
import { ENTRY_COMMANDS } from '../entries/entry-commands';
import { EXPORT_COMMAND } from '../export/export-commands';
import { FIND_COMMAND } from '../find/find-state';
import { FOLDER_COMMANDS, OPEN_FOLDER_COMMANDS } from '../folders/folder-commands';
import { helpCommand } from '../help/help-command';
import { BIN_COMMAND, CHECKPOINT_COMMAND, RELEASES_COMMAND } from '../history/history-commands';
import { IMPORT_COMMAND, NOTES_FOLDER_COMMAND, PASTE_COMMAND } from '../import/import-commands';
import type { Command, CommandGroup } from '../kit/command';
import { LINK_COMMAND, SAVE_COMMAND } from '../linked-file/link-commands';
import { PUBLISH_COMMAND } from '../publish/publish-command';
import { RECIPE_COMMAND } from '../recipes/recipe-commands';
import { LANGUAGE_COMMAND } from '../language/language-command';
import { RENAME_VARIABLE_COMMAND } from '../rename-variable/rename-command';
import { SAVE_TEST_COMMAND } from '../saved-tests/save-command';
import { STORAGE_COMMANDS } from '../storage/storage-commands';
import { TEST_COMMANDS } from '../tester/test-commands';
import { LATEST_CHAT_COMMAND, USER_FOLDER_COMMAND } from '../user-folder/folder-commands';
import { FOCUS_COMMANDS } from './focus-commands';
import { LAYOUT_COMMANDS } from './layout-commands';
import { THEME_COMMANDS } from './theme';

/** If the step takes away the entry that is being typed in, further keys must not land in the one that opens instead. */
function leavingRemovedEntry(step: (editor: Editor) => void): (editor: Editor) => void {
  return (editor) => {
    const { entryId } = navigationStore(editor).getState();
    const isTypedIn = entryId !== undefined && document.activeElement?.closest('.entry-pane');
    const bookId = openContents(editor)?.book.id ?? '';
    step(editor);
    if (isTypedIn && !findEntry(workspaceStore(editor).getState().entries[bookId], entryId))
      moveFocus(editor, 'view');
  };
}

export const UNDO_COMMANDS: readonly Command[] = [
  {
    id: 'edit.undo',
    label: m('Undo'),
    focus: 'unchanged',
    icon: Undo2,
    shortcuts: ['Mod+Z'],
    available: (editor) => undoStepsStore(editor).getState().done.length > 0,
    run: leavingRemovedEntry(undo),
  },
  {
    id: 'edit.redo',
    label: m('Redo'),
    focus: 'unchanged',
    icon: Redo2,
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    available: (editor) => undoStepsStore(editor).getState().undone.length > 0,
    run: leavingRemovedEntry(redo),
  },
];

const palette = editorPart<{ open?: (editor: Editor, commands: readonly CommandGroup[]) => void }>(
  () => ({}),
);

export async function loadPalette(editor: Editor): Promise<void> {
  palette(editor).open = (await import('./palette')).openPalette;
}

export const PALETTE_COMMAND: Command = {
  id: 'app.palette',
  label: m('Search or run a command'),
  focus: 'dialog',
  icon: Search,
  shortcuts: ['Mod+K'],
  async run(editor) {
    // Even an import that is done takes a moment, in which the next keys would land in the entry.
    if (!palette(editor).open) await loadPalette(editor);
    palette(editor).open?.(editor, COMMAND_GROUPS);
  },
};

const SHORTCUTS_COMMAND: Command = {
  id: 'app.help',
  label: m('Commands and shortcuts'),
  focus: 'dialog',
  icon: Keyboard,
  shortcuts: ['F1', 'Mod+/'],
  run: async (editor) => (await import('../palette/HelpSheet')).showHelp(editor, COMMAND_GROUPS),
};

/** Those in the top bar's menu. */
export const APP_COMMANDS: readonly Command[] = [
  IMPORT_COMMAND,
  NOTES_FOLDER_COMMAND,
  PASTE_COMMAND,
  USER_FOLDER_COMMAND,
  ...STORAGE_COMMANDS,
  BIN_COMMAND,
  ...THEME_COMMANDS,
  LANGUAGE_COMMAND,
  SHORTCUTS_COMMAND,
  helpCommand(),
];

/**
 * Every command, for the shortcuts, the palette and the help sheet. A feature keeps its own, and loads anything heavy
 * only when one runs.
 */
export const COMMAND_GROUPS: readonly CommandGroup[] = [
  {
    title: m('Editing'),
    commands: [...UNDO_COMMANDS, ...ENTRY_COMMANDS, RECIPE_COMMAND, FIND_COMMAND, RENAME_VARIABLE_COMMAND],
  },
  { title: m('Moving about'), commands: [...LAYOUT_COMMANDS, ...FOCUS_COMMANDS] },
  { title: m('Books and folders'), commands: [...BOOK_COMMANDS, ...FOLDER_COMMANDS, CHECKPOINT_COMMAND] },
  { title: m('The open folder'), commands: OPEN_FOLDER_COMMANDS },
  { title: m('Test'), commands: [...TEST_COMMANDS, LATEST_CHAT_COMMAND, SAVE_TEST_COMMAND] },
  {
    title: 'Lorebench',
    commands: [
      PALETTE_COMMAND,
      SAVE_COMMAND,
      LINK_COMMAND,
      EXPORT_COMMAND,
      PUBLISH_COMMAND,
      RELEASES_COMMAND,
      ...APP_COMMANDS,
    ],
  },
];
