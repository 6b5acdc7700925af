import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { library, openingFailureStore, saveStateStore } from '../../editor/workspace';
import { writeRawData } from '../../library/backup/raw-data';
import type { Fault } from '../../library/fault';
import { STORAGE_NAME } from '../../library/storage/storage';
import { counted } from '../../model/wording';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Callout } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { downloadZip } from './backup-download';
import './storage.css';

const TITLES = { damaged: 'Your library needs repair', newer: 'This library needs a newer Lorebench' };

async function carryOn(editor: Editor): Promise<void> {
  await library(editor).backups.adoptSalvage();
  location.reload();
}

function Recovery({ kind }: Pick<Fault, 'kind'>): ReactElement {
  const editor = useEditor();
  const { value: salvage, cause } = useAnswer(() => library(editor).backups.salvage());
  if (cause !== undefined) return <Callout tone="bad">Nothing could be recovered here: {cause}</Callout>;
  if (!salvage) return <Callout>{t('Looking for what can be recovered…')}</Callout>;
  const found = `${counted(salvage.books, 'book')} and ${counted(salvage.entries, 'entry')}`;
  return (
    <>
      <Callout tone={salvage.whole ? 'good' : 'warn'}>
        {salvage.whole
          ? `Everything can be recovered: ${found}.`
          : `${found} can be recovered. Some writing may be missing or out of date.`}
        {salvage.withLostSettings > 0 &&
          ` The settings of ${counted(salvage.withLostSettings, 'entry')}, such as order and position, may be back at their defaults.`}
      </Callout>
      <div className="row wrap">
        {kind === 'damaged' && (
          <TaskButton look="primary" task={() => carryOn(editor)}>
            {t('Carry on with what was recovered')}
          </TaskButton>
        )}
        <TaskButton
          task={() =>
            downloadZip(editor, 'recovered', (sink) => library(editor).backups.writeSalvage(salvage, sink))
          }
        >
          {t('Download it as a backup')}
        </TaskButton>
      </div>
      {kind === 'damaged' && (
        <p className="soft">
          {t('If you carry on, the damaged data is set aside, under “Backup and storage”.')}
        </p>
      )}
    </>
  );
}

function Choices({ fault, cause }: { fault?: Fault; cause?: string }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <p role="alert">
        {fault?.detail ?? cause} Nothing has been overwritten.
        {fault?.kind === 'newer' && ' Reload the page, or update Lorebench, to open it.'}
      </p>
      {fault && <Recovery kind={fault.kind} />}
      <div className="row wrap">
        <TaskButton task={() => downloadZip(editor, 'raw-data', (sink) => writeRawData(STORAGE_NAME, sink))}>
          {t('Download the raw data')}
        </TaskButton>
        <Button onPress={() => location.reload()}>{t('Reload')}</Button>
      </div>
      <p className="soft">{t('The raw data is all that the browser holds, exactly as it is.')}</p>
    </>
  );
}

/** Takes the workbench's place when the library cannot be opened. */
export function Rescue(): ReactElement {
  const fault = useEditorStore(saveStateStore, (state) =>
    state.status === 'stopped' ? state.fault : undefined,
  );
  const { cause } = useEditorStore(openingFailureStore);
  return (
    <div className="rescue stack">
      <h2>{fault ? TITLES[fault.kind] : 'Your library could not be opened'}</h2>
      <Choices fault={fault} cause={cause} />
    </div>
  );
}

/** For damage that is found while a book is open, which stays in view so that it can be exported. */
export function showRescue(editor: Editor): void {
  const state = saveStateStore(editor).getState();
  if (state.status !== 'stopped') return;
  showDialog(editor, (close) => (
    <Dialog title={TITLES[state.fault.kind]} onClose={close}>
      <Choices fault={state.fault} />
    </Dialog>
  ));
}
