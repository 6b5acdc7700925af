import { changeLabel, changeTitle } from '../analysis/merge/change-words';
import { mergeWork } from '../analysis/merge/merge';
import { addRecords } from '../model/change';
import { addBooks } from '../model/edits/book-changes';
import { inEnglish } from '../model/words/language';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../model/workspace';
import type * as Api from './api';
import { heldBy, publicBook } from './books';

// oxlint-disable-next-line typescript/require-await -- Every public function refuses by rejecting.
export const mergeBooks: typeof Api.mergeBooks = async (baseBook, myBook, theirBook) => {
  const [base, mine, theirs] = [heldBy(baseBook), heldBy(myBook), heldBy(theirBook)];
  const merged = mergeWork({ base, mine, theirs });
  const workspace = applyChange(EMPTY_WORKSPACE, {
    steps: [
      ...addBooks([mine.contents]),
      addRecords('characters', mine.card ? [mine.card] : []),
      ...merged.steps(),
    ],
  });
  const conflicts = merged.changes.filter(({ conflict }) => conflict);
  return {
    book: publicBook({
      contents: bookContents(workspace, mine.contents.book.id) ?? mine.contents,
      card: workspace.characters[0],
      bindings: mine.bindings,
      blobs: new Map([...theirs.blobs, ...mine.blobs]),
      isMerged: true,
    }),
    taken: merged.changes.length - conflicts.length,
    conflicts: conflicts.map((change) => ({
      entry: inEnglish(changeTitle(change)),
      field: change.field || change.kind,
      label: inEnglish(changeLabel(change)),
    })),
  };
};
