import { Maximize2 } from 'lucide-react';
import type { Editor } from '../../editor/editor';
import { navigationStore, select } from '../../editor/navigation';
import { findEntry, openContents } from '../../editor/open-book';
import { m } from '../../model/words/message';
import type { Command } from '../kit/command';
import { focusContent } from './reveal';

export function setWriting(editor: Editor, writing: boolean): void {
  const { entryId } = navigationStore(editor).getState();
  if (entryId === undefined) return;
  select(editor, [entryId]);
  navigationStore(editor).setState({ writing, pane: 'entry' });
  focusContent(editor, entryId);
}

export const WRITING_COMMAND: Command = {
  id: 'entry.writing-mode',
  label: m('Writing mode'),
  focus: 'content',
  icon: Maximize2,
  shortcuts: ['Mod+E'],
  available: (editor) =>
    findEntry(openContents(editor)?.entries, navigationStore(editor).getState().entryId) !== undefined,
  run: (editor) => setWriting(editor, !navigationStore(editor).getState().writing),
};
