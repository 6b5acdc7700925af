import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TurnReport } from '../../analysis/bench/turn-report';
import type { Id } from '../../model/ids';
import { formatCount } from '../../model/wording';
import { Button } from '../kit/Button';
import { t } from '../kit/words';
import { useTestChat } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { rollAgain } from './chat-actions';

export function BudgetMeter({ bookId, report }: { bookId: Id; report: TurnReport }): ReactElement {
  const editor = useEditor();
  const chat = useTestChat(bookId);
  const { limit, used, unit, cutCount } = report.budget;
  const text =
    limit === undefined
      ? `${formatCount(used)} ${unit}, no limit`
      : `${formatCount(used)} of ${formatCount(limit)} ${unit}`;
  return (
    <div className="budget row soft number">
      <span role="status" aria-label={t('Test result')}>
        {formatCount(report.activeCount)} active{cutCount > 0 && `, ${formatCount(cutCount)} cut`}
      </span>
      {limit === undefined ? (
        <span className="grow" />
      ) : (
        <div
          role="meter"
          aria-label={t('Budget')}
          aria-valuemax={limit}
          aria-valuenow={Math.min(used, limit)}
          aria-valuetext={text}
          className={`budget-bar grow ${cutCount > 0 || used > limit ? 'warn' : 'good'}`}
        >
          <div style={{ width: `${Math.min(100, (100 * used) / Math.max(1, limit))}%` }} />
        </div>
      )}
      <span>{text}</span>
      {report.rolled && (chat.rolls?.kind ?? 'seeded') === 'seeded' && (
        <Button look="link" icon={Dices} repeats onPress={() => rollAgain(editor, chat)}>
          {t('Roll again')}
        </Button>
      )}
    </div>
  );
}
