import { Maximize2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { showTest } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { IconButton } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { t } from '../kit/words';
import { useChosenApp, useMessages, useTestChat } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { budgetText, tallyText } from './BudgetMeter';
import { useSpeakers } from './cast';
import { Composer } from './Composer';
import { reportStore } from './live-feed';

function Tally(): ReactElement {
  const { value: report, cause } = useEditorStore(reportStore);
  const { name: app } = APPS[useChosenApp()];
  if (!report) return <>{cause === undefined ? t('Running the test…') : t('The test could not be run')}</>;
  const tone = report.budget.cutCount > 0 ? 'warn' : report.activeCount > 0 ? 'good' : 'plain';
  return (
    <>
      <Chip tone={tone}>
        <span role="status" aria-label={t('Test result')}>
          {tallyText(report)}
        </span>
      </Chip>
      <span className="quick-test-budget">{t('{budget} · {app}', { budget: budgetText(report), app })}</span>
    </>
  );
}

/** The test in one line: a box for the next message, and a tally that leads to the results. */
export function QuickTest({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const chat = useTestChat(bookId);
  return (
    <section aria-label={t('Test')} className="quick-test row">
      <h2>{t('Test')}</h2>
      <Composer bookId={bookId} chat={chat} messages={useMessages(chat)} speakers={useSpeakers(chat)} />
      <span className="quick-test-tally row soft number">
        <Tally />
      </span>
      <IconButton
        icon={Maximize2}
        label={t('Show the chat and its results')}
        onPress={() => showTest(editor)}
      />
    </section>
  );
}
