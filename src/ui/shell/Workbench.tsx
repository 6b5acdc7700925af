import { useEffect, useState, type ReactElement } from 'react';
import type { Id } from '../../model/ids';
import { causeOf } from '../../model/wording';
import { EntryPane } from '../editor/EntryPane';
import { Button } from '../kit/Button';
import { Guarded } from '../kit/Guarded';
import { EmptyState, FailedState } from '../kit/notices';
import { watchProblems } from '../problems/problem-state';
import { openBook, useNavigation } from '../store/navigation';
import { loadBook, useWorkspace } from '../store/workspace';
import { EntriesView } from '../table/EntriesView';
import { Tester } from '../tester/Tester';
import { Panes } from './Panes';
import { Sidebar } from './Sidebar';
import { BOOK_VIEWS } from './views';

/** Shows while the open book is read, and opens another if that one is gone. */
function Opening({ bookId }: { bookId: Id | undefined }): ReactElement {
  const existing = useWorkspace(({ books }) => (books.find(({ id }) => id === bookId) ?? books[0])?.id);
  const [cause, setCause] = useState<string>();
  useEffect(() => {
    if (existing !== bookId) openBook(existing);
    else if (bookId !== undefined && cause === undefined)
      loadBook(bookId).catch((error) => setCause(causeOf(error)));
  }, [bookId, existing, cause]);
  if (cause === undefined) return <EmptyState title="Opening the book…" />;
  return (
    <FailedState title="The book could not be opened" cause={cause}>
      <Button onPress={() => setCause(undefined)}>Try again</Button>
    </FailedState>
  );
}

function CurrentView({ bookId }: { bookId: Id }): ReactElement {
  const view = useNavigation((navigation) => BOOK_VIEWS.find(({ id }) => id === navigation.view));
  const View = view?.View ?? EntriesView;
  return (
    <Guarded key={view?.id} name={view ? `The view “${view.label}”` : 'The table'}>
      <View bookId={bookId} />
    </Guarded>
  );
}

export function Workbench(): ReactElement {
  const wanted = useNavigation((navigation) => navigation.bookId);
  const bookId = useWorkspace(({ books, entries, folders }) =>
    wanted !== undefined && entries[wanted] && folders[wanted] && books.some(({ id }) => id === wanted)
      ? wanted
      : undefined,
  );
  const loaded = bookId !== undefined;
  useEffect(() => (bookId === undefined ? undefined : watchProblems(bookId)), [bookId]);
  return (
    <Panes
      library={
        <Guarded name="The sidebar">
          <Sidebar bookId={bookId} />
        </Guarded>
      }
      view={loaded ? <CurrentView key={bookId} bookId={bookId} /> : <Opening key={wanted} bookId={wanted} />}
      entry={
        <Guarded key={bookId} name="The editor">
          {loaded && <EntryPane bookId={bookId} />}
        </Guarded>
      }
      test={
        <Guarded key={bookId} name="The test">
          {loaded && <Tester bookId={bookId} />}
        </Guarded>
      }
    />
  );
}
