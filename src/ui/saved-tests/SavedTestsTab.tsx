import {
  BookmarkPlus,
  CircleCheck,
  CircleDashed,
  CircleX,
  MessageSquare,
  PenLine,
  Trash2,
  Upload,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Failure } from '../../analysis/saved-tests/run';
import type { Editor } from '../../editor/editor';
import { reportFailure } from '../../editor/toasts';
import { workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { testTitle, type SavedTest } from '../../model/saved-test';
import { allOf, firstFew, m, sentences } from '../../model/words/message';
import { appNames } from '../compare/compared';
import { Button } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { Menu, type MenuAction } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { rich, say, sayWith, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { openFromTest } from '../tester/open-from-test';
import { failureText, isBroken, outcomesStore, type Outcome } from './outcomes';
import {
  deleteTest,
  dropExpectation,
  editTest,
  exportTests,
  openAsChat,
  saveAsTest,
  unfoldedTestStore,
} from './test-actions';

const MOST_NAMED = 20;

export function BrokenCount(): ReactElement | undefined {
  const count = useEditorStore(outcomesStore, ({ outcomes }) => outcomes.filter(isBroken).length);
  if (count === 0) return undefined;
  return (
    <Chip tone="bad">
      {rich('{count, number}<unseen> broken</unseen>', {
        count,
        unseen: (inside) => <span className="visually-hidden">{inside}</span>,
      })}
    </Chip>
  );
}

function FailureNote({ test, failure }: { test: SavedTest; failure: Failure }): ReactElement {
  const editor = useEditor();
  const { reason, apps } = failure;
  const seeInChat = (
    <TaskButton look="link" task={() => openAsChat(editor, test, apps[0])}>
      {t('See it in the chat')}
    </TaskButton>
  );
  if ('scope' in failure)
    return (
      <p>
        {say(failureText(failure))} <span className="soft">{say(reason)}</span> {seeInChat}
      </p>
    );
  const { entryId, bookId, title } = failure;
  return (
    <p>
      {sayWith(failureText(failure), 'entry', () =>
        bookId === undefined ? (
          <strong>{title}</strong>
        ) : (
          <Button look="link" onPress={() => openFromTest(editor, { id: entryId, bookId, title })}>
            {title}
          </Button>
        ),
      )}{' '}
      <span className="soft">{say(reason)}</span>{' '}
      {bookId === undefined ? (
        <Button look="link" onPress={() => dropExpectation(editor, test, entryId)}>
          {t('Take it out')}
        </Button>
      ) : (
        seeInChat
      )}
    </p>
  );
}

function Demands({ test, fires }: { test: SavedTest; fires: boolean }): ReactElement | undefined {
  const titles = test.expectations
    .filter((one) => one.fires === fires)
    .map(({ title, words }) => (fires && words ? m('{title} (with “{words}”)', { title, words }) : title));
  if (titles.length === 0) return undefined;
  return (
    <p>
      <span className="soft">{fires ? t('Must fire:') : t('Must not fire:')}</span>{' '}
      {say(allOf(firstFew(titles, MOST_NAMED)))}
    </p>
  );
}

function Values({ test: { expectedValues = [] } }: { test: SavedTest }): ReactElement | undefined {
  if (expectedValues.length === 0) return undefined;
  const values = expectedValues.map(({ name, value }) => `${name} = ${value}`);
  return (
    <p>
      <span className="soft">{t('Variables:')}</span> {say(allOf(firstFew(values, MOST_NAMED)))}
    </p>
  );
}

function BookNames({ test }: { test: SavedTest }): ReactElement {
  const editor = useEditor();
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books);
  const titles = test.books.flatMap(({ bookId }) => books.filter(({ id }) => id === bookId).map(bookTitle));
  return (
    <p>
      <span className="soft">{t('Books:')}</span>{' '}
      {titles.length > 0 ? say(allOf(firstFew(titles, MOST_NAMED))) : t('None')}{' '}
      <TaskButton look="link" task={() => editTest(editor, test)}>
        {t('Change…')}
      </TaskButton>
    </p>
  );
}

function actionsOn(editor: Editor, test: SavedTest): MenuAction[] {
  return [
    {
      label: t('Edit…'),
      icon: PenLine,
      run: () => void editTest(editor, test).catch((error) => reportFailure(editor, error)),
    },
    {
      label: t('Open as a chat'),
      icon: MessageSquare,
      run: () => void openAsChat(editor, test, test.apps[0]).catch((error) => reportFailure(editor, error)),
    },
    {
      label: t('Export…'),
      icon: Upload,
      run: () => void exportTests(editor, [test]).catch((error) => reportFailure(editor, error)),
    },
    { label: t('Delete'), icon: Trash2, run: () => deleteTest(editor, test) },
  ];
}

function StandingIcon({ outcome }: { outcome: Outcome }): ReactElement {
  if (isBroken(outcome)) return <CircleX role="img" aria-label={t('Broken')} className="bad" />;
  if (outcome.failures) return <CircleCheck role="img" aria-label={t('Passes')} className="good" />;
  return <CircleDashed role="img" aria-label={t('Running')} className="soft" />;
}

const TestRow = memo(function TestRow({ outcome }: { outcome: Outcome }): ReactElement {
  const editor = useEditor();
  const { test, failures = [], cause } = outcome;
  const unfolded = useEditorStore(unfoldedTestStore, ({ id }) => id === test.id);
  const apps =
    test.apps.length > 2
      ? m('{count, plural, one {# app} other {# apps}}', { count: test.apps.length })
      : appNames(test.apps);
  return (
    <li ref={unfolded ? scrollIntoView : undefined}>
      <div className="result-row">
        <StandingIcon outcome={outcome} />
        <button
          type="button"
          className="result-entry"
          aria-expanded={unfolded}
          onClick={() => unfoldedTestStore(editor).setState({ id: unfolded ? undefined : test.id })}
        >
          <strong className="grow truncate">{say(testTitle(test))}</strong>{' '}
          <span className="soft truncate small">
            {t('{count, plural, one {# message} other {# messages}} · {apps}', {
              count: test.messages.length,
              apps,
            })}
          </span>
        </button>
        <Menu
          label={t('Actions for {name}', { name: testTitle(test) })}
          actions={() => actionsOn(editor, test)}
        />
      </div>
      {(unfolded || isBroken(outcome)) && (
        <div className="result-details test-details">
          {cause !== undefined && <p>{say(sentences(m('It could not be run.'), cause))}</p>}
          {failures.slice(0, MOST_NAMED).map((failure, place) => (
            <FailureNote key={place} test={test} failure={failure} />
          ))}
          {failures.length > MOST_NAMED && (
            <p className="soft">{t('And {count, number} more.', { count: failures.length - MOST_NAMED })}</p>
          )}
          {unfolded && test.expectations.length === 0 && !test.expectedValues?.length && (
            <p className="soft">{t('It checks no entry. Edit it to add one.')}</p>
          )}
          {unfolded &&
            [true, false].map((fires) => <Demands key={String(fires)} test={test} fires={fires} />)}
          {unfolded && <Values test={test} />}
          {unfolded && <BookNames test={test} />}
        </div>
      )}
    </li>
  );
});

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function SavedTestsTab(): ReactElement {
  const editor = useEditor();
  const outcomes = useEditorStore(outcomesStore, (state) => state.outcomes);
  if (outcomes.length === 0)
    return (
      <EmptyState icon={BookmarkPlus} title={t('No saved tests')}>
        <p>
          {t(
            'Save this chat with the entries that must fire, and must not. You will be told when an edit breaks it.',
          )}
        </p>
        <TaskButton task={() => saveAsTest(editor)}>{t('Save this chat as a test')}</TaskButton>
      </EmptyState>
    );
  return (
    <div className="result">
      <div className="result-note row small">
        <span className="grow soft">{t('These run again after every edit.')}</span>
        <TaskButton
          look="link"
          task={() =>
            exportTests(
              editor,
              outcomes.map(({ test }) => test),
            )
          }
        >
          {t('Export all…')}
        </TaskButton>
      </div>
      <ul aria-label={t('Saved tests')}>
        {outcomes.map((outcome) => (
          <TestRow key={outcome.test.id} outcome={outcome} />
        ))}
      </ul>
    </div>
  );
}
