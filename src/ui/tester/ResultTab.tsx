import { useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { ReportRow, TurnReport } from '../../analysis/bench/turn-report';
import { tryAgain } from '../../editor/ask-workers';
import { isStoredChat } from '../../editor/current-test';
import type { Id } from '../../model/ids';
import type { Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Callout, EmptyState, FailedState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useChosenApp, useTestChat } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BudgetMeter } from './BudgetMeter';
import { Caveats } from './Caveats';
import { reportStore } from './live-feed';
import { ResultRow, type State } from './ResultRow';
import { Variables } from './Variables';

/** Stands in for an answer that is not there yet, or that failed. */
export function NoAnswer({ cause }: { cause?: Words }): ReactElement {
  const editor = useEditor();
  if (cause === undefined) return <EmptyState title={t('Running the test…')} />;
  return (
    <FailedState title={t('The test could not be run')} cause={say(cause)}>
      <Button onPress={() => tryAgain(editor)}>{t('Try again')}</Button>
    </FailedState>
  );
}

interface RowsProps {
  label: string;
  state: State;
  rows: readonly ReportRow[];
  count: number;
}

function Rows({ label, state, rows, count }: RowsProps): ReactElement {
  return (
    <>
      <ul aria-label={label}>
        {rows.map((row) => (
          <ResultRow key={row.id} row={row} state={state} />
        ))}
      </ul>
      {count > rows.length && (
        <p className="result-note soft">
          {t('And {count, number} more. The table’s filter lists them all.', { count: count - rows.length })}
        </p>
      )}
    </>
  );
}

/** A book's first setting stores its chat, which asks afresh. The last report stays until then, so that the box being typed in does. */
function useReport(bookId: Id): { report?: TurnReport; cause?: Words } {
  const { value, cause } = useEditorStore(reportStore);
  const isStored = isStoredChat(useTestChat(bookId));
  const [held, setHeld] = useState<{ bookId: Id; report: TurnReport }>();
  if (value && !isStored && held?.report !== value) setHeld({ bookId, report: value });
  if (value && isStored && held && held.report !== value) setHeld(undefined);
  return {
    report: value ?? (cause === undefined && held?.bookId === bookId ? held.report : undefined),
    cause,
  };
}

export function ResultTab({ bookId }: { bookId: Id }): ReactElement {
  const { report, cause } = useReport(bookId);
  const app = APPS[useChosenApp()];
  if (!report) return <NoAnswer cause={cause} />;
  return (
    <div className="result" tabIndex={-1}>
      <BudgetMeter bookId={bookId} report={report} />
      {app.estimate && <Callout tone="warn">{say(app.verified)}</Callout>}
      {report.caveats.length > 0 && (
        <div role="note" className="result-caveats">
          <Caveats caveats={report.caveats} />
        </div>
      )}
      <Variables bookId={bookId} report={report} />
      {report.missing.length > 0 && (
        <>
          <h3 className="result-heading soft small">{t('Must fire, by the saved test')}</h3>
          <Rows label={t('Must fire')} state="near" rows={report.missing} count={report.missing.length} />
          <h3 className="result-heading soft small">{t('Active')}</h3>
        </>
      )}
      <Rows
        label={t('Active entries')}
        state="active"
        rows={report.active}
        count={report.activeCount - report.silentCount}
      />
      {report.activeCount === 0 && (
        <p className="result-note soft">
          {t('Nothing is active. Type a message that has one of the keys, or open an entry to see why not.')}
        </p>
      )}
      {report.silentCount > 0 && (
        <>
          <h3 className="result-heading soft small">{t('Active, with no text')}</h3>
          <Rows
            label={t('Active, with no text')}
            state="silent"
            rows={report.silent}
            count={report.silentCount}
          />
        </>
      )}
      {report.nearCount > 0 && (
        <>
          <h3 className="result-heading soft small">{t('Nearly active')}</h3>
          <Rows label={t('Nearly active')} state="near" rows={report.near} count={report.nearCount} />
        </>
      )}
    </div>
  );
}
