import { CircleCheck } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { Notice } from '../../formats/draft';
import { entryTitle, type Entry } from '../../model/entry';
import { formatCount } from '../../model/wording';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { NoticeList } from '../transfer/NoticeList';

/** What the export did for the author's good, which is no cause for alarm. */
const PRECAUTIONS = new Set(['card-linked', 'picture-stripped', 'stale-copy-dropped']);

interface ReportProps {
  report: readonly Notice[];
  entries: readonly Entry[];
  onOpenEntry: (entry: Entry) => void;
}

function Concerned({
  notice,
  entries,
  onOpenEntry,
}: Omit<ReportProps, 'report'> & { notice: Notice }): ReactElement {
  const concerned = useMemo(() => {
    const ids = new Set(notice.entryIds);
    return entries.filter(({ id }) => ids.has(id));
  }, [notice, entries]);
  return (
    <div className="export-entries" style={{ height: Math.min(concerned.length, 7) * 24 }}>
      <VirtualList label="Entries concerned" items={concerned} rowHeight={24}>
        {(entry) => (
          <Button look="link" onPress={() => onOpenEntry(entry)}>
            <span className="truncate">{entryTitle(entry)}</span>
          </Button>
        )}
      </VirtualList>
    </div>
  );
}

/** What the target will ignore or do differently, each point with its entries. */
export function ExportReport({ report, ...rest }: ReportProps): ReactElement {
  const [open, setOpen] = useState<Notice>();
  if (report.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="Nothing is lost or changed">
        <p>The file holds everything in this book.</p>
      </EmptyState>
    );
  }
  return (
    <div className="export-report" tabIndex={0}>
      <NoticeList
        label="What will be different"
        warnings={report.filter(({ code }) => !PRECAUTIONS.has(code))}
        notes={report.filter(({ code }) => PRECAUTIONS.has(code))}
        action={(notice) => (
          <Button
            look="link"
            aria-expanded={notice === open}
            onPress={() => setOpen(notice === open ? undefined : notice)}
          >
            {notice === open ? 'Hide' : 'Show'}{' '}
            {notice.entryIds.length === 1 ? 'entry' : formatCount(notice.entryIds.length)}
          </Button>
        )}
        below={(notice) => notice === open && <Concerned notice={notice} {...rest} />}
      />
    </div>
  );
}
