import { useEffect, useState, type ReactElement } from 'react';
import { bookTitle } from '../../model/book';
import { makeChange } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { transplant } from '../../model/transplant';
import { quoted } from '../../model/wording';
import { bookOptions } from '../books/book-options';
import { folderOptions } from '../folders/folder-options';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, Select } from '../kit/inputs';
import { reportFailure } from '../kit/toasts';
import { commit } from '../store/commit';
import { openContents, useFolderTree } from '../store/open-book';
import { loadBook, loadedBook, newId, useWorkspace } from '../store/workspace';
import { addCopies, entriesName, kindFor, moveToFolder } from './entry-actions';

async function send(
  how: 'copy' | 'move',
  chosen: readonly Entry[],
  bookId: Id,
  folderId: Id | undefined,
): Promise<void> {
  await loadBook(bookId);
  const to = loadedBook(bookId);
  const from = openContents();
  // The toast's Undo works while the dialog is open, so the entries may have changed since they were chosen.
  const ids = new Set(chosen.map(({ id }) => id));
  const entries = from?.entries.filter(({ id }) => ids.has(id)) ?? [];
  if (!from || entries.length === 0) return;
  if (bookId === from.book.id)
    return how === 'move' ? moveToFolder(entries, folderId) : addCopies('copy', entries, () => folderId);
  const what = `${entriesName(entries)} to ${quoted(bookTitle(to.book))}`;
  const steps = transplant({ from, to, entries, intoFolderId: folderId, how }, newId);
  commit(makeChange(`${how} ${what}`, steps, kindFor(entries)), {
    announce: `${how === 'move' ? 'Moved' : 'Copied'} ${what}`,
  });
}

function MoveDialog({
  entries,
  home,
  onClose,
}: {
  entries: readonly Entry[];
  home: Id;
  onClose: () => void;
}): ReactElement {
  const books = useWorkspace((workspace) => workspace.books);
  const [{ bookId, folderId }, setTarget] = useState({ bookId: home, folderId: '' });
  const tree = useFolderTree(bookId);
  useEffect(() => void loadBook(bookId).catch(reportFailure), [bookId]);

  function finish(how: 'copy' | 'move'): void {
    onClose();
    send(how, entries, bookId, folderId || undefined).catch(reportFailure);
  }
  const footer = (
    <>
      <Button onPress={onClose}>Cancel</Button>
      <Button onPress={() => finish('copy')}>Copy</Button>
      <Button look="primary" onPress={() => finish('move')}>
        Move
      </Button>
    </>
  );
  return (
    <Dialog title={`Move or copy ${entriesName(entries)}`} size="small" footer={footer} onClose={onClose}>
      <Field label="Book">
        <Select
          value={bookId}
          options={bookOptions(books)}
          onChange={(id) => setTarget({ bookId: id, folderId: '' })}
        />
      </Field>
      <Field label="Folder" help={bookId !== home && 'Entries take their own folders along to another book.'}>
        <Select
          autoFocus
          value={folderId}
          options={folderOptions(tree)}
          onChange={(id) => setTarget({ bookId, folderId: id })}
        />
      </Field>
    </Dialog>
  );
}

export function askWhereTo(entries: readonly Entry[]): void {
  const home = entries[0]?.bookId;
  if (home !== undefined) showDialog((close) => <MoveDialog entries={entries} home={home} onClose={close} />);
}
