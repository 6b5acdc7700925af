import type { KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import { bulkEdit } from '../../model/bulk-edit';
import { makeChange } from '../../model/change';
import type { Entry } from '../../model/entry';
import { effectiveValue, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import type { Id } from '../../model/ids';
import { editField } from '../editor/edit-field';
import { deleteEntries, entriesName, switchEntries } from '../entries/entry-actions';
import { isShortcut } from '../kit/keyboard';
import { commit } from '../store/commit';
import { shownEntries } from '../store/first-part';
import { useSelection } from '../store/navigation';
import { select } from '../store/selection';
import type { CursorStep } from './CellEditor';
import type { Column } from './columns';
import { chooseAll, chosenRows, cursorRow, goToRow, useCursor } from './cursor';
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

export function cursorColumn(columns: readonly Column[]): Column | undefined {
  return (
    columns.find(({ id }) => id === useCursor.getState().column) ?? columns.find(({ id }) => id === 'title')
  );
}

function cursorEntry({ bookId, listed }: Grid): Entry | undefined {
  return shownEntries(bookId)?.[listed[cursorRow(listed)]?.index ?? -1];
}

export function moveCursor({ listed, columns }: Grid, [down, across]: CursorStep, extend = false): void {
  const from = columns.findIndex((column) => column === cursorColumn(columns));
  const column = columns[from + across];
  if (column) useCursor.setState({ column: column.id });
  if (down !== 0) goToRow(listed, cursorRow(listed) + down, extend ? 'range' : 'only');
}

function isFlipped(field: EntryField): boolean {
  const { kind, assumed } = ENTRY_FIELDS[field];
  return kind === 'flag' && assumed !== undefined;
}

/** Opens the cell's editor, or flips it if it is a plain yes or no. */
export function editCell(entry: Entry, { field }: Column, replacing = false): void {
  if (!field) return;
  if (isFlipped(field)) {
    if (!replacing) editField(entry, field, !effectiveValue(entry, field));
    return;
  }
  // The editor must have the focus before the key press ends, so that the letter lands in it.
  flushSync(() => useCursor.setState({ editing: replacing ? 'replacing' : 'amending' }));
}

/** For text that comes with no key press of its own, as an input method's does. */
export function typeOnCell(grid: Grid, text: string): void {
  const entry = cursorEntry(grid);
  const column = cursorColumn(grid.columns);
  if (!entry || !column?.field || isFlipped(column.field)) return;
  flushSync(() => useCursor.setState(({ typed = '' }) => ({ editing: 'replacing', typed: typed + text })));
}

/** Copies the top chosen row's value in this column to the other chosen rows. */
function fillDown({ bookId, listed }: Grid, { field, label }: Column): void {
  const entries = chosenRows(listed);
  const { ids } = useSelection.getState();
  const top = shownEntries(bookId)?.[listed.find(({ id }) => ids.has(id))?.index ?? -1];
  if (!field || !top) return;
  const what = `${label.toLowerCase()} of ${entriesName(entries)}`;
  commit(makeChange(`fill ${what}`, [bulkEdit(entries, field, { op: 'set', value: top[field] })], 'bulk'), {
    announce: `Filled ${what}`,
  });
}

function deleteChosen({ listed }: Grid): void {
  const { ids } = useSelection.getState();
  const first = listed.findIndex(({ id }) => ids.has(id));
  const left = listed.filter(({ id }) => !ids.has(id));
  deleteEntries(chosenRows(listed));
  goToRow(left, first);
}

function nudge({ bookId, listed }: Grid, side: 'before' | 'after'): void {
  const { ids } = useSelection.getState();
  const chosen = ({ id }: Listed): boolean => ids.has(id);
  const neighbour =
    side === 'before' ? listed[listed.findIndex(chosen) - 1] : listed[listed.findLastIndex(chosen) + 1];
  if (neighbour) reorderSelection(bookId, { id: neighbour.id, side });
}

interface GridKey {
  label: string;
  shortcuts: readonly string[];
  run: (grid: Grid, entry: Entry, column: Column) => void;
}

/** What the keys do on the cursor's cell and the chosen rows, besides moving about. */
export const GRID_KEYS: readonly GridKey[] = [
  { label: 'Edit the cell', shortcuts: ['Enter', 'F2'], run: (_, entry, column) => editCell(entry, column) },
  {
    label: 'Switch on or off',
    shortcuts: [' '],
    run: ({ listed }, entry) => switchEntries(chosenRows(listed), !entry.enabled),
  },
  { label: 'Fill down', shortcuts: ['Mod+D'], run: (grid, _, column) => fillDown(grid, column) },
  { label: 'Move up', shortcuts: ['Alt+ArrowUp'], run: (grid) => nudge(grid, 'before') },
  { label: 'Move down', shortcuts: ['Alt+ArrowDown'], run: (grid) => nudge(grid, 'after') },
  { label: 'Delete', shortcuts: ['Delete', 'Mod+Backspace'], run: deleteChosen },
  { label: 'Choose only this entry', shortcuts: ['Escape'], run: (_, entry) => select([entry.id]) },
];

export function onGridKey(event: KeyboardEvent, grid: Grid): void {
  const entry = cursorEntry(grid);
  const column = cursorColumn(grid.columns);
  const key = GRID_KEYS.find(({ shortcuts }) => shortcuts.some((shortcut) => isShortcut(event, shortcut)));
  const step = event.altKey ? undefined : STEPS[event.key];
  if (step) moveCursor(grid, step, event.shiftKey);
  else if (isShortcut(event, 'Mod+A')) chooseAll(grid.listed);
  else if (!entry || !column) return;
  else if (key) key.run(grid, entry, column);
  else {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey)
      editCell(entry, column, true);
    return;
  }
  event.preventDefault();
}
