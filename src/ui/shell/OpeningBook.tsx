import { useEffect, useState, type ReactElement } from 'react';
import { openBook, openLibrary } from '../../editor/navigation';
import { cardBehind } from '../../editor/open-card';
import { entriesReadStore, loadBook, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { wordsOf } from '../../model/refusal';
import type { Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { EmptyState, FailedState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEntryCount } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';

function Progress({ bookId }: { bookId: Id }): ReactElement {
  const read = useEditorStore(entriesReadStore, (counts) => counts[bookId] ?? 0);
  return <progress aria-label={t('Entries read')} value={read} max={useEntryCount(bookId)} />;
}

/** Stands in for a book that is not loaded. It reads that book, or if it is gone opens the only other, or else the library. */
export function OpeningBook({ bookId }: { bookId: Id | undefined }): ReactElement {
  const editor = useEditor();
  const existing = useEditorStore(
    workspaceStore,
    ({ books }) => (books.find(({ id }) => id === bookId) ?? (books.length === 1 ? books[0] : undefined))?.id,
  );
  const [cause, setCause] = useState<Words>();
  useEffect(() => {
    // The workbench is about to make its stand-in.
    if (existing !== bookId && cardBehind(editor, bookId)) return;
    if (existing === undefined) openLibrary(editor);
    else if (existing !== bookId) openBook(editor, existing);
    else if (cause === undefined) loadBook(editor, existing).catch((error) => setCause(wordsOf(error)));
  }, [editor, bookId, existing, cause]);
  if (cause === undefined)
    return (
      <EmptyState title={t('Opening the book…')}>
        {bookId !== undefined && <Progress bookId={bookId} />}
      </EmptyState>
    );
  return (
    <FailedState title={t('The book could not be opened')} cause={say(cause)}>
      <Button onPress={() => setCause(undefined)}>{t('Try again')}</Button>
    </FailedState>
  );
}
