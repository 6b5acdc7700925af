import { touchedBooks } from '../model/change';
import type { Id } from '../model/ids';
import { editorStore, type Editor } from './editor';
import { navigationStore } from './navigation';
import { undoStepsStore } from './undo';
import { askedFor, library, readsUnderWay, workspaceStore } from './workspace';

/** Long enough for the new screen to ask for all that it needs, and for the author to glance at a book and go back. */
export const UNLOAD_AFTER_MS = 10_000;

/** The books and chats that the screen was using at the last unloading. Workers let go of all others. */
export const inUseStore = editorStore<{ ids: ReadonlySet<Id> }>(() => ({ ids: new Set() }));

function unload(editor: Editor, openId: Id | undefined): void {
  const ids = new Set([...askedFor(editor), openId ?? '']);
  const { done, undone } = undoStepsStore(editor).getState();
  const kept = new Set([...ids, ...[...done, ...undone].flatMap(({ change }) => [...touchedBooks(change)])]);
  const { folders, entries, messages, chats } = workspaceStore(editor).getState();
  for (const { id, bookId } of chats) if (bookId !== undefined && kept.has(bookId)) kept.add(id);
  function keptOf<Lists extends object>(lists: Lists): Lists {
    const left = Object.entries(lists).filter(([id]) => kept.has(id));
    return left.length === Object.keys(lists).length ? lists : (Object.fromEntries(left) as Lists);
  }
  for (const [id, { length }] of Object.entries(entries)) library(editor).entryCounts[id] = length;
  workspaceStore(editor).setState({
    folders: keptOf(folders),
    entries: keptOf(entries),
    messages: keptOf(messages),
  });
  inUseStore(editor).setState({ ids });
}

/** A while after the author opens a book, lets go of those that nothing has asked for since, and that undo does not name. */
export function unloadUnusedBooks(editor: Editor): void {
  let openings = 0;
  async function unloadLater(bookId: Id | undefined): Promise<void> {
    const opening = ++openings;
    askedFor(editor).clear();
    // An action that is still reading may need the books that it has already read.
    do await editor.host.clock.wait(UNLOAD_AFTER_MS);
    while (readsUnderWay(editor).size > 0);
    if (opening === openings) unload(editor, bookId);
  }
  navigationStore(editor).subscribe(
    ({ bookId }, before) => bookId !== before.bookId && void unloadLater(bookId),
  );
}
