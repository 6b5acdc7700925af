import { CircleCheck } from 'lucide-react';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { reportParts } from '../../analysis/export/report-parts';
import { myAppsStore } from '../../editor/my-apps';
import { workspaceStore } from '../../editor/workspace';
import type { Notice } from '../../formats/draft';
import { APP_IDS, type AppId } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { FormatId } from '../../model/source';
import { Button } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { showRewriteDialog } from '../macro-rewrite/RewriteDialog';
import { useEditor, useEditorStore } from '../store/use-editor';
import { NoticeList } from '../transfer/NoticeList';

interface ReportProps {
  report: readonly Notice[];
  /** Those that the file is for. */
  apps: readonly AppId[];
  /** Of the file that is written. */
  format: FormatId | undefined;
  entries: readonly Entry[];
  onOpenEntry: (entry: Entry) => void;
}

function Concerned({
  notice,
  entries,
  onOpenEntry,
}: Pick<ReportProps, 'entries' | 'onOpenEntry'> & { notice: Notice }): ReactElement {
  const concerned = useMemo(() => {
    const ids = new Set(notice.entryIds);
    return entries.filter(({ id }) => ids.has(id));
  }, [notice, entries]);
  return (
    <div className="export-entries" style={{ height: Math.min(concerned.length, 7) * 24 }}>
      <VirtualList label={t('Entries concerned')} items={concerned} rowHeight={24}>
        {(entry) => (
          <Button look="link" onPress={() => onOpenEntry(entry)}>
            <span className="truncate">{say(entryTitle(entry))}</span>
          </Button>
        )}
      </VirtualList>
    </div>
  );
}

function RewriteOffer({ notice, entries }: { notice: Notice; entries: readonly Entry[] }): ReactNode {
  const editor = useEditor();
  const [app] = notice.apps ?? [];
  const bookId = entries[0]?.bookId;
  if (notice.code !== 'macros-as-text' || bookId === undefined || !app || !APPS[app].rewritesMacrosOf)
    return undefined;
  return (
    <Button look="link" onPress={() => showRewriteDialog(editor, bookId, notice.entryIds, app)}>
      {t('Rewrite for {app}…', { app: APPS[app].name })}
    </Button>
  );
}

/** What the target will ignore or do differently, each point with its entries. */
export function ExportReport({ report, apps, format, ...rest }: ReportProps): ReactElement {
  const isStated = useEditorStore(myAppsStore, (mine) => mine.apps.length > 0);
  const ignores = useEditorStore(workspaceStore, (workspace) => workspace.ignores);
  const { warnings, precautions, elsewhere } = reportParts(report, apps, format, isStated, ignores);
  const [open, setOpen] = useState<Notice>();
  if (report.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title={t('Nothing is lost or changed')}>
        <p>{t('The file holds everything in this book.')}</p>
      </EmptyState>
    );
  }
  const action = (notice: Notice): ReactElement => (
    <Button
      look="link"
      aria-expanded={notice === open}
      onPress={() => setOpen(notice === open ? undefined : notice)}
    >
      {notice === open
        ? t('{count, plural, one {Hide entry} other {Hide #}}', { count: notice.entryIds.length })
        : t('{count, plural, one {Show entry} other {Show #}}', { count: notice.entryIds.length })}
    </Button>
  );
  const below = (notice: Notice): ReactNode => (
    <>
      <RewriteOffer notice={notice} entries={rest.entries} />
      {notice === open && <Concerned notice={notice} {...rest} />}
    </>
  );
  const otherApps = APP_IDS.filter((app) => elsewhere.some((notice) => notice.apps?.includes(app)));
  return (
    <div className="export-report" tabIndex={0}>
      <NoticeList
        label={t('What will be different')}
        warnings={warnings}
        notes={precautions}
        action={action}
        below={below}
      />
      {elsewhere.length > 0 && (
        <Fold
          title={t('In other apps only')}
          summary={t('{count, plural, one {# difference} other {# differences}} in {apps}', {
            count: elsewhere.length,
            apps: otherApps.map((app) => APPS[app].name),
          })}
        >
          <NoticeList label={t('In other apps only')} warnings={elsewhere} action={action} below={below} />
        </Fold>
      )}
    </div>
  );
}
