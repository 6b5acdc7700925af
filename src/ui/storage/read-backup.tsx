import { editorPart, type Editor } from '../../editor/editor';
import { library, workspaceStore } from '../../editor/workspace';
import type { Backup } from '../../library/backup/backups';
import { bookTitle, type Book } from '../../model/book';
import { say, t } from '../kit/words';
import type { OtherFile, PreparedImport } from '../transfer/other-file';

/** Two books with one title would be hard to tell apart in the sidebar. */
function withDistinctTitles(editor: Editor, backup: Backup): Backup {
  const taken = new Set(
    workspaceStore(editor)
      .getState()
      .books.map((book) => say(bookTitle(book))),
  );
  const books = backup.records.books.map((book) =>
    taken.has(say(bookTitle(book)))
      ? { ...book, name: t('{title} (restored)', { title: bookTitle(book) }) }
      : book,
  );
  return { ...backup, records: { ...backup.records, books } };
}

/** The library's books when a backup was last prepared. If they are still the same, that one is part of this import. */
const lastRestore = editorPart<{ books?: readonly Book[] }>(() => ({}));

async function prepare(editor: Editor, file: File, previewed: Backup): Promise<PreparedImport> {
  const { backups } = library(editor);
  const { books } = workspaceStore(editor).getState();
  // Two backups in one import may be of one library, and so hold the same ids.
  const copy = books === lastRestore(editor).books ? await backups.read(file, true) : undefined;
  lastRestore(editor).books = books;
  const backup = copy ? withDistinctTitles(editor, copy) : previewed;
  const { steps, history } = await backups.prepare(backup);
  return { steps, history, bookId: backup.records.books[0]?.id };
}

/** Brings a backup into the import preview. */
export async function readBackup(editor: Editor, file: File): Promise<OtherFile | undefined> {
  const read = await library(editor).backups.read(file);
  if (!read) return undefined;
  const backup = withDistinctTitles(editor, read);
  const { BackupPreview } = await import('./BackupPreview');
  return {
    summary: t('Backup · {count, plural, one {# book} other {# books}}', {
      count: backup.records.books.length,
    }),
    preview: <BackupPreview backup={backup} />,
    prepare: () => prepare(editor, file, backup),
  };
}
