import { useMemo } from 'react';
import type { Answer } from '../../editor/answers';
import { changeCountStore, library } from '../../editor/workspace';
import type { QueryName, QueryResult, QueryValues } from '../../library/queries';
import { useQuestion } from '../store/use-answer';
import { useEditor } from '../store/use-editor';

/** Asks the library, and again after each change. */
export function useHistory<N extends QueryName>(name: N, ...values: QueryValues<N>): Answer<QueryResult<N>> {
  const editor = useEditor();
  const asked = JSON.stringify(values);
  return useQuestion(
    useMemo(
      () => ({
        reads: () => [changeCountStore(editor).getState()],
        mostPauses: Infinity,
        ask: () => library(editor).query(name, ...(JSON.parse(asked) as QueryValues<N>)),
      }),
      [editor, name, asked],
    ),
  );
}
