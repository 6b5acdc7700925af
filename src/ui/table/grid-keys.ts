import type { KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { select, selectionStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import { bulkEdit } from '../../model/edits/bulk-edit';
import { makeChange } from '../../model/change';
import type { Entry } from '../../model/entry';
import { effectiveValue, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import type { Id } from '../../model/ids';
import { m, type Message } from '../../model/words/message';
import { editField } from '../editor/edit-field';
import { deleteEntries, entriesName, switchEntries } from '../entries/entry-actions';
import { isShortcut } from '../kit/keyboard';
import type { CursorStep } from './CellEditor';
import type { Column } from './columns';
import { chooseAll, chosenRows, cursorRow, cursorStore, goToRow } from './cursor';
import type { Listed } from './listing';
import { reorderSelection } from './reordering';

export interface Grid {
  bookId: Id;
  listed: readonly Listed[];
  columns: readonly Column[];
}

const PAGE = 10;

const STEPS: Record<string, CursorStep> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

export function cursorColumn(editor: Editor, columns: readonly Column[]): Column | undefined {
  return (
    columns.find(({ id }) => id === cursorStore(editor).getState().column) ??
    columns.find(({ id }) => id === 'title')
  );
}

function cursorEntry(editor: Editor, { bookId, listed }: Grid): Entry | undefined {
  return workspaceStore(editor).getState().entries[bookId]?.[listed[cursorRow(editor, listed)]?.index ?? -1];
}

export function moveCursor(
  editor: Editor,
  { listed, columns }: Grid,
  [down, across]: CursorStep,
  extend = false,
): void {
  const from = columns.findIndex((column) => column === cursorColumn(editor, columns));
  const column = columns[from + across];
  if (column) cursorStore(editor).setState({ column: column.id });
  if (down !== 0) goToRow(editor, listed, cursorRow(editor, listed) + down, extend ? 'range' : 'only');
}

function isFlipped(field: EntryField): boolean {
  const { kind, assumed } = ENTRY_FIELDS[field];
  return kind === 'flag' && assumed !== undefined;
}

/** Opens the cell's editor, or flips it if it is a plain yes or no. */
export function editCell(editor: Editor, entry: Entry, { field }: Column, replacing = false): void {
  if (!field) return;
  if (isFlipped(field)) {
    if (!replacing) editField(editor, entry, field, !effectiveValue(entry, field));
    return;
  }
  // The editor must have the focus before the key press ends, so that the letter lands in it.
  flushSync(() => cursorStore(editor).setState({ editing: replacing ? 'replacing' : 'amending' }));
}

/** For text that comes with no key press of its own, as an input method's does. */
export function typeOnCell(editor: Editor, grid: Grid, text: string): void {
  const entry = cursorEntry(editor, grid);
  const column = cursorColumn(editor, grid.columns);
  if (!entry || !column?.field || isFlipped(column.field)) return;
  flushSync(() =>
    cursorStore(editor).setState(({ typed = '' }) => ({ editing: 'replacing', typed: typed + text })),
  );
}

/** Copies the top chosen row's value in this column to the other chosen rows. */
function fillDown(editor: Editor, { bookId, listed }: Grid, { field, label }: Column): void {
  const entries = chosenRows(editor, listed);
  const { ids } = selectionStore(editor).getState();
  const top =
    workspaceStore(editor).getState().entries[bookId]?.[listed.find(({ id }) => ids.has(id))?.index ?? -1];
  if (!field || !top) return;
  const name = entriesName(entries);
  commit(
    editor,
    makeChange(
      m('Fill “{field}” of {entries}', { field: label, entries: name }),
      [bulkEdit(entries, field, { op: 'set', value: top[field] })],
      'bulk',
    ),
    {
      announce: m('Filled “{field}” of {entries}', { field: label, entries: name }),
    },
  );
}

function deleteChosen(editor: Editor, { listed }: Grid): void {
  const { ids } = selectionStore(editor).getState();
  const first = listed.findIndex(({ id }) => ids.has(id));
  const left = listed.filter(({ id }) => !ids.has(id));
  deleteEntries(editor, chosenRows(editor, listed));
  goToRow(editor, left, first);
}

function nudge(editor: Editor, { bookId, listed }: Grid, side: 'before' | 'after'): void {
  const { ids } = selectionStore(editor).getState();
  const chosen = ({ id }: Listed): boolean => ids.has(id);
  const neighbour =
    side === 'before' ? listed[listed.findIndex(chosen) - 1] : listed[listed.findLastIndex(chosen) + 1];
  if (neighbour) reorderSelection(editor, bookId, { id: neighbour.id, side });
}

interface GridKey {
  label: Message;
  shortcuts: readonly string[];
  run: (editor: Editor, grid: Grid, entry: Entry, column: Column) => void;
}

/** What the keys do on the cursor's cell and the chosen rows, besides moving about. */
export const GRID_KEYS: readonly GridKey[] = [
  {
    label: m('Edit the cell'),
    shortcuts: ['Enter', 'F2'],
    run: (editor, _, entry, column) => editCell(editor, entry, column),
  },
  {
    label: m('Switch on or off'),
    shortcuts: [' '],
    run: (editor, { listed }, entry) => switchEntries(editor, chosenRows(editor, listed), !entry.enabled),
  },
  {
    label: m('Fill down'),
    shortcuts: ['Mod+D'],
    run: (editor, grid, _, column) => fillDown(editor, grid, column),
  },
  { label: m('Move up'), shortcuts: ['Alt+ArrowUp'], run: (editor, grid) => nudge(editor, grid, 'before') },
  {
    label: m('Move down'),
    shortcuts: ['Alt+ArrowDown'],
    run: (editor, grid) => nudge(editor, grid, 'after'),
  },
  { label: m('Delete'), shortcuts: ['Delete', 'Mod+Backspace'], run: deleteChosen },
  {
    label: m('Choose only this entry'),
    shortcuts: ['Escape'],
    run: (editor, _, entry) => select(editor, [entry.id]),
  },
];

export function onGridKey(editor: Editor, event: KeyboardEvent, grid: Grid): void {
  const entry = cursorEntry(editor, grid);
  const column = cursorColumn(editor, grid.columns);
  const key = GRID_KEYS.find(({ shortcuts }) => shortcuts.some((shortcut) => isShortcut(event, shortcut)));
  const step = event.altKey ? undefined : STEPS[event.key];
  if (step) moveCursor(editor, grid, step, event.shiftKey);
  else if (isShortcut(event, 'Mod+A')) chooseAll(editor, grid.listed);
  else if (!entry || !column) return;
  else if (key) key.run(editor, grid, entry, column);
  else {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey)
      editCell(editor, entry, column, true);
    return;
  }
  event.preventDefault();
}
