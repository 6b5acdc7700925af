import { Replace } from 'lucide-react';
import { create } from 'zustand';
import type { Query } from '../../analysis/find/query';
import type { EntryHits } from '../../analysis/find/replace';
import { withTicks, type Ticks } from '../../analysis/find/ticks';
import type { Id } from '../../model/ids';
import type { Command } from '../store/command';
import { openView, useNavigation, useSelection } from '../store/navigation';

export type FindScope = 'selection' | 'book' | 'library';

interface FindState {
  query: Query;
  scope: FindScope;
  /** The entries that were chosen in the table when the view opened. Opening a hit does not change them. */
  chosen: ReadonlySet<Id>;
  ticks: Ticks;
  /** The Find box is to take the focus. */
  wantsFocus: boolean;
}

export const useFind = create<FindState>(() => ({
  query: {
    text: '',
    replacement: '',
    parts: ['titles', 'keys', 'content'],
    matchCase: false,
    wholeWords: true,
    isPattern: false,
    keepCapitals: true,
  },
  scope: 'book',
  chosen: new Set(),
  ticks: new Map(),
  wantsFocus: false,
}));

useNavigation.subscribe(({ view, bookId }, before) => {
  if (view !== 'find' || (before.view === 'find' && bookId === before.bookId)) return;
  const { ids } = useSelection.getState();
  const usual = useFind.getState().scope === 'library' ? 'library' : 'book';
  useFind.setState({ chosen: ids, scope: ids.size > 1 ? 'selection' : usual });
});

/** Ticks belong to the text that is sought, and outlast a change in anything else. */
export function editQuery(patch: Partial<Query>): void {
  const { query, ticks } = useFind.getState();
  useFind.setState({ query: { ...query, ...patch }, ticks: 'text' in patch ? new Map() : ticks });
}

export function setTicks(found: EntryHits, ticked: readonly boolean[]): void {
  const { ticks } = useFind.getState();
  const { id } = found.entry;
  useFind.setState({ ticks: new Map(ticks).set(id, withTicks(found, ticked, ticks.get(id))) });
}

function openFind(): void {
  openView('find');
  useFind.setState({ wantsFocus: true });
}

/** Lists every place in the library that holds the text. */
export function findEverywhere(text: string): void {
  openFind();
  editQuery({
    text,
    parts: ['titles', 'keys', 'content'],
    matchCase: false,
    wholeWords: false,
    isPattern: false,
  });
  useFind.setState({ scope: 'library' });
}

export const FIND_COMMAND: Command = {
  id: 'edit.find',
  label: 'Find and replace',
  focus: 'find',
  icon: Replace,
  shortcuts: ['Mod+F', 'Mod+H'],
  available: () => useNavigation.getState().bookId !== undefined,
  run: openFind,
};
