import type { KeyboardEvent } from 'react';
import { moveFocus } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { selectionStore } from '../../editor/navigation';
import { m, type Message } from '../../model/words/message';
import { deleteEntries, switchEntries } from '../entries/entry-actions';
import { setCollapsed } from '../folders/collapsed-folders';
import { isShortcut } from '../kit/keyboard';
import { entriesAt, goTo, moveRow } from './outline-actions';
import type { OutlineRow } from './outline-rows';

type Rows = readonly OutlineRow[];

/** Past the next row of its own kind and folder that is not moving with it. */
function nudge(editor: Editor, rows: Rows, row: OutlineRow, side: 'before' | 'after'): void {
  const { ids } = selectionStore(editor).getState();
  const peers = rows.filter(
    (other) =>
      other === row || (other.parent === row.parent && !other.node === !row.node && !ids.has(other.id)),
  );
  const neighbour = peers[peers.indexOf(row) + (side === 'before' ? -1 : 1)];
  if (neighbour) moveRow(editor, row, { row: neighbour, side });
}

function deleteAt(editor: Editor, rows: Rows, row: OutlineRow): void {
  const entries = entriesAt(editor, row);
  if (entries.length === 0) return;
  const gone = new Set(entries.map(({ id }) => id));
  const stays = ({ id, node }: OutlineRow): boolean => !node && !gone.has(id);
  deleteEntries(editor, entries);
  goTo(editor, rows, rows.slice(rows.indexOf(row)).find(stays) ?? rows.findLast(stays));
}

interface OutlineKey {
  label: Message;
  shortcuts: readonly string[];
  run: (editor: Editor, rows: Rows, row: OutlineRow) => void;
}

/** What the keys do on the cursor's row, besides moving about. */
export const OUTLINE_KEYS: readonly OutlineKey[] = [
  {
    label: m('Go to the content'),
    shortcuts: ['Enter'],
    run(editor: Editor, rows: Rows, row: OutlineRow): void {
      if (row.node) return setCollapsed(editor, row.node.folder, row.expanded);
      goTo(editor, rows, row);
      moveFocus(editor, 'content');
    },
  },
  {
    label: m('Switch on or off'),
    shortcuts: [' '],
    run(editor: Editor, _: Rows, row: OutlineRow): void {
      const entries = entriesAt(editor, row);
      switchEntries(editor, entries, !entries.every(({ enabled }) => enabled));
    },
  },
  { label: m('Move up'), shortcuts: ['Alt+ArrowUp'], run: (...at) => nudge(...at, 'before') },
  { label: m('Move down'), shortcuts: ['Alt+ArrowDown'], run: (...at) => nudge(...at, 'after') },
  { label: m('Delete'), shortcuts: ['Delete', 'Mod+Backspace'], run: deleteAt },
];

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

function stepSideways(editor: Editor, rows: Rows, row: OutlineRow, outwards: boolean): void {
  if (row.node && row.expanded === outwards) setCollapsed(editor, row.node.folder, outwards);
  else if (outwards)
    goTo(
      editor,
      rows,
      rows.find(({ id }) => id === row.parent?.folder.id),
    );
  else if (row.node)
    goTo(
      editor,
      rows,
      rows.find(({ parent }) => parent === row.node),
    );
}

/** `cursor` is -1 while it is on no row. */
export function onOutlineKey(editor: Editor, event: KeyboardEvent, rows: Rows, cursor: number): void {
  const row = rows[cursor];
  const key = OUTLINE_KEYS.find(({ shortcuts }) => shortcuts.some((shortcut) => isShortcut(event, shortcut)));
  const step = event.altKey ? undefined : STEPS[event.key];
  if (step)
    goTo(
      editor,
      rows,
      rows[Math.max(0, Math.min(rows.length - 1, cursor + step))],
      event.shiftKey ? 'range' : 'only',
    );
  else if (row && key) key.run(editor, rows, row);
  else if (row && (isShortcut(event, 'ArrowLeft') || isShortcut(event, 'ArrowRight')))
    stepSideways(editor, rows, row, event.key === 'ArrowLeft');
  else return;
  event.preventDefault();
}
