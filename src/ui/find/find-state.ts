import { Replace } from 'lucide-react';
import { create } from 'zustand';
import type { Query } from '../../analysis/find/query';
import type { Id } from '../../model/ids';
import type { Command } from '../store/command';
import { openView, useNavigation } from '../store/navigation';
import { useSelection } from '../store/selection';

export type FindScope = 'selection' | 'book' | 'library';

/** The hits of one entry that are not ticked, by their places among the `of` hits that it had then. */
export interface Unticked {
  of: number;
  places: ReadonlySet<number>;
}

interface FindState {
  query: Query;
  scope: FindScope;
  /** The entries that were chosen in the table when the view opened. Opening a hit does not change them. */
  chosen: ReadonlySet<Id>;
  unticked: ReadonlyMap<Id, Unticked>;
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
  unticked: new Map(),
  wantsFocus: false,
}));

useNavigation.subscribe(({ view, bookId }, before) => {
  if (view !== 'find' || (before.view === 'find' && bookId === before.bookId)) return;
  const { ids } = useSelection.getState();
  const usual = useFind.getState().scope === 'library' ? 'library' : 'book';
  useFind.setState({ chosen: ids, scope: ids.size > 1 ? 'selection' : usual });
});

/** Ticks belong to one search, so they outlast only a change in what replaces it. */
export function editQuery(patch: Partial<Query>): void {
  const { query, unticked } = useFind.getState();
  const sameSearch = 'replacement' in patch || 'keepCapitals' in patch;
  useFind.setState({ query: { ...query, ...patch }, unticked: sameSearch ? unticked : new Map() });
}

/** Once an edit has changed how many hits an entry has, it is not known which were unticked, so none is ticked. */
export function isTicked(unticked: Unticked | undefined, place: number, count: number): boolean {
  return !unticked || (unticked.of === count && !unticked.places.has(place));
}

export function setTicks(entryId: Id, ticks: readonly boolean[]): void {
  const unticked = new Map(useFind.getState().unticked);
  const places = new Set(ticks.flatMap((ticked, place) => (ticked ? [] : place)));
  if (places.size === 0) unticked.delete(entryId);
  else unticked.set(entryId, { of: ticks.length, places });
  useFind.setState({ unticked });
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
