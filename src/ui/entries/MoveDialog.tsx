import { useEffect, useState, type ReactElement } from 'react';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import { reportFailure } from '../../editor/toasts';
import { loadBook, loadedBook, newId, workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { makeChange } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { transplant } from '../../model/edits/transplant';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, Select } from '../kit/inputs';
import { bookOptions, folderOptions } from '../kit/record-options';
import { t } from '../kit/words';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { addCopies, entriesName, kindFor, moveToFolder } from './entry-actions';

async function send(
  editor: Editor,
  how: 'copy' | 'move',
  chosen: readonly Entry[],
  bookId: Id,
  folderId: Id | undefined,
): Promise<void> {
  await loadBook(editor, bookId);
  const to = loadedBook(editor, bookId);
  const from = openContents(editor);
  // The toast's Undo works while the dialog is open, so the entries may have changed since they were chosen.
  const ids = new Set(chosen.map(({ id }) => id));
  const entries = from?.entries.filter(({ id }) => ids.has(id)) ?? [];
  if (!from || entries.length === 0) return;
  const name = entriesName(entries);
  if (bookId === from.book.id)
    return how === 'move'
      ? moveToFolder(editor, entries, folderId)
      : addCopies(editor, m('Copy {entries}', { entries: name }), entries, () => folderId);
  const place = bookTitle(to.book);
  const [label, announce] =
    how === 'move'
      ? [
          m('Move {entries} to “{place}”', { entries: name, place }),
          m('Moved {entries} to “{place}”.', { entries: name, place }),
        ]
      : [
          m('Copy {entries} to “{place}”', { entries: name, place }),
          m('Copied {entries} to “{place}”.', { entries: name, place }),
        ];
  const steps = transplant({ from, to, entries, intoFolderId: folderId, how }, newId);
  commit(editor, makeChange(label, steps, kindFor(entries)), { announce });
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
  const editor = useEditor();
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books);
  const [{ bookId, folderId }, setTarget] = useState({ bookId: home, folderId: '' });
  const tree = useFolderTree(bookId);
  useEffect(
    () => void loadBook(editor, bookId).catch((error) => reportFailure(editor, error)),
    [editor, bookId],
  );

  function finish(how: 'copy' | 'move'): void {
    onClose();
    send(editor, how, entries, bookId, folderId || undefined).catch((error) => reportFailure(editor, error));
  }
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button onPress={() => finish('copy')}>{t('Copy')}</Button>
      <Button look="primary" onPress={() => finish('move')}>
        {t('Move')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('Move or copy {entries}', { entries: entriesName(entries) })}
      size="small"
      footer={footer}
      onClose={onClose}
    >
      <Field label={t('Book')}>
        <Select
          value={bookId}
          options={bookOptions(books)}
          onChange={(id) => setTarget({ bookId: id, folderId: '' })}
        />
      </Field>
      <Field
        label={t('Folder')}
        help={bookId !== home && t('Entries take their own folders along to another book.')}
      >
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

export function askWhereTo(editor: Editor, entries: readonly Entry[]): void {
  const home = entries[0]?.bookId;
  if (home !== undefined)
    showDialog(editor, (close) => <MoveDialog entries={entries} home={home} onClose={close} />);
}
