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
import type { ReactElement } from 'react';
import type { Failure } from '../../analysis/saved-tests/run';
import { bookTitle } from '../../model/book';
import { testTitle, type SavedTest } from '../../model/saved-test';
import { counted, formatCount, someOf } from '../../model/wording';
import { appNames } from '../compare/compared';
import { Button } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { Menu, type MenuAction } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { reportFailure } from '../kit/toasts';
import { useWorkspace } from '../store/workspace';
import { openFromTest } from '../tester/open-from-test';
import { failureText, isBroken, useOutcomes, type Outcome } from './outcomes';
import {
  deleteTest,
  dropExpectation,
  editTest,
  exportTests,
  openAsChat,
  saveAsTest,
  useUnfoldedTest,
} from './test-actions';

const MOST_NAMED = 20;

export function BrokenCount(): ReactElement | undefined {
  const count = useOutcomes(({ outcomes }) => outcomes.filter(isBroken).length);
  if (count === 0) return undefined;
  return (
    <Chip tone="bad">
      {formatCount(count)}
      <span className="visually-hidden"> broken</span>
    </Chip>
  );
}

function FailureNote({ test, failure }: { test: SavedTest; failure: Failure }): ReactElement {
  const { entryId, bookId, title, reason, apps } = failure;
  return (
    <p>
      {bookId === undefined ? (
        <strong>{title}</strong>
      ) : (
        <Button look="link" onPress={() => openFromTest({ id: entryId, bookId, title })}>
          {title}
        </Button>
      )}{' '}
      {failureText(failure)}. <span className="soft">{reason}</span>{' '}
      {bookId === undefined ? (
        <Button look="link" onPress={() => dropExpectation(test, entryId)}>
          Take it out
        </Button>
      ) : (
        <TaskButton look="link" task={() => openAsChat(test, apps[0])}>
          See it in the chat
        </TaskButton>
      )}
    </p>
  );
}

function Demands({ test, fires }: { test: SavedTest; fires: boolean }): ReactElement | undefined {
  const titles = test.expectations.filter((one) => one.fires === fires).map(({ title }) => title);
  if (titles.length === 0) return undefined;
  return (
    <p>
      <span className="soft">{fires ? 'Must fire' : 'Must not fire'}:</span> {someOf(titles, MOST_NAMED)}
    </p>
  );
}

function BookNames({ test }: { test: SavedTest }): ReactElement {
  const books = useWorkspace((workspace) => workspace.books);
  const titles = test.books.flatMap(({ bookId }) => books.filter(({ id }) => id === bookId).map(bookTitle));
  return (
    <p>
      <span className="soft">Books:</span> {someOf(titles, MOST_NAMED) || 'None'}{' '}
      <TaskButton look="link" task={() => editTest(test)}>
        Change…
      </TaskButton>
    </p>
  );
}

function actionsOn(test: SavedTest): MenuAction[] {
  return [
    { label: 'Edit…', icon: PenLine, run: () => void editTest(test).catch(reportFailure) },
    {
      label: 'Open as a chat',
      icon: MessageSquare,
      run: () => void openAsChat(test, test.apps[0]).catch(reportFailure),
    },
    { label: 'Export…', icon: Upload, run: () => void exportTests([test]).catch(reportFailure) },
    { label: 'Delete', icon: Trash2, run: () => deleteTest(test) },
  ];
}

function StandingIcon({ outcome }: { outcome: Outcome }): ReactElement {
  if (isBroken(outcome)) return <CircleX role="img" aria-label="Broken" className="bad" />;
  if (outcome.failures) return <CircleCheck role="img" aria-label="Passes" className="good" />;
  return <CircleDashed role="img" aria-label="Running" className="soft" />;
}

function TestRow({ outcome }: { outcome: Outcome }): ReactElement {
  const { test, failures = [], cause } = outcome;
  const unfolded = useUnfoldedTest(({ id }) => id === test.id);
  const apps = test.apps.length > 2 ? counted(test.apps.length, 'app') : appNames(test.apps);
  return (
    <li ref={unfolded ? scrollIntoView : undefined}>
      <div className="result-row">
        <StandingIcon outcome={outcome} />
        <button
          type="button"
          className="result-entry"
          aria-expanded={unfolded}
          onClick={() => useUnfoldedTest.setState({ id: unfolded ? undefined : test.id })}
        >
          <strong className="grow truncate">{testTitle(test)}</strong>{' '}
          <span className="soft truncate small">
            {counted(test.messages.length, 'message')} · {apps}
          </span>
        </button>
        <Menu label={`Actions for ${testTitle(test)}`} actions={() => actionsOn(test)} />
      </div>
      {(unfolded || isBroken(outcome)) && (
        <div className="result-details test-details">
          {cause !== undefined && <p>It could not be run. {cause}</p>}
          {failures.slice(0, MOST_NAMED).map((failure) => (
            <FailureNote key={`${failure.entryId} ${failure.reason}`} test={test} failure={failure} />
          ))}
          {failures.length > MOST_NAMED && (
            <p className="soft">And {formatCount(failures.length - MOST_NAMED)} more.</p>
          )}
          {unfolded && test.expectations.length === 0 && (
            <p className="soft">It checks no entry. Edit it to add one.</p>
          )}
          {unfolded &&
            [true, false].map((fires) => <Demands key={String(fires)} test={test} fires={fires} />)}
          {unfolded && <BookNames test={test} />}
        </div>
      )}
    </li>
  );
}

function scrollIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function SavedTestsTab(): ReactElement {
  const outcomes = useOutcomes((state) => state.outcomes);
  if (outcomes.length === 0)
    return (
      <EmptyState icon={BookmarkPlus} title="No saved tests">
        <p>
          Save this chat with the entries that must fire, and must not. You will be told when an edit breaks
          it.
        </p>
        <TaskButton task={saveAsTest}>Save this chat as a test</TaskButton>
      </EmptyState>
    );
  return (
    <div className="result">
      <div className="result-note row small">
        <span className="grow soft">These run again after every edit.</span>
        <TaskButton look="link" task={() => exportTests(outcomes.map(({ test }) => test))}>
          Export all…
        </TaskButton>
      </div>
      <ul aria-label="Saved tests">
        {outcomes.map((outcome) => (
          <TestRow key={outcome.test.id} outcome={outcome} />
        ))}
      </ul>
    </div>
  );
}
