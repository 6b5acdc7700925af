import { FileDown } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { reportFailure, showFailure } from '../../editor/toasts';
import { dialogsStore, showDialog } from '../kit/dialogs';
import { Guarded } from '../kit/Guarded';
import { onDemand } from '../kit/on-demand';
import { t } from '../kit/words';
import { droppedWithHandles, pickWithHandles } from '../linked-file/handles';
import { canLinkFiles } from '../linked-file/link-state';
import { useEditor, useEditorStore } from '../store/use-editor';
import { FILE_PICKER_ID } from './file-picker';
import { closePreview, importFiles, importQueueStore, importText } from './import-queue';
import { pastedMarkdown } from './pasted-text';
import './port.css';

const ImportPreview = onDemand(async () => (await import('./ImportPreview')).ImportPreview);

function importDropped(editor: Editor, data: DataTransfer): void {
  const entries = [...data.items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => item.webkitGetAsEntry());
  importFiles(
    editor,
    droppedWithHandles(editor, data).filter((_, at) => !entries[at]?.isDirectory),
  );
  for (const folder of entries.filter(
    (entry): entry is FileSystemDirectoryEntry => entry?.isDirectory === true,
  )) {
    import('./folders')
      .then(({ importDroppedFolder }) => importDroppedFolder(editor, folder))
      .catch((error: unknown) => reportFailure(editor, error));
  }
}

/** Listens before anything else does: the content editor would take a dropped file for text to insert. */
function watchDrops(editor: Editor, setDragging: (dragging: boolean) => void, signal: AbortSignal): void {
  let entered = 0;
  const onFiles = (
    type: 'dragenter' | 'dragover' | 'dragleave' | 'drop',
    act: (data: DataTransfer, isTaken: boolean) => void,
  ): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      // Such as a card's picture.
      const isTaken = event.target instanceof Element && event.target.closest('[data-takes-files]') !== null;
      if (!isTaken) event.stopPropagation();
      act(event.dataTransfer, isTaken);
      setDragging(entered > 0 && !isTaken);
    };
    addEventListener(type, listener, { capture: true, signal });
  };
  onFiles('dragenter', () => entered++);
  onFiles('dragleave', () => (entered = Math.max(0, entered - 1)));
  onFiles('dragover', (data) => (data.dropEffect = 'copy'));
  onFiles('drop', (data, isTaken) => {
    entered = 0;
    if (!isTaken) importDropped(editor, data);
  });
}

function onPaste(editor: Editor, { clipboardData, defaultPrevented, target }: ClipboardEvent): void {
  const isTyping =
    target instanceof Element &&
    target.closest('input[type=text], input[type=search], textarea, [contenteditable]');
  if (!clipboardData || defaultPrevented || isTyping || dialogsStore(editor).getState().open.length > 0)
    return;
  // A spreadsheet copies its cells both as text and as a picture of them.
  const text = clipboardData.getData('text/plain');
  const markdown = pastedMarkdown(clipboardData);
  if (markdown)
    markdown.then(
      (notes) => importText(editor, notes),
      (error) => reportFailure(editor, error),
    );
  else if (clipboardData.files.length > 0 && !text.includes('\t')) importFiles(editor, clipboardData.files);
  else if (text.trim()) importText(editor, text);
}

function giveUp(editor: Editor, message: string): void {
  closePreview(editor);
  showFailure(editor, message);
}

/** Every way in: the file picker, a drop anywhere, and a paste outside a text box. */
export function ImportPort(): ReactElement {
  const editor = useEditor();
  const [dragging, setDragging] = useState(false);
  const previewing = useEditorStore(importQueueStore, ({ files }) => files.length > 0);
  useEffect(() => {
    const listening = new AbortController();
    watchDrops(editor, setDragging, listening.signal);
    addEventListener('paste', (event) => onPaste(editor, event), { signal: listening.signal });
    return () => listening.abort();
  }, [editor]);
  // As one of the page's dialogs, it keeps shortcuts from changing the library behind it.
  useEffect(() => {
    if (!previewing) return;
    return showDialog(editor, () => (
      <Guarded name={t('The import')} onFailure={(message) => giveUp(editor, message)}>
        <ImportPreview />
      </Guarded>
    ));
  }, [editor, previewing]);
  return (
    <>
      <input
        id={FILE_PICKER_ID}
        type="file"
        multiple
        hidden
        aria-label={t('Import files')}
        onClick={(event) => {
          // Only the newer picker gives handles to write back to.
          if (!canLinkFiles()) return;
          event.preventDefault();
          pickWithHandles(editor).then(
            (files) => importFiles(editor, files),
            (error) => reportFailure(editor, error),
          );
        }}
        onChange={({ target }) => {
          importFiles(editor, target.files ?? []);
          target.value = '';
        }}
      />
      {dragging && (
        <div className="drop-cover">
          <FileDown />
          <strong>{t('Drop to import')}</strong>
          <span>{t('You will see a preview first.')}</span>
        </div>
      )}
    </>
  );
}
