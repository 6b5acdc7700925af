import { useEffect } from 'react';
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

/** Longer than a gap between words, so that a row does not leap about under a title that is being typed. */
const SETTLING_PAUSE_MS = 1000;

/** For a list whose order or members depend on what is typed: it catches up once the typing stops. */
export function useSettlingAtPauses(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopWatching = watchChanges(({ burst }) => {
      clearTimeout(timer);
      if (burst !== undefined) timer = setTimeout(settle, SETTLING_PAUSE_MS);
    });
    return () => {
      clearTimeout(timer);
      stopWatching();
    };
  }, [wanted]);
}

const NONE: readonly Entry[] = [];

/** For what is worked out from a whole book, such as a sorted list: it stays put while the author types. */
export function useSettledEntries(bookId: Id): readonly Entry[] {
  const frozen = useBeforeTyping((entries) => entries[bookId]);
  const firstPart = useFirstPart(bookId);
  return useWorkspace(({ entries }) => firstPart ?? frozen ?? entries[bookId] ?? NONE);
}
