import { CircleCheck, WandSparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { problemCounts } from '../../analysis/problems/problem';
import type { Id } from '../../model/ids';
import { allOf } from '../../model/words/message';
import { AnalysisFailure } from '../kit/AnalysisFailure';
import { Button } from '../kit/Button';
import { optionsOf } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { View } from '../kit/View';
import { say, t } from '../kit/words';
import { useAppsInView } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { TrialButton } from '../trial/show-trial';
import { fixProblems, safelyFixable, showFixesTrial } from './problem-actions';
import { problemsStore } from './problem-state';
import { ProblemList } from './ProblemList';

export function ProblemsView({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { shown, ignored, cause } = useEditorStore(problemsStore);
  const apps = allOf(useAppsInView().map((app) => APPS[app].name));
  const [tab, setTab] = useState<'shown' | 'ignored'>('shown');
  if (tab === 'ignored' && shown && ignored.length === 0) setTab('shown');
  const problems = tab === 'ignored' ? ignored : shown;
  const safe = safelyFixable(shown ?? []);

  const tabs = optionsOf({
    shown: t('To look at'),
    ignored: t('Ignored ({count, number})', { count: ignored.length }),
  });
  return (
    <View
      title={t('Problems')}
      summary={
        <span role="status" aria-label={t('Problems found')}>
          {shown && say(problemCounts(shown, apps))}
        </span>
      }
      tools={
        <>
          {ignored.length > 0 && (
            <Segmented label={t('Which problems')} value={tab} options={tabs} onChange={setTab} />
          )}
          {tab === 'shown' && shown && shown.length > 0 && (
            <Button
              isDisabled={safe.length === 0}
              icon={WandSparkles}
              onPress={() => fixProblems(editor, bookId, safe)}
            >
              {t('Fix all that are safe ({count, number})', { count: safe.length })}
            </Button>
          )}
          {tab === 'shown' && safe.length > 0 && (
            <TrialButton onPress={() => showFixesTrial(editor, bookId, safe)} />
          )}
        </>
      }
    >
      <div className="view-body problems-body">
        {cause !== undefined ? (
          <AnalysisFailure title={t('The book could not be checked')} cause={say(cause)} />
        ) : !shown || !problems ? (
          <EmptyState title={t('Checking the book…')} />
        ) : problems.length > 0 ? (
          <ProblemList key={tab} bookId={bookId} problems={problems} areIgnored={tab === 'ignored'} />
        ) : (
          <EmptyState icon={CircleCheck} title={t('Nothing to fix')}>
            <p>
              {t(
                'The book is checked as you write. To check it for more apps, choose them under My apps in Settings.',
              )}
            </p>
          </EmptyState>
        )}
      </div>
    </View>
  );
}
