import { useEffect, useState } from 'react';
import { saveStateStore } from '../../editor/save-state';
import { library, watchChanges } from '../../editor/workspace';
import type { QueryName, QueryResult, QueryValues } from '../../library/queries';
import { useAnswer, type KeptAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';

const SETTLE_MS = 200;

/** Asks the library, and again shortly after each change. */
export function useHistory<N extends QueryName>(
  name: N,
  ...values: QueryValues<N>
): KeptAnswer<QueryResult<N>> {
  const editor = useEditor();
  const [round, setRound] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function askSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(() => setRound((count) => count + 1), SETTLE_MS);
    }
    // The first hears of changes while saving fails, and the second of checkpoints and emptying the bin.
    const stops = [watchChanges(editor, askSoon), saveStateStore(editor).subscribe(askSoon)];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [editor]);
  return useAnswer(() => library(editor).query(name, ...values), JSON.stringify([round, name, values]));
}
