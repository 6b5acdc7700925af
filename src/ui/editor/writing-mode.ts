import { Maximize2 } from 'lucide-react';
import type { Command } from '../store/command';
import { useNavigation } from '../store/navigation';
import { findEntry, openContents } from '../store/open-book';
import { select } from '../store/selection';
import { focusContent } from './reveal';

export function setWriting(writing: boolean): void {
  const { entryId } = useNavigation.getState();
  if (entryId === undefined) return;
  select([entryId]);
  useNavigation.setState({ writing, pane: 'entry' });
  focusContent(entryId);
}

export const WRITING_COMMAND: Command = {
  id: 'entry.writing-mode',
  label: 'Writing mode',
  focus: 'content',
  icon: Maximize2,
  shortcuts: ['Mod+E'],
  available: () => findEntry(openContents()?.entries, useNavigation.getState().entryId) !== undefined,
  run: () => setWriting(!useNavigation.getState().writing),
};
