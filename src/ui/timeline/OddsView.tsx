import { useCallback, useState, type ReactElement } from 'react';
import type { Odds, OddsRow } from '../../analysis/timeline/odds';
import type { SummaryRow } from '../../analysis/timeline/summaries';
import { chosenTurnStore } from '../../editor/current-test';
import { m } from '../../model/words/message';
import { Select } from '../kit/inputs';
import { JobStatus } from '../kit/JobStatus';
import { EmptyState } from '../kit/notices';
import { rich, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { useJob, type ChatJob } from '../store/use-job';
import { USUAL_RUNS } from '../tester/chosen-tab';
import { SummaryList } from './SummaryList';

const RUN_COUNTS = [100, 1000, 10_000];

function summaryRow({ activeRuns, textRuns, ...label }: OddsRow, runs: number): SummaryRow {
  const share = textRuns / runs;
  // Rounding must not make a rare thing look impossible, or a likely one certain.
  const percent = share < 0.1 ? Number((share * 100).toPrecision(2)) : Math.min(99, Math.round(share * 100));
  return {
    ...label,
    share,
    note:
      textRuns === activeRuns
        ? m('{percent, number}% · {activeRuns, number} of {runs, number}', { percent, activeRuns, runs })
        : m('{percent, number}% · text in {textRuns, number}, active in {activeRuns, number}', {
            percent,
            textRuns,
            activeRuns,
          }),
  };
}

export function OddsView(): ReactElement {
  const [runs, setRuns] = useState(USUAL_RUNS);
  const messageCount = useEditorStore(chosenTurnStore, (turn) => turn.messageCount);
  const job = useJob(
    useCallback<ChatJob<Odds>>(
      (remote, onSlice, request) => remote.odds(onSlice, { ...request, messageCount }, runs),
      [runs, messageCount],
    ),
  );
  const odds = job.value?.runs ? job.value : undefined;
  const runChoice = (
    <Select
      look="inline"
      aria-label={t('Runs')}
      value={String(runs)}
      options={RUN_COUNTS.map((count) => ({
        value: String(count),
        label: t('{count, plural, one {# run} other {# runs}}', { count }),
      }))}
      onChange={(chosen) => setRuns(Number(chosen))}
    />
  );
  return (
    <>
      <p className="timeline-lead soft small">
        {rich('How often each entry reaches the prompt on this turn, over {runs} of the chat.', {
          runs: runChoice,
        })}{' '}
        {odds &&
          odds.certainCount > 0 &&
          t('Not listed: {count, plural, one {# entry} other {# entries}} active in every run.', {
            count: odds.certainCount,
          })}
      </p>
      {odds && odds.tokens.least < odds.tokens.most && (
        <p className="timeline-lead small number">
          {t(
            'Lore sent: {least, number} to {most, number} tokens. Half the runs have up to {median, number}, and 19 in 20 up to {high, number}.',
            {
              least: odds.tokens.least,
              most: odds.tokens.most,
              median: odds.tokens.median,
              high: odds.tokens.high,
            },
          )}
        </p>
      )}
      {odds?.rows.length === 0 ? (
        <EmptyState
          title={
            odds.tokens.least < odds.tokens.most
              ? t('The same entries are sent in every run')
              : t('Chance plays no part in this turn')
          }
        >
          <p>
            {t(
              'Entries with a chance below 100%, or in a weighted group, show here once their keys are in the chat.',
            )}
          </p>
        </EmptyState>
      ) : (
        <SummaryList label={t('Odds')} rows={odds?.rows.map((row) => summaryRow(row, odds.runs)) ?? []} />
      )}
      <JobStatus
        job={job}
        doing={t('Rolling')}
        whenFailed={t('The odds could not be worked out.')}
        whenCancelled={t('These are the runs so far.')}
      />
    </>
  );
}
