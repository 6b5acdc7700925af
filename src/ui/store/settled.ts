import { create } from 'zustand';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Workspace } from '../../model/workspace';
import { useFirstPart } from './first-part';
import { useWorkspace, watchChanges } from './workspace';

/** Each book's entries as they were before the typing that is under way. Typing adds, removes and moves none. */
const useBeforeTyping = create<Workspace['entries']>(() => ({}));

export function settle(): void {
  useBeforeTyping.setState({}, true);
}

watchChanges(({ burst }, before) => {
  if (burst === undefined) settle();
  // A book may be loaded in the middle of the typing.
  else if (Object.keys(useBeforeTyping.getState()).length < Object.keys(before.entries).length)
    useBeforeTyping.setState((frozen) => ({ ...before.entries, ...frozen }), true);
});

const NONE: readonly Entry[] = [];

/** For what is worked out from a whole book, such as a sorted list: it stays put while the author types. */
export function useSettledEntries(bookId: Id): readonly Entry[] {
  const frozen = useBeforeTyping((entries) => entries[bookId]);
  const firstPart = useFirstPart(bookId);
  return useWorkspace(({ entries }) => firstPart ?? frozen ?? entries[bookId] ?? NONE);
}
