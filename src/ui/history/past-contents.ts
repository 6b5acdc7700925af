import type { Editor } from '../../editor/editor';
import { library, loadBook, workspaceStore } from '../../editor/workspace';
import type { CheckpointDifference } from '../../library/history/versions';
import type { BookContents } from '../../model/book';
import type { Id } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import type { CardFields, Release, Work } from '../../model/release';
import type { RecordOf } from '../../model/tables';
import { m } from '../../model/words/message';
import { bookContents, byPlace } from '../../model/workspace';

function rewound<T extends CheckpointDifference['table']>(
  table: T,
  records: readonly RecordOf[T][],
  differences: readonly CheckpointDifference[],
): RecordOf[T][] {
  const own = differences.filter((difference) => difference.table === table);
  const replaced = new Set(own.map(({ now }) => now?.id));
  const earlier = own.flatMap(({ past }) => (past ? [past as RecordOf[T]] : []));
  return records
    .filter(({ id }) => !replaced.has(id))
    .concat(earlier)
    .sort(byPlace);
}

/**
 * A book as it was at one of its checkpoints or releases, even if it has since been deleted. The folders and entries that
 * have not changed are the workspace's own objects, so caches know them.
 */
export async function contentsAt(editor: Editor, bookId: Id, checkpointId: Id): Promise<BookContents> {
  const workspace = workspaceStore(editor);
  if (workspace.getState().books.some(({ id }) => id === bookId)) await loadBook(editor, bookId);
  // Nothing is awaited between these two, so both are of the same moment.
  const now = bookContents(workspace.getState(), bookId);
  const differences = await library(editor).query('differencesSince', checkpointId);
  const [book] = rewound('books', now ? [now.book] : [], differences);
  if (!book) throw new Refusal(m('That book is no longer in the library.'));
  return {
    book,
    folders: rewound('folders', now?.folders ?? [], differences),
    entries: rewound('entries', now?.entries ?? [], differences),
  };
}

/** The book and the card as they were released. */
export async function releasedWork(editor: Editor, { id, bookId, card }: Release): Promise<Work<CardFields>> {
  return { card, contents: bookId === undefined ? undefined : await contentsAt(editor, bookId, id) };
}
