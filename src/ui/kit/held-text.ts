import { useEffect, useState } from 'react';
import { editorStore, type Editor } from '../../editor/editor';
import { useEditor } from '../store/use-editor';

/** Text that is typed into a box, and that counts only once it is ended, as a key or a table cell does. */
interface HeldText {
  /** Says how to store what has been typed so far. */
  hold: (store: () => void) => void;
  /** It has been stored, or the author has cancelled it. */
  release: () => void;
  store: () => void;
}

export const heldTextsStore = editorStore<{ texts: readonly HeldText[] }>(() => ({ texts: [] }));

/** The newest first, since a box may hand its text to one around it, as a key does to its table cell. */
export function storeHeldTexts(editor: Editor): void {
  for (let held; (held = heldTextsStore(editor).getState().texts.at(-1));) held.store();
}

export function dropHeldTexts(editor: Editor): void {
  for (const held of heldTextsStore(editor).getState().texts) held.release();
}

/** A write that begins as the tab closes may not end, so the browser asks first while any text is held. */
export function guardHeldTexts(editor: Editor): void {
  function storeBeforeClosing(event: BeforeUnloadEvent): void {
    event.preventDefault();
    storeHeldTexts(editor);
  }
  heldTextsStore(editor).subscribe(({ texts }) => {
    if (texts.length > 0) addEventListener('beforeunload', storeBeforeClosing);
    else removeEventListener('beforeunload', storeBeforeClosing);
  });
}

function newHeldText(editor: Editor): HeldText {
  let storeTyped: (() => void) | undefined;
  function set(store: typeof storeTyped): void {
    storeTyped = store;
    const others = heldTextsStore(editor)
      .getState()
      .texts.filter((other) => other !== held);
    heldTextsStore(editor).setState({ texts: store ? [...others, held] : others });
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
  const editor = useEditor();
  const [held] = useState(() => newHeldText(editor));
  useEffect(() => held.store, [held]);
  return held;
}
