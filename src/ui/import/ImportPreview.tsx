import { isChatFormat } from '../../model/formats';
import { memo, useState, type ReactElement } from 'react';
import { wordsOf } from '../../model/refusal';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Guarded } from '../kit/Guarded';
import { EmptyState, FailedState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BookPreview } from './BookPreview';
import { ChatPreview } from './ChatPreview';
import { commitImport, obstacle } from './commit-import';
import { pickFiles } from './file-picker';
import { FileList } from './FileList';
import { closePreview, importQueueStore, type QueuedFile } from './import-queue';
import { ReadAs } from './ReadAs';
import './import.css';
import '../transfer/transfer.css';

/** Drawn again only when its own file changes, and not for each of the others that is read. */
const FilePreview = memo(function FilePreview({ queued }: { queued: QueuedFile }): ReactElement {
  const { file, reading } = queued;
  switch (reading.status) {
    case 'reading':
      return (
        <EmptyState title={t('Reading “{fileName}”', { fileName: file.name })}>
          <progress aria-label={t('Reading')} value={reading.share} />
        </EmptyState>
      );
    case 'failed':
      return (
        <FailedState
          title={t('“{fileName}” cannot be imported', { fileName: file.name })}
          cause={say(reading.cause)}
        >
          <ReadAs queued={queued} />
          <Button onPress={pickFiles}>{t('Choose another file')}</Button>
        </FailedState>
      );
    case 'other':
      return <>{reading.other.preview}</>;
    case 'read':
      return isChatFormat(reading.draft.format) ? (
        <ChatPreview queued={{ ...queued, reading }} />
      ) : (
        <BookPreview queued={{ ...queued, reading }} />
      );
  }
});

function Footer(): ReactElement {
  const editor = useEditor();
  const { files } = useEditorStore(importQueueStore);
  const [importing, setImporting] = useState(false);
  const [cause, setCause] = useState<string>();
  const waiting = obstacle(editor, files);

  function start(): void {
    setImporting(true);
    commitImport(editor)
      .catch((error: unknown) => setCause(t('Nothing was imported. {cause}', { cause: wordsOf(error) })))
      .finally(() => setImporting(false));
  }

  return (
    <>
      <p role="status" className={`grow ${cause ? 'bad' : 'soft'}`}>
        {cause ?? waiting ?? t('Nothing is saved until you import, and one undo takes it back.')}
      </p>
      <Button onPress={() => closePreview(editor)}>{t('Cancel')}</Button>
      <Button look="primary" isDisabled={waiting !== undefined} isPending={importing} onPress={start}>
        {t('Import')}
      </Button>
    </>
  );
}

function Files(): ReactElement {
  const { files, shownKey } = useEditorStore(importQueueStore);
  const shown = files.find(({ key }) => key === shownKey) ?? files[0];
  return (
    <div className="transfer">
      <FileList files={files} shown={shown} />
      <div className="transfer-main">
        {shown && (
          <Guarded key={shown.key} name={t('The preview')}>
            <FilePreview queued={shown} />
          </Guarded>
        )}
      </div>
    </div>
  );
}

/** It does not follow the files itself: drawing a dialog again draws every button in it, and each file has one. */
export function ImportPreview(): ReactElement {
  const editor = useEditor();
  return (
    <Dialog title={t('Import preview')} size="large" footer={<Footer />} onClose={() => closePreview(editor)}>
      <Files />
    </Dialog>
  );
}
