import { useEffect, useState } from 'react';
import type { QueryResult, QueryName, QueryValues } from '../../library/queries';
import { useSaveState } from '../storage/save-state';
import { useAnswer, type KeptAnswer } from '../store/use-answer';
import { library, watchChanges } from '../store/workspace';

const SETTLE_MS = 200;

/** Asks the library, and again shortly after each change. */
export function useHistory<N extends QueryName>(
  name: N,
  ...values: QueryValues<N>
): KeptAnswer<QueryResult<N>> {
  const [round, setRound] = useState(0);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function askSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(() => setRound((count) => count + 1), SETTLE_MS);
    }
    // The first hears of changes while saving fails, and the second of checkpoints and emptying the bin.
    const stops = [watchChanges(askSoon), useSaveState.subscribe(askSoon)];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, []);
  return useAnswer(() => library().query(name, ...values), JSON.stringify([round, name, values]));
}
