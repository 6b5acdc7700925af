import { useEffect, type ReactElement } from 'react';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { EntryPane } from '../editor/EntryPane';
import { Button } from '../kit/Button';
import { Guarded } from '../kit/Guarded';
import { EmptyState, FailedState } from '../kit/notices';
import { watchProblems } from '../problems/problem-state';
import { useShowsFirstPart } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { EntriesView } from '../table/EntriesView';
import { Tester } from '../tester/Tester';
import { useOpening, type OpeningFailure } from './opening-book';
import { Panes } from './Panes';
import { Sidebar } from './Sidebar';
import { BOOK_VIEWS } from './views';

function Opening({ failure }: { failure: OpeningFailure | undefined }): ReactElement {
  if (!failure) return <EmptyState title="Opening the book…" />;
  return (
    <FailedState title="The book could not be opened" cause={failure.cause}>
      <Button onPress={failure.retry}>Try again</Button>
    </FailedState>
  );
}

function CurrentView({ bookId }: { bookId: Id }): ReactElement {
  const view = useEditorStore(navigationStore, (navigation) =>
    BOOK_VIEWS.find(({ id }) => id === navigation.view),
  );
  const View = view?.View ?? EntriesView;
  return (
    <Guarded key={view?.id} name={view ? `The view “${view.label}”` : 'The table'}>
      <View bookId={bookId} />
    </Guarded>
  );
}

export function Workbench(): ReactElement {
  const editor = useEditor();
  const wanted = useEditorStore(navigationStore, (navigation) => navigation.bookId);
  const bookId = useEditorStore(workspaceStore, ({ books, entries, folders }) =>
    wanted !== undefined && entries[wanted] && folders[wanted] && books.some(({ id }) => id === wanted)
      ? wanted
      : undefined,
  );
  const failure = useOpening(wanted);
  const inTable = useEditorStore(navigationStore, ({ view }) => !BOOK_VIEWS.some(({ id }) => id === view));
  const inPart = useShowsFirstPart(wanted);
  const editableId = inPart ? wanted : bookId;
  const viewedId = inTable ? editableId : bookId;
  useEffect(() => (bookId === undefined ? undefined : watchProblems(editor, bookId)), [editor, bookId]);
  return (
    <Panes
      library={
        <Guarded name="The sidebar">
          <Sidebar bookId={bookId} />
        </Guarded>
      }
      view={
        viewedId === undefined ? (
          <Opening failure={failure} />
        ) : (
          <CurrentView key={viewedId} bookId={viewedId} />
        )
      }
      entry={
        <Guarded key={editableId} name="The editor">
          {editableId !== undefined && <EntryPane bookId={editableId} />}
        </Guarded>
      }
      test={
        <Guarded key={bookId} name="The test">
          {bookId !== undefined ? (
            <Tester bookId={bookId} />
          ) : (
            inPart && <EmptyState title="The test starts once the whole book is read" />
          )}
        </Guarded>
      }
    />
  );
}
