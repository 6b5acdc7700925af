import type { Answer } from '../../editor/answers';
import { library } from '../../editor/workspace';
import type { SearchHit } from '../../library/database/search';
import { useAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';

/** Far more than are shown, so that a title is seldom crowded out by mentions of it. */
const HITS_ASKED = 500;
/** A search reads the whole library in the worker that saves it, so it waits for a pause in the typing. */
const PAUSE_MS = 150;

/** The entries of every book that hold the text. */
export function useLibrarySearch(query: string): Answer<readonly SearchHit[]> {
  const editor = useEditor();
  const { stale, ...answer } = useAnswer(
    async () => (query === '' ? [] : library(editor).query('searchEntries', query, HITS_ASKED)),
    query,
    PAUSE_MS,
  );
  return stale ? {} : answer;
}
