import { useState, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { workspaceStore } from '../../editor/workspace';
import { bookTitle, type Book } from '../../model/book';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, Select } from '../kit/inputs';
import { bookOptions } from '../kit/record-options';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { merge } from './book-actions';

function MergeDialog({ book, onClose }: { book: Book; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books);
  const options = bookOptions(books.filter(({ id }) => id !== book.id));
  const [toId, setToId] = useState(options[0]?.value ?? '');
  function finish(): void {
    onClose();
    merge(editor, book.id, toId).catch((error) => reportFailure(editor, error));
  }
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" onPress={finish}>
        {t('Merge')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t('Merge “{book}”', { book: bookTitle(book) })}
      size="small"
      footer={footer}
      onClose={onClose}
    >
      <Field
        label={t('Into')}
        help={t(
          'That book keeps its settings, and takes over this one’s entries, folders, chats and bindings. One undo takes it back.',
        )}
      >
        <Select autoFocus value={toId} options={options} onChange={setToId} />
      </Field>
    </Dialog>
  );
}

export function askToMerge(editor: Editor, book: Book): void {
  showDialog(editor, (close) => <MergeDialog book={book} onClose={close} />);
}
