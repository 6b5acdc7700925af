import { useState, type ReactElement } from 'react';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { selectionStore } from '../../editor/navigation';
import { treeOf } from '../../editor/open-book';
import { loadBook, newId, workspaceStore } from '../../editor/workspace';
import { bookTitle, type BookContents } from '../../model/book';
import { splitBook, splitOffEntries } from '../../model/edits/book-changes';
import { makeChange } from '../../model/change';
import { folderPathText, withDescendants } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Checkbox, Field, TextInput } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useContents } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';

function SplitDialog({ contents, onClose }: { contents: BookContents; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const selection = useEditorStore(selectionStore, ({ ids }) => ids);
  const chosen = contents.entries.filter(({ id }) => selection.has(id)).length;
  const book = bookTitle(contents.book);
  const [name, setName] = useState(t('{book}, part 2', { book }));
  const [folderIds, setFolderIds] = useState<Id[]>([]);
  const [takesChosen, setTakesChosen] = useState(chosen > 1);
  const part = { folderIds, entryIds: takesChosen ? selection : new Set<Id>() };
  const leaving = splitOffEntries(contents, part).length;
  const folders = withDescendants(treeOf(contents.folders).roots);

  function finish(): void {
    onClose();
    const steps = splitBook(
      workspaceStore(editor).getState(),
      contents,
      { ...part, into: { id: newId(), name: name.trim() } },
      newId,
    );
    commit(editor, makeChange(m('Split “{book}”', { book }), steps, 'bulk'), {
      announce: m('Moved {count, plural, one {# entry} other {# entries}} to “{book}”', {
        count: leaving,
        book: name.trim(),
      }),
    });
  }
  const footer = (
    <>
      <span className="grow soft">
        {t('{count, plural, one {# entry} other {# entries}} will move', { count: leaving })}
      </span>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" isDisabled={leaving === 0 || !name.trim()} onPress={finish}>
        {t('Split')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Split “{book}”', { book })} footer={footer} onClose={onClose}>
      <Field label={t('Name of the new book')} help={t('It gets the same settings and bindings.')}>
        <TextInput value={name} onChange={setName} />
      </Field>
      <div role="group" aria-label={t('What moves')} className="field">
        <span className="field-label">{t('What moves')}</span>
        {chosen > 0 && (
          <Checkbox checked={takesChosen} onChange={setTakesChosen}>
            {t('The {count, plural, one {# entry} other {# entries}} chosen in the table', { count: chosen })}
          </Checkbox>
        )}
        {folders.map((node) => {
          const { id } = node.folder;
          return (
            <Checkbox
              key={id}
              checked={folderIds.includes(id)}
              onChange={(on) =>
                setFolderIds(on ? [...folderIds, id] : folderIds.filter((other) => other !== id))
              }
            >
              {say(folderPathText(node))}
            </Checkbox>
          );
        })}
        {chosen === 0 && folders.length === 0 && (
          <p>{t('This book has no folders. Choose entries in its table first, then split it.')}</p>
        )}
      </div>
    </Dialog>
  );
}

/** The toast's Undo works while the dialog is open, so it follows the book instead of keeping a copy. */
function SplitOfBook({ bookId, onClose }: { bookId: Id; onClose: () => void }): ReactElement {
  const contents = useContents(bookId);
  if (contents) return <SplitDialog contents={contents} onClose={onClose} />;
  return (
    <Dialog title={t('Split')} size="small" onClose={onClose}>
      <p>{t('This book is no longer in the library.')}</p>
    </Dialog>
  );
}

export async function askToSplit(editor: Editor, bookId: Id): Promise<void> {
  await loadBook(editor, bookId);
  showDialog(editor, (close) => <SplitOfBook bookId={bookId} onClose={close} />);
}
