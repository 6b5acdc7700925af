import { deliver } from '../../formats/deliver';
import { exportBook } from '../../formats/export-book';
import { readText } from '../../formats/reading/read-text';
import type { BookContents } from '../../model/book';
import { isPlainFormat } from '../../model/formats';
import { countingIds, type Id } from '../../model/ids';

/** What `A#0`, `A#1`… stand for in the file that the book is exported as by default. */
export function exportedRowIds(contents: BookContents): Id[] {
  const format = contents.book.source?.format;
  if (!isPlainFormat(format)) return deliver(contents, 'same').rows.map(({ id }) => id);
  // These have no folder rows and carry no ids, so the order is read back from a file with ids for titles.
  const entries = contents.entries.map((entry) => ({ ...entry, title: entry.id }));
  const { fileName, bytes } = exportBook({ contents: { ...contents, entries }, blobs: new Map(), format });
  const { books } = readText(
    new TextDecoder().decode(bytes),
    { fileName, container: 'text' },
    { newId: countingIds() },
  );
  return books.flatMap((read) => read.entries.map(({ title }) => title));
}
