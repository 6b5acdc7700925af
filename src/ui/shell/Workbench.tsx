import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import { keepStandInBook } from '../books/keep-stand-in';
import { watchProblems } from '../problems/problem-state';
import { feedOutcomes } from '../saved-tests/outcomes';
import { useEditor, useEditorStore } from '../store/use-editor';
import { feedLive } from '../tester/live-feed';
import { CurrentLayout } from './Layouts';
import { OpeningBook } from './OpeningBook';

/** The open book. Its test, problems and saved tests run here, so that they carry on from one layout to the next. */
export function Workbench(): ReactElement {
  const editor = useEditor();
  const wanted = useEditorStore(navigationStore, (navigation) => navigation.bookId);
  const bookId = useEditorStore(workspaceStore, ({ books, entries, folders }) =>
    wanted !== undefined && entries[wanted] && folders[wanted] && books.some(({ id }) => id === wanted)
      ? wanted
      : undefined,
  );
  useLayoutEffect(() => keepStandInBook(editor), [editor]);
  useEffect(() => (bookId === undefined ? undefined : feedLive(editor)), [editor, bookId]);
  useEffect(() => (bookId === undefined ? undefined : watchProblems(editor, bookId)), [editor, bookId]);
  useEffect(() => (bookId === undefined ? undefined : feedOutcomes(editor, bookId)), [editor, bookId]);
  return bookId === undefined ? (
    <OpeningBook key={wanted} bookId={wanted} />
  ) : (
    <CurrentLayout bookId={bookId} />
  );
}
