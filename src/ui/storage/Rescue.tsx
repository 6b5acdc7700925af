import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { library, openingFailureStore, saveStateStore } from '../../editor/workspace';
import { writeRawData } from '../../library/backup/raw-data';
import type { Salvage } from '../../library/backup/salvage';
import type { Fault } from '../../library/fault';
import { STORAGE_NAME } from '../../library/storage/storage';
import { m, sentences, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Callout } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { downloadZip } from './backup-download';
import './storage.css';

const TITLES = { damaged: m('Your library needs repair'), newer: m('This library needs a newer Lorebench') };

async function carryOn(editor: Editor): Promise<void> {
  await library(editor).backups.adoptSalvage();
  location.reload();
}

function outlook({ whole, books, entries, withLostSettings }: Salvage): Words {
  return sentences(
    whole
      ? m(
          'Everything can be recovered: {books, plural, one {# book} other {# books}} and {entries, plural, one {# entry} other {# entries}}.',
          { books, entries },
        )
      : m(
          '{books, plural, one {# book} other {# books}} and {entries, plural, one {# entry} other {# entries}} can be recovered. Some writing may be missing or out of date.',
          { books, entries },
        ),
    withLostSettings > 0 &&
      m(
        'The settings of {count, plural, one {# entry} other {# entries}}, such as order and position, may be back at their defaults.',
        { count: withLostSettings },
      ),
  );
}

function Recovery({ kind }: Pick<Fault, 'kind'>): ReactElement {
  const editor = useEditor();
  const { value: salvage, cause } = useAnswer(() => library(editor).backups.salvage());
  if (cause !== undefined)
    return <Callout tone="bad">{t('Nothing could be recovered here: {cause}', { cause })}</Callout>;
  if (!salvage) return <Callout>{t('Looking for what can be recovered…')}</Callout>;
  return (
    <>
      <Callout tone={salvage.whole ? 'good' : 'warn'}>{say(outlook(salvage))}</Callout>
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

function Choices({ fault, cause }: { fault?: Fault; cause?: Words }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <p role="alert">
        {say(
          sentences(
            fault?.detail ?? cause,
            m('Nothing has been overwritten.'),
            fault?.kind === 'newer' && m('Reload the page, or update Lorebench, to open it.'),
          ),
        )}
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
      <h2>{fault ? say(TITLES[fault.kind]) : t('Your library could not be opened')}</h2>
      <Choices fault={fault} cause={cause} />
    </div>
  );
}

/** For damage that is found while a book is open, which stays in view so that it can be exported. */
export function showRescue(editor: Editor): void {
  const state = saveStateStore(editor).getState();
  if (state.status !== 'stopped') return;
  showDialog(editor, (close) => (
    <Dialog title={say(TITLES[state.fault.kind])} onClose={close}>
      <Choices fault={state.fault} />
    </Dialog>
  ));
}
