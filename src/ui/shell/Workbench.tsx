import { useDeferredValue, useEffect, type ReactElement } from 'react';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { Guarded } from '../kit/Guarded';
import { t } from '../kit/words';
import { watchProblems } from '../problems/problem-state';
import { useEditor, useEditorStore } from '../store/use-editor';
import { EntriesView } from '../table/EntriesView';
import { feedLive } from '../tester/live-feed';
import { EntryPane } from './EntryPane';
import { OpeningBook } from './OpeningBook';
import { Panes } from './Panes';
import { Sidebar } from './Sidebar';
import { TestPane } from './TestPane';
import { BOOK_VIEWS } from './views';

function CurrentView({ bookId }: { bookId: Id }): ReactElement {
  const view = useEditorStore(navigationStore, (navigation) =>
    BOOK_VIEWS.find(({ id }) => id === navigation.view),
  );
  const View = view?.View ?? EntriesView;
  return (
    <Guarded key={view?.id} name={view ? t('The view “{view}”', { view: view.label }) : t('The table')}>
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
  useEffect(() => (bookId === undefined ? undefined : feedLive(editor)), [editor, bookId]);
  useEffect(() => (bookId === undefined ? undefined : watchProblems(editor, bookId)), [editor, bookId]);
  // The test has no result to show yet, so the table and the entry are painted first.
  const showsTest = useDeferredValue(bookId !== undefined, false);
  return (
    <Panes
      library={
        <Guarded name={t('The sidebar')}>
          <Sidebar bookId={bookId} />
        </Guarded>
      }
      view={
        bookId === undefined ? (
          <OpeningBook key={wanted} bookId={wanted} />
        ) : (
          <CurrentView key={bookId} bookId={bookId} />
        )
      }
      entry={
        <Guarded key={bookId} name={t('The editor')}>
          {bookId !== undefined && <EntryPane bookId={bookId} />}
        </Guarded>
      }
      test={
        <Guarded key={bookId} name={t('The test')}>
          {showsTest && bookId !== undefined && <TestPane bookId={bookId} />}
        </Guarded>
      }
    />
  );
}
