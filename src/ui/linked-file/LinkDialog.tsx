import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { moment } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { shortcutLabel } from '../kit/keyboard';
import { Callout } from '../kit/notices';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { unlinkFile } from './earlier-files';
import type { FileLink } from './file-links';
import { chooseFile, QUESTIONS, saveAnew } from './link-actions';
import { canLinkFiles, troubleStore } from './link-state';
import './linked-file.css';
import { restoreFile } from './sync';
import { useOpenLink } from './use-link';

/** Closes the dialog and does something, which may open another. */
type Leave = (task: () => Promise<void>) => () => void;

function EarlierFiles({ link: { id, earlier = [] }, leave }: { link: FileLink; leave: Leave }): ReactElement {
  const editor = useEditor();
  if (earlier.length === 0)
    return <p className="soft">{t('What the file held before each save will be kept here.')}</p>;
  return (
    <ul aria-label={t('Earlier versions')} className="earlier-files">
      {earlier.map((file) => (
        <li key={file.id} className="row">
          <span className="grow">{t('Before the save of {time}', { time: moment(file.time) })}</span>
          <Button onPress={leave(() => restoreFile(editor, id, file, QUESTIONS))}>{t('Restore')}</Button>
        </li>
      ))}
    </ul>
  );
}

function LinkDialog({ onClose }: { onClose: () => void }): ReactElement {
  const editor = useEditor();
  const link = useOpenLink();
  const isMissing = useEditorStore(troubleStore, (troubles) => troubles[link?.id ?? ''] === 'missing');
  const leave: Leave = (task) => () => {
    onClose();
    task().catch((error) => reportFailure(editor, error));
  };
  const keys = shortcutLabel('Mod+S');
  const fileName = link?.handle.name ?? '';
  const footer = (link ?? canLinkFiles()) && (
    <>
      {link && <Button onPress={leave(() => unlinkFile(editor, link))}>{t('Unlink')}</Button>}
      {link && isMissing && (
        <Button onPress={leave(() => saveAnew(editor, link))}>{t('Save it anew…')}</Button>
      )}
      <Button look={link && !isMissing ? 'plain' : 'primary'} onPress={leave(() => chooseFile(editor))}>
        {t('Choose the file…')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Linked file')} footer={footer} onClose={onClose}>
      <div className="stack linked-file">
        {isMissing ? (
          <Callout tone="warn">{t('{fileName} has been moved or deleted', { fileName })}</Callout>
        ) : (
          <p>
            {link
              ? t('{keys} saves to “{fileName}”. Changes made to it elsewhere are offered for merging.', {
                  keys,
                  fileName,
                })
              : canLinkFiles()
                ? t('Choose the file that you play from, and {keys} saves to it.', { keys })
                : t(
                    'This browser cannot write to a file. {keys} repeats your last export, and dropping the file here again merges it.',
                    { keys },
                  )}
          </p>
        )}
        {link && !isMissing && <EarlierFiles link={link} leave={leave} />}
      </div>
    </Dialog>
  );
}

export function showLinkDialog(editor: Editor): void {
  showDialog(editor, (close) => <LinkDialog onClose={close} />);
}
