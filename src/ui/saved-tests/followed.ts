import type { Editor } from '../../editor/editor';
import { findEntry } from '../../editor/open-book';
import { library, workspaceStore } from '../../editor/workspace';
import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import { followEntries, type EntryHome, type SavedTest } from '../../model/saved-test';
import { say } from '../kit/words';

/** The tests with their entries followed to where they are now. */
export async function followed(editor: Editor, tests: readonly SavedTest[]): Promise<SavedTest[]> {
  const { entries } = workspaceStore(editor).getState();
  const homes = new Map<Id, EntryHome>();
  const elsewhere = new Set<Id>();
  for (const { bookId, expectations } of tests) {
    for (const { entryId } of expectations) {
      const entry = findEntry(entries[bookId], entryId);
      if (entry) homes.set(entryId, { bookId, title: say(entryTitle(entry)) });
      else elsewhere.add(entryId);
    }
  }
  const found = elsewhere.size > 0 ? await library(editor).query('entryHomes', [...elsewhere]) : [];
  for (const [id, home] of found) homes.set(id, home);
  return tests.map((test) => followEntries(test, homes));
}
