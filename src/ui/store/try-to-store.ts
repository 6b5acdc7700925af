import { editRecords, touchedBooks, type Change } from '../../model/change';
import type { Id } from '../../model/ids';
import { causeOf } from '../../model/wording';
import { showFailure } from '../kit/toasts';
import { storeChange, useWorkspace } from './workspace';

/** Revisions come from one rising count, so a book that an undo removed never returns with a number that it had. */
let lastRevision = 0;

function withRevisions(change: Change): Change {
  const books = new Map(useWorkspace.getState().books.map((book) => [book.id, book]));
  for (const step of change.steps) {
    if (step.table !== 'books' || step.op === 'edit') continue;
    for (const book of step.records) {
      if (step.op === 'add') books.set(book.id, book);
      else books.delete(book.id);
    }
  }
  const touched = [...touchedBooks(change)].flatMap((id) => books.get(id) ?? []);
  if (touched.length === 0) return change;
  lastRevision = touched.reduce((highest, book) => Math.max(highest, book.revision), lastRevision) + 1;
  return { ...change, steps: [...change.steps, editRecords('books', touched, { revision: lastRevision })] };
}

/** Stores a change with the next revision of the books that it touches. If it is refused, the author is told why. */
export function tryToStore(change: Change, blobs?: ReadonlyMap<Id, Uint8Array>): boolean {
  try {
    storeChange(withRevisions(change), blobs);
    return true;
  } catch (error) {
    showFailure(`Nothing was changed. ${causeOf(error)}`);
    return false;
  }
}
