import { bookTitle, type Book } from '../../model/book';
import { folderPathText, withDescendants, type FolderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { byName } from '../../model/support/sorting';
import type { Options } from './inputs';
import { say, t } from './words';

/** Every folder for a select, after the top level, whose value is empty. */
export function folderOptions(tree: FolderTree): Options<string> {
  const folders = withDescendants(tree.roots).map((node) => ({
    value: node.folder.id,
    label: say(folderPathText(node)),
  }));
  return [{ value: '', label: t('Top level') }, ...folders];
}

export function bookOptions(books: readonly Book[]): Options<Id> {
  return books.toSorted(byName).map((book) => ({ value: book.id, label: say(bookTitle(book)) }));
}
