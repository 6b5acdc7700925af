import type { ReactElement } from 'react';
import type { TurnReport } from '../../analysis/bench/turn-report';
import { formatCount } from '../../model/wording';

export function BudgetMeter({ report }: { report: TurnReport }): ReactElement {
  const { limit, used, unit, cutCount } = report.budget;
  const text =
    limit === undefined
      ? `${formatCount(used)} ${unit}, no limit`
      : `${formatCount(used)} of ${formatCount(limit)} ${unit}`;
  return (
    <div className="budget row soft number">
      <span role="status" aria-label="Test result">
        {formatCount(report.activeCount)} active{cutCount > 0 && `, ${formatCount(cutCount)} cut`}
      </span>
      {limit === undefined ? (
        <span className="grow" />
      ) : (
        <div
          role="meter"
          aria-label="Budget"
          aria-valuemax={limit}
          aria-valuenow={Math.min(used, limit)}
          aria-valuetext={text}
          className={`budget-bar grow ${cutCount > 0 || used > limit ? 'warn' : 'good'}`}
        >
          <div style={{ width: `${Math.min(100, (100 * used) / Math.max(1, limit))}%` }} />
        </div>
      )}
      <span>{text}</span>
    </div>
  );
}
