import { useEffect, useState } from 'react';
import { create } from 'zustand';

/** Text that is typed into a box, and that counts only once it is ended, as a key or a table cell does. */
interface HeldText {
  /** Says how to store what has been typed so far. */
  hold: (store: () => void) => void;
  /** It has been stored, or the author has cancelled it. */
  release: () => void;
  store: () => void;
}

export const useHeldTexts = create<{ texts: readonly HeldText[] }>(() => ({ texts: [] }));

/** The newest first, since a box may hand its text to one around it, as a key does to its table cell. */
export function storeHeldTexts(): void {
  for (let held; (held = useHeldTexts.getState().texts.at(-1));) held.store();
}

export function dropHeldTexts(): void {
  for (const held of useHeldTexts.getState().texts) held.release();
}

/** A write that begins as the tab closes may not end, so the browser asks first. */
function storeBeforeClosing(event: BeforeUnloadEvent): void {
  event.preventDefault();
  storeHeldTexts();
}

useHeldTexts.subscribe(({ texts }) => {
  if (texts.length > 0) addEventListener('beforeunload', storeBeforeClosing);
  else removeEventListener('beforeunload', storeBeforeClosing);
});

function newHeldText(): HeldText {
  let storeTyped: (() => void) | undefined;
  function set(store: typeof storeTyped): void {
    storeTyped = store;
    const others = useHeldTexts.getState().texts.filter((other) => other !== held);
    useHeldTexts.setState({ texts: store ? [...others, held] : others });
  }
  const held: HeldText = {
    hold: set,
    release: () => set(undefined),
    store() {
      if (!storeTyped) return;
      storeTyped();
      held.release();
    },
  };
  return held;
}

/** What a box holds is stored however the box goes away: another entry opens, it scrolls out of view, or the tab closes. */
export function useHeldText(): HeldText {
  const [held] = useState(newHeldText);
  useEffect(() => held.store, [held]);
  return held;
}
