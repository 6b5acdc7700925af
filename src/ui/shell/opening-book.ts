import { useEffect, useState } from 'react';
import type { Editor } from '../../editor/editor';
import { dropFirstPart, showFirstPart } from '../../editor/first-part';
import { navigationStore, openBook } from '../../editor/navigation';
import { library, loadBook, workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { causeOf } from '../../model/wording';
import { storeHeldTexts } from '../kit/held-text';
import { useEditor, useEditorStore } from '../store/use-editor';
import { cursorStore } from '../table/cursor';

/** A smaller book is read in a moment, and would only be drawn twice. */
const FEWEST_SHOWN_IN_PART = 20_000;
const CELL_WATCH_MS = 100;

const opening = new Map<Id, Promise<void>>();

async function cellLeft(): Promise<void> {
  while (document.activeElement?.closest('.cell-editor'))
    await new Promise((resolve) => setTimeout(resolve, CELL_WATCH_MS));
}

async function readInTwoSteps(editor: Editor, bookId: Id): Promise<void> {
  try {
    await showFirstPart(editor, bookId, navigationStore(editor).getState().entryId);
    await loadBook(editor, bookId);
    // The rows move as the rest comes in, which would take the focus from a cell.
    await cellLeft();
  } catch (error) {
    // A box cannot store its text once its entry has gone.
    storeHeldTexts(editor);
    cursorStore(editor).setState({ editing: undefined });
    throw error;
  } finally {
    dropFirstPart(editor, bookId);
    opening.delete(bookId);
  }
}

function read(editor: Editor, bookId: Id): Promise<void> {
  const isLarge = (library(editor).entryCounts[bookId] ?? 0) >= FEWEST_SHOWN_IN_PART;
  if (!isLarge || workspaceStore(editor).getState().entries[bookId]) return loadBook(editor, bookId);
  const reading = opening.get(bookId) ?? readInTwoSteps(editor, bookId);
  opening.set(bookId, reading);
  return reading;
}

export interface OpeningFailure {
  cause: string;
  retry: () => void;
}

/** Reads the book that the author wants, or opens another if that one is gone. */
export function useOpening(bookId: Id | undefined): OpeningFailure | undefined {
  const editor = useEditor();
  const existing = useEditorStore(
    workspaceStore,
    ({ books }) => (books.find(({ id }) => id === bookId) ?? books[0])?.id,
  );
  const [failure, setFailure] = useState<{ bookId: Id; cause: string }>();
  if (failure && failure.bookId !== bookId) setFailure(undefined);
  const cause = failure?.cause;
  useEffect(() => {
    if (existing !== bookId) openBook(editor, existing);
    else if (bookId !== undefined && cause === undefined)
      read(editor, bookId).catch((error) => setFailure({ bookId, cause: causeOf(error) }));
  }, [editor, bookId, existing, cause]);
  return cause === undefined ? undefined : { cause, retry: () => setFailure(undefined) };
}
