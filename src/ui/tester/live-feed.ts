import { create } from 'zustand';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { EntryState, TurnReport } from '../../analysis/bench/turn-report';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { useLive } from '../store/live';
import { newId } from '../store/workspace';
import { askWorker } from './answers';
import { useCurrentTest } from './current-test';
import { followTest, type LiveAnswer } from './follow-test';

/** The result of the current test. */
export const useReport = create<LiveAnswer<TurnReport>>(() => ({}));

/** Keeps the objects that have not changed, so that their rows are not rendered again. */
function showStates(states: Map<Id, EntryState>): void {
  const old = useLive.getState().states;
  let changed = states.size !== old.size;
  for (const [id, state] of states) {
    const known = old.get(id);
    if (known && sameJson(known, state)) states.set(id, known);
    else changed = true;
  }
  if (changed) useLive.setState({ states });
}

function feedTokens(): () => void {
  const feedId = newId();
  let stopped = false;
  async function count(request: TestRequest): Promise<void> {
    const name = `${feedId} ${request.bookId}`;
    do {
      const { fresh, counts, unfinished } = await askWorker(request, (remote) =>
        remote.tokens(request, name),
      );
      if (stopped) return;
      if (fresh || counts.size > 0) {
        const tokens = new Map(fresh ? [] : useLive.getState().tokens);
        for (const [id, tokenCount] of counts) tokens.set(id, tokenCount);
        useLive.setState({ tokens });
      }
      if (!unfinished) return;
    } while (useCurrentTest.getState().request === request);
  }
  // The report says why a tokenizer failed. Another one's counts would be taken for its own.
  const stop = followTest(
    count,
    ({ cause }) => cause !== undefined && useLive.setState({ tokens: new Map() }),
  );
  return () => {
    stopped = true;
    stop();
  };
}

/** Keeps the report, and the states and token counts that the table and the editor show, up to date. Returns how to stop. */
export function feedLive(): () => void {
  function show(answer: LiveAnswer<TurnReport>): void {
    useReport.setState(answer, true);
    showStates(answer.value?.states ?? new Map<Id, EntryState>());
  }
  const stopReports = followTest((request) => askWorker(request, (remote) => remote.report(request)), show);
  const stopTokens = feedTokens();
  return () => {
    stopReports();
    stopTokens();
    show({});
  };
}
