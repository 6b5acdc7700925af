import { FileDown } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { reportParts } from '../../analysis/export/report-parts';
import { workspaceStore } from '../../editor/workspace';
import type { FormatId } from '../../model/source';
import { isAdvice } from '../export/ExportAdvice';
import { Button } from '../kit/Button';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useAppsInView } from '../store/chosen-chat';
import { useEditorStore } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';
import '../transfer/transfer.css';
import type { MadeFile, MadeRelease } from './release-files';

function FileRow({ file, ownFormat }: { file: MadeFile; ownFormat?: FormatId }): ReactElement {
  const { fileName, target, report, apps } = file;
  const appsInView = useAppsInView();
  const ignores = useEditorStore(workspaceStore, (workspace) => workspace.ignores);
  const [isOpen, setOpen] = useState(false);
  const { warnings, precautions, elsewhere } = reportParts(
    report.filter((notice) => !isAdvice(notice)),
    apps.length > 0 ? apps : appsInView,
    target.format === 'same' ? ownFormat : target.format,
    apps.length > 0,
    ignores,
  );
  const count = warnings.length + precautions.length + elsewhere.length;
  return (
    <li className="publish-file stack">
      <div className="row">
        <FileDown className="soft" />
        <div className="grow">
          <strong>{fileName}</strong> <span className="soft">{say(target.label)}</span>
        </div>
        {count > 0 && (
          <Button look="link" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
            {warnings.length > 0
              ? t('{count, plural, one {# warning on this file} other {# warnings on this file}}', {
                  count: warnings.length,
                })
              : t('Report')}
          </Button>
        )}
      </div>
      {report.filter(isAdvice).map(({ code, message, detail }) => (
        <Callout key={code} tone="warn">
          <strong>{say(message)}</strong>
          <p>{say(detail)}</p>
        </Callout>
      ))}
      {isOpen && (
        <NoticeList
          label={t('What will be different')}
          warnings={warnings}
          notes={[...precautions, ...elsewhere]}
        />
      )}
    </li>
  );
}

/** The files that Publish will give, each with its export report. */
export function MadeFiles({ made: { plan, files } }: { made: MadeRelease }): ReactElement {
  const { contents, card } = plan.work;
  return (
    <ul aria-label={t('Files')} className="stack">
      {files.map((file, place) => (
        <FileRow key={place} file={file} ownFormat={(contents?.book ?? card)?.source?.format} />
      ))}
    </ul>
  );
}
