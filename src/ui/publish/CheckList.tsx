import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { problemCounts } from '../../analysis/problems/problem';
import type { Answer } from '../../editor/answers';
import { openView } from '../../editor/navigation';
import { testTitle } from '../../model/saved-test';
import type { Character } from '../../model/scopes';
import { allOf, firstFew, inQuotes, m, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { say, t } from '../kit/words';
import { isBroken } from '../saved-tests/outcomes';
import { showSavedTests } from '../saved-tests/test-actions';
import { useAppsInView } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import type { Checks } from './checks';

const ICONS = { good: CircleCheck, warn: TriangleAlert, bad: CircleX, soft: Info };

interface CheckProps {
  tone: keyof typeof ICONS;
  text: Words;
  action?: { label: string; run: () => void };
}

function Check({ tone, text, action }: CheckProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className="row">
      <Icon className={tone} />
      <span className="grow">{say(text)}</span>
      {action && (
        <Button look="link" onPress={action.run}>
          {action.label}
        </Button>
      )}
    </div>
  );
}

interface OutcomeProps {
  checks: Checks;
  onLeave: () => void;
}

function ProblemsOutcome({ checks: { problems }, onLeave }: OutcomeProps): ReactElement {
  const editor = useEditor();
  const text = problemCounts(problems, allOf(useAppsInView().map((app) => APPS[app].name)));
  if (problems.length === 0) return <Check tone="good" text={text} />;
  function run(): void {
    onLeave();
    openView(editor, 'problems');
  }
  const tone = problems.some(({ severity }) => severity === 'error') ? 'bad' : 'warn';
  return <Check tone={tone} text={text} action={{ label: t('Show the problems'), run }} />;
}

function TestsOutcome({ checks: { outcomes }, onLeave }: OutcomeProps): ReactElement {
  const editor = useEditor();
  const broken = outcomes.filter(isBroken).map(({ test }) => test);
  if (outcomes.length === 0) return <Check tone="soft" text={m('No saved tests')} />;
  if (broken.length === 0) {
    const count = outcomes.length;
    const text = m('{count, plural, one {The saved test passes} other {All # saved tests pass}}', { count });
    return <Check tone="good" text={text} />;
  }
  function run(): void {
    onLeave();
    showSavedTests(editor, broken[0]?.id);
  }
  const text = m('{count, plural, one {# saved test is broken} other {# saved tests are broken}}: {titles}', {
    count: broken.length,
    titles: firstFew(
      broken.map((test) => inQuotes(testTitle(test))),
      3,
    ),
  });
  return <Check tone="bad" text={text} action={{ label: t('Show the tests'), run }} />;
}

/** How the problems and the saved tests came out. */
export function CheckList({
  answer: { value, cause },
  card,
  onLeave,
}: {
  answer: Answer<Checks>;
  card: Character | undefined;
  onLeave: () => void;
}): ReactElement {
  return (
    <div role="status" aria-label={t('Checks')} className="publish-checks">
      {card?.name.trim() === '' && <Check tone="bad" text={m('The card has no name')} />}
      {value && <ProblemsOutcome checks={value} onLeave={onLeave} />}
      {value && <TestsOutcome checks={value} onLeave={onLeave} />}
      {cause !== undefined && (
        <Check tone="bad" text={m('The book could not be checked: {cause}', { cause })} />
      )}
      {!value && cause === undefined && <Check tone="soft" text={m('Checking the book…')} />}
    </div>
  );
}
