import { useEffect } from 'react';
import { editorStore, type Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { watchChanges, workspaceStore } from '../../editor/workspace';
import { touchedBooks } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Workspace } from '../../model/workspace';
import { useEditor, useEditorStore } from './use-editor';

/** A book's entries as they were before the typing that is under way in it. Typing adds, removes and moves none. */
const beforeTypingStore = editorStore<Workspace['entries']>(
  () => ({}),
  (editor, store) => {
    navigationStore(editor).subscribe(({ bookId }, before) => bookId !== before.bookId && settle(editor));
    watchChanges(editor, (change, { entries }) => {
      if (change.burst === undefined) return settle(editor);
      for (const id of touchedBooks(change)) if (!store.getState()[id]) store.setState({ [id]: entries[id] });
    });
  },
);

export function settle(editor: Editor): void {
  beforeTypingStore(editor).setState({}, true);
}

/** Longer than a gap between words, so that a row does not leap about under a title that is being typed. */
const SETTLING_PAUSE_MS = 1000;

/** For a list whose order or members depend on what is typed: it catches up once the typing stops. */
export function useSettlingAtPauses(wanted: boolean): void {
  const editor = useEditor();
  useEffect(() => {
    if (!wanted) return undefined;
    // The typing may have been done in another view.
    settle(editor);
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopWatching = watchChanges(editor, ({ burst }) => {
      clearTimeout(timer);
      if (burst !== undefined) timer = setTimeout(() => settle(editor), SETTLING_PAUSE_MS);
    });
    return () => {
      clearTimeout(timer);
      stopWatching();
    };
  }, [editor, wanted]);
}

const NONE: readonly Entry[] = [];

/** For what is worked out from a whole book, such as a sorted list: it stays put while the author types. */
export function useSettledEntries(bookId: Id): readonly Entry[] {
  const frozen = useEditorStore(beforeTypingStore, (entries) => entries[bookId]);
  return useEditorStore(workspaceStore, ({ entries }) => frozen ?? entries[bookId] ?? NONE);
}
