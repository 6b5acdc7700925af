import { FlaskConical, PenLine, Scale, Table2 } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import type { Layout } from '../../editor/layouts';
import { chooseAlone, chooseLayout, navigationStore } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

/** Write starts on the first entry if none is open, rather than on a blank page. */
export function switchLayout(editor: Editor, layout: Layout): void {
  chooseLayout(editor, layout);
  const entries = openContents(editor)?.entries;
  if (layout === 'write' && entries?.[0] && !findEntry(entries, navigationStore(editor).getState().entryId))
    chooseAlone(editor, entries[0].id);
}

const switching = (layout: Layout): Pick<Command, 'id' | 'available' | 'run'> => ({
  id: `layout.${layout}`,
  available: (editor) => openContents(editor) !== undefined,
  run: (editor) => switchLayout(editor, layout),
});

export const LAYOUT_COMMANDS: readonly Command[] = [
  {
    ...switching('write'),
    label: m('Write layout'),
    icon: PenLine,
    shortcuts: ['Alt+1', 'Mod+E'],
    focus: 'content',
  },
  { ...switching('table'), label: m('Table layout'), icon: Table2, shortcuts: ['Alt+2'], focus: 'table' },
  {
    ...switching('test'),
    label: m('Test layout'),
    icon: FlaskConical,
    shortcuts: ['Alt+3'],
    focus: 'message',
  },
  { ...switching('improve'), label: m('Improve layout'), icon: Scale, shortcuts: ['Alt+4'], focus: 'view' },
];
