import { CircleCheck, CircleX, ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { testTitle } from '../../model/saved-test';
import { sentences } from '../../model/words/message';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { failureText, isBroken, outcomesStore, type Outcome } from './outcomes';
import './saved-tests.css';
import { showSavedTests } from './test-actions';

const MOST_SHOWN = 3;

function BrokenTest({
  outcome: { test, failures: [failure] = [], cause },
}: {
  outcome: Outcome;
}): ReactElement {
  const editor = useEditor();
  const reason = say(failure ? sentences(failureText(failure), failure.reason) : cause);
  return (
    <button
      type="button"
      className="broken-test"
      title={reason}
      onClick={() => showSavedTests(editor, test.id)}
    >
      <CircleX role="img" aria-label={t('Broken')} className="bad" />
      <strong className="truncate">{say(testTitle(test))}</strong> <span className="small">{reason}</span>
    </button>
  );
}

/** The broken tests with their reasons. */
export function SidebarTests(): ReactElement | undefined {
  const editor = useEditor();
  const outcomes = useEditorStore(outcomesStore, (state) => state.outcomes);
  if (outcomes.length === 0) return undefined;
  const broken = outcomes.filter(isBroken);
  const passing = outcomes.filter(({ failures }) => failures?.length === 0).length;
  const running = outcomes.length - broken.length - passing;
  const standing = t('{passing, number} of {total, number} passing', { passing, total: outcomes.length });
  return (
    <div className="sidebar-tests" data-broken={broken.length > 0 || undefined}>
      <SidebarSection title={t('Saved tests')}>
        <div aria-live="polite">
          {broken.slice(0, MOST_SHOWN).map((outcome) => (
            <BrokenTest key={outcome.test.id} outcome={outcome} />
          ))}
        </div>
        <SidebarRow
          icon={passing === outcomes.length ? <CircleCheck className="good" /> : <ListChecks />}
          label={
            running > 0
              ? t('Running {count, plural, one {# test} other {# tests}}…', { count: running })
              : standing
          }
          onOpen={() => showSavedTests(editor)}
        />
      </SidebarSection>
    </div>
  );
}
