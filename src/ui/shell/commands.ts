import { Redo2, Undo2 } from 'lucide-react';
import { BOOK_COMMANDS } from '../books/book-commands';
import { ENTRY_COMMANDS } from '../entries/entry-commands';
import { FOLDER_COMMANDS } from '../folders/folder-commands';
import { BIN_COMMAND, CHECKPOINT_COMMAND } from '../history/history-commands';
import { STORAGE_COMMANDS } from '../storage/storage-commands';
import type { Command } from '../store/command';
import { redo, undo, useUndoSteps } from '../store/commit';
import { THEME_COMMANDS } from './theme';

export const UNDO_COMMANDS: readonly Command[] = [
  {
    label: 'Undo',
    icon: Undo2,
    shortcuts: ['Mod+Z'],
    available: () => useUndoSteps.getState().done.length > 0,
    run: undo,
  },
  {
    label: 'Redo',
    icon: Redo2,
    shortcuts: ['Mod+Shift+Z', 'Mod+Y'],
    available: () => useUndoSteps.getState().undone.length > 0,
    run: redo,
  },
];

/** Those in the top bar's menu. */
export const APP_COMMANDS: readonly Command[] = [...STORAGE_COMMANDS, BIN_COMMAND, ...THEME_COMMANDS];

/** Every command. A feature keeps its own, and loads anything heavy only when one runs. */
export const COMMANDS: readonly Command[] = [
  ...UNDO_COMMANDS,
  ...ENTRY_COMMANDS,
  ...FOLDER_COMMANDS,
  ...BOOK_COMMANDS,
  CHECKPOINT_COMMAND,
  ...APP_COMMANDS,
];
