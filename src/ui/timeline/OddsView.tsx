import { useCallback, useState, type ReactElement } from 'react';
import type { Odds, OddsRow } from '../../analysis/timeline/odds';
import type { SummaryRow } from '../../analysis/timeline/summaries';
import { chosenTurnStore } from '../../editor/current-test';
import { counted, formatCount } from '../../model/wording';
import { Select } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { JobStatus } from './JobStatus';
import { SummaryList } from './SummaryList';
import { useJob, type StartJob } from './use-job';

const RUN_OPTIONS = [100, 1000, 10_000].map((runs) => ({ value: String(runs), label: counted(runs, 'run') }));

function summaryRow({ activeRuns, ...label }: OddsRow, runs: number): SummaryRow {
  const share = activeRuns / runs;
  // Rounding must not make a rare thing look impossible, or a likely one certain.
  const percent = activeRuns === 0 ? 0 : Math.min(99, Math.max(1, Math.round(share * 100)));
  return { ...label, share, note: `${percent}% · ${formatCount(activeRuns)} of ${formatCount(runs)}` };
}

export function OddsView(): ReactElement {
  const [runs, setRuns] = useState(1000);
  const messageCount = useEditorStore(chosenTurnStore, (turn) => turn.messageCount);
  const job = useJob<Odds>(
    useCallback<StartJob>(
      (remote, name, request) => remote.startOdds(name, { ...request, messageCount }, runs),
      [runs, messageCount],
    ),
  );
  const odds = job.value?.runs ? job.value : undefined;
  return (
    <>
      <p className="timeline-lead soft small">
        How often each entry is active on this turn, over{' '}
        <Select
          look="inline"
          aria-label={t('Runs')}
          value={String(runs)}
          options={RUN_OPTIONS}
          onChange={(chosen) => setRuns(Number(chosen))}
        />{' '}
        of the chat.{' '}
        {odds &&
          odds.certainCount > 0 &&
          `Not listed: ${counted(odds.certainCount, 'entry')} active in every run.`}
      </p>
      {odds?.rows.length === 0 ? (
        <EmptyState title={t('Luck has no say on this turn')}>
          <p>
            {t(
              'Entries with a chance below 100%, or in a weighted group, show here once their keys are in the chat.',
            )}
          </p>
        </EmptyState>
      ) : (
        <SummaryList label={t('Odds')} rows={odds?.rows.map((row) => summaryRow(row, odds.runs)) ?? []} />
      )}
      <JobStatus job={job} doing="Rolling" whenCancelled="These are the runs so far." />
    </>
  );
}
