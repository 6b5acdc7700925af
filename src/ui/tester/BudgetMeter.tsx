import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { amountOf } from '../../activation/reason-text';
import type { TurnReport } from '../../analysis/bench/turn-report';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { t } from '../kit/words';
import { useTestChat } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { rollAgain } from './chat-actions';
import { showOdds, USUAL_RUNS } from './chosen-tab';

export function tallyText({ activeCount: count, silentCount, budget: { cutCount } }: TurnReport): string {
  if (silentCount > 0 && cutCount === 0)
    return t('{count, number} active, {silentCount, number} with no text', { count, silentCount });
  return cutCount > 0
    ? t('{count, number} active, {cutCount, number} cut', { count, cutCount })
    : t('{count, number} active', { count });
}

export function budgetText({ budget: { limit, used, unit } }: TurnReport): string {
  return limit === undefined
    ? t('{amount}, no limit', { amount: amountOf(used, unit) })
    : t('{used, number} of {budget}', { used, budget: amountOf(limit, unit) });
}

export function BudgetMeter({ bookId, report }: { bookId: Id; report: TurnReport }): ReactElement {
  const editor = useEditor();
  const chat = useTestChat(bookId);
  const { limit, used, cutCount } = report.budget;
  const text = budgetText(report);
  return (
    <div className="budget row soft number">
      <span role="status" aria-label={t('Test result')}>
        {tallyText(report)}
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
      {report.rolled && (
        <Button look="link" onPress={() => showOdds(editor)}>
          {t('Run {count, number} times', { count: USUAL_RUNS })}
        </Button>
      )}
    </div>
  );
}
