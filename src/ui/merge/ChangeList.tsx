import { CircleCheck } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { Origin } from '../../analysis/merge/change-words';
import { choiceFor, type Choice, type Choices, type MergeChange } from '../../analysis/merge/changes';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { t } from '../kit/words';
import { ChangeRow, ConflictCard } from './ChangeRows';
import './merge.css';

interface ChangeListProps {
  changes: readonly MergeChange[];
  choices?: Choices;
  onChoose: (choices: Choices) => void;
  from?: Origin;
  /** Shown under a change. */
  noteOn?: (change: MergeChange) => ReactNode;
}

/** Conflicts first, then each change that needs no question, to take or skip. It fills a flex column. */
export function ChangeList({
  changes,
  choices,
  onChoose,
  from = 'file',
  noteOn,
}: ChangeListProps): ReactElement {
  // A group stands for its own heading.
  const rows = useMemo(
    () =>
      [changes.filter(({ conflict }) => conflict), changes.filter(({ conflict }) => !conflict)].flatMap(
        (group) => (group.length > 0 ? [group, ...group] : []),
      ),
    [changes],
  );
  if (rows.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title={t('No differences')}>
        <p>
          {from === 'file'
            ? t('The file has nothing new to take.')
            : t('The answer has nothing new to take.')}
        </p>
      </EmptyState>
    );
  }
  function choose(some: readonly MergeChange[], choice: Choice): void {
    onChoose(new Map([...(choices ?? []), ...some.map(({ id }) => [id, choice] as const)]));
  }
  function heading(group: readonly MergeChange[]): ReactElement {
    const count = group.length;
    const isAllTaken = group.every((change) => choiceFor(change, choices) === 'theirs');
    return (
      <div className="row merge-heading">
        <h3 className="grow soft">
          {group[0]?.conflict
            ? t('Needs you · {count, number}', { count })
            : from === 'file'
              ? t('From the file · {count, number}', { count })
              : t('From the answer · {count, number}', { count })}
        </h3>
        {count > 1 && (
          <Button look="link" onPress={() => choose(group, isAllTaken ? 'mine' : 'theirs')}>
            {isAllTaken ? t('Skip all') : t('Take all')}
          </Button>
        )}
      </div>
    );
  }
  return (
    <VirtualList label={t('Differences')} className="merge-list" items={rows} rowHeight={44}>
      {(row) => {
        if (Array.isArray(row)) return heading(row);
        const Row = row.conflict ? ConflictCard : ChangeRow;
        return (
          <Row
            change={row}
            choice={choiceFor(row, choices)}
            from={from}
            onChoose={(choice) => choose([row], choice)}
          >
            {noteOn?.(row)}
          </Row>
        );
      }}
    </VirtualList>
  );
}
