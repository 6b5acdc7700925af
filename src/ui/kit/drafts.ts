import { useEffect, useState } from 'react';
import { create } from 'zustand';

/** Text that is typed into a box, and that counts only once it is ended, as a key or a table cell does. */
interface Draft {
  /** Says how to store what has been typed so far. */
  hold: (store: () => void) => void;
  /** It has been stored, or the author has cancelled it. */
  release: () => void;
  store: () => void;
}

export const useHeldDrafts = create<{ drafts: readonly Draft[] }>(() => ({ drafts: [] }));

/** A write that begins as the tab closes may not end, so the browser asks first. */
function storeBeforeClosing(event: BeforeUnloadEvent): void {
  event.preventDefault();
  for (const draft of useHeldDrafts.getState().drafts) draft.store();
}

useHeldDrafts.subscribe(({ drafts }) => {
  if (drafts.length > 0) addEventListener('beforeunload', storeBeforeClosing);
  else removeEventListener('beforeunload', storeBeforeClosing);
});

function newDraft(): Draft {
  let storeTyped: (() => void) | undefined;
  function set(store: typeof storeTyped): void {
    storeTyped = store;
    const others = useHeldDrafts.getState().drafts.filter((other) => other !== draft);
    useHeldDrafts.setState({ drafts: store ? [...others, draft] : others });
  }
  const draft: Draft = {
    hold: set,
    release: () => set(undefined),
    store() {
      if (!storeTyped) return;
      storeTyped();
      draft.release();
    },
  };
  return draft;
}

/** What a box holds is stored however the box goes away: another entry opens, it scrolls out of view, or the tab closes. */
export function useDraft(): Draft {
  const [draft] = useState(newDraft);
  useEffect(() => draft.store, [draft]);
  return draft;
}
