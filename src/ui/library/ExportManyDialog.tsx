import { useMemo, type ReactElement } from 'react';
import type { Question } from '../../editor/answers';
import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { packMember } from '../../formats/containers/zip';
import { writeZip } from '../../formats/containers/zip-file';
import { m } from '../../model/words/message';
import { nameOf } from '../books/owners';
import { rememberWorld } from '../export/known-worlds';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Fold } from '../kit/Fold';
import { Callout, EmptyState } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { t } from '../kit/words';
import { useQuestion } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';
import '../transfer/transfer.css';
import { exportWorks, type ExportedWork } from './export-works';
import type { Work } from './works';

function FileReport({ work, file, cause = '' }: ExportedWork): ReactElement {
  if (!file)
    return <Callout tone="bad">{t('“{name}” is left out: {cause}', { name: nameOf(work), cause })}</Callout>;
  const { fileName, report } = file;
  const summary = t(
    '{count, plural, =0 {Nothing is lost or changed} one {# thing to know} other {# things to know}}',
    { count: report.length },
  );
  if (report.length === 0)
    return (
      <p className="library-file row">
        <span className="truncate">{fileName}</span> <span className="soft truncate">{summary}</span>
      </p>
    );
  return (
    <Fold title={fileName} summary={summary}>
      <NoticeList label={t('What will be different')} warnings={report} />
    </Fold>
  );
}

function ExportManyDialog({ works, onClose }: { works: readonly Work[]; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const { value: exported, share } = useQuestion(
    useMemo(
      (): Question<ExportedWork[]> => ({
        ask: ({ signal, soFar }) => exportWorks(editor, works, signal, (done) => soFar(undefined, done)),
      }),
      [editor, works],
    ),
  );
  const files = exported?.flatMap(({ file }) => file ?? []) ?? [];
  async function save(): Promise<void> {
    const [only] = files;
    if (only && files.length === 1) download(only.fileName, new Blob([only.bytes], { type: only.mediaType }));
    else {
      const members = files.map(({ fileName, bytes }) => packMember(fileName, bytes));
      const zip = await writeZip({ members });
      download('lorebench-export.zip', new Blob([zip], { type: 'application/zip' }));
    }
    for (const { world } of files) if (world) rememberWorld(editor, world);
    onClose();
    showToast(editor, {
      text: m('Exported {count, plural, one {# file} other {# files}}', { count: files.length }),
    });
  }
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <TaskButton look="primary" isDisabled={files.length === 0} task={save}>
        {files.length > 1
          ? t('Download {count, number} files as a zip', { count: files.length })
          : t('Download')}
      </TaskButton>
    </>
  );
  return (
    <Dialog title={t('Export')} footer={footer} onClose={onClose}>
      <p className="soft">
        {t('Each is written as it was last exported, or else as Export would first offer.')}
      </p>
      {exported ? (
        <ul aria-label={t('Files')}>
          {exported.map((each) => (
            <li key={each.work.id}>
              <FileReport {...each} />
            </li>
          ))}
        </ul>
      ) : (
        <EmptyState title={t('Writing the files')}>
          <progress aria-label={t('Writing')} value={share ?? 0} />
        </EmptyState>
      )}
    </Dialog>
  );
}

export function showExportMany(editor: Editor, works: readonly Work[]): void {
  showDialog(editor, (close) => <ExportManyDialog works={works} onClose={close} />);
}
