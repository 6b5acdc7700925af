import { KeyRound, List, PenLine, Type } from 'lucide-react';
import { navigationStore, select } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';

/** With several chosen, the bulk edit would stand where the entry's fields are. */
const IN_OPEN_ENTRY: Pick<Command, 'available' | 'run'> = {
  available: (editor) =>
    findEntry(openContents(editor)?.entries, navigationStore(editor).getState().entryId) !== undefined,
  run: (editor) => select(editor, [navigationStore(editor).getState().entryId ?? []].flat()),
};

export const FOCUS_COMMANDS: readonly Command[] = [
  {
    id: 'focus.table',
    label: m('Go to the table or outline'),
    icon: List,
    shortcuts: ['Alt+L'],
    focus: 'table',
    available: (editor) => navigationStore(editor).getState().bookId !== undefined,
  },
  {
    id: 'focus.title',
    label: m('Go to the title'),
    icon: Type,
    shortcuts: ['Alt+I'],
    focus: 'title',
    ...IN_OPEN_ENTRY,
  },
  {
    id: 'focus.keys',
    label: m('Go to the keys'),
    icon: KeyRound,
    shortcuts: ['Alt+K'],
    focus: 'keys',
    ...IN_OPEN_ENTRY,
  },
  {
    id: 'focus.content',
    label: m('Go to the content'),
    icon: PenLine,
    shortcuts: ['Alt+C'],
    focus: 'content',
    ...IN_OPEN_ENTRY,
  },
];
