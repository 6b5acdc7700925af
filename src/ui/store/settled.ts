import { useEffect } from 'react';
import { editorStore, type Editor } from '../../editor/editor';
import { watchChanges, workspaceStore } from '../../editor/workspace';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Workspace } from '../../model/workspace';
import { useEditor, useEditorStore } from './use-editor';

/** Each book's entries as they were before the typing that is under way. Typing adds, removes and moves none. */
const beforeTypingStore = editorStore<Workspace['entries']>(
  () => ({}),
  (editor, store) =>
    watchChanges(editor, ({ burst }, before) => {
      if (burst === undefined) store.setState({}, true);
      // A book may be loaded in the middle of the typing.
      else if (Object.keys(store.getState()).length < Object.keys(before.entries).length)
        store.setState((frozen) => ({ ...before.entries, ...frozen }), true);
    }),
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
