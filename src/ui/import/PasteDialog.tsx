import { useState, type ClipboardEvent, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, TextArea } from '../kit/inputs';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { importText } from './import-queue';
import { pastedMarkdown } from './pasted-text';

function PasteDialog({ onClose }: { onClose: () => void }): ReactElement {
  const editor = useEditor();
  const [text, setText] = useState('');
  function preview(): void {
    onClose();
    importText(editor, text);
  }
  function keepHeadings(event: ClipboardEvent<HTMLTextAreaElement>): void {
    const markdown = pastedMarkdown(event.clipboardData);
    if (!markdown) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    markdown.then(
      (notes) => setText((now) => now.slice(0, selectionStart) + notes + now.slice(selectionEnd)),
      (error) => reportFailure(editor, error),
    );
  }
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" isDisabled={!text.trim()} onPress={preview}>
        {t('Preview')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Import pasted text')} footer={footer} onClose={onClose}>
      <Field
        label={t('Text to import')}
        help={t(
          'A lorebook’s JSON, cells from a spreadsheet, notes with # headings, or a chat with a “Name:” before each message.',
        )}
      >
        <TextArea
          autoFocus
          rows={12}
          spellCheck={false}
          value={text}
          onChange={setText}
          onPaste={keepHeadings}
        />
      </Field>
    </Dialog>
  );
}

export function showPasteDialog(editor: Editor): void {
  showDialog(editor, (close) => <PasteDialog onClose={close} />);
}
