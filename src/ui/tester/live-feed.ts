import type { TestRequest } from '../../analysis/bench/chat-test';
import type { EntryState, TurnReport } from '../../analysis/bench/turn-report';
import { editorStore, type Editor } from '../../editor/editor';
import { newId } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { liveStore } from '../store/live';
import { askWorker } from './answers';
import { currentTestStore } from './current-test';
import { followTest, type LiveAnswer } from './follow-test';

/** The result of the current test. */
export const reportStore = editorStore<LiveAnswer<TurnReport>>(() => ({}));

/** Keeps the objects that have not changed, so that their rows are not rendered again. */
function showStates(editor: Editor, states: Map<Id, EntryState>): void {
  const old = liveStore(editor).getState().states;
  let changed = states.size !== old.size;
  for (const [id, state] of states) {
    const known = old.get(id);
    if (known && sameJson(known, state)) states.set(id, known);
    else changed = true;
  }
  if (changed) liveStore(editor).setState({ states });
}

function feedTokens(editor: Editor): () => void {
  const feedId = newId();
  let stopped = false;
  async function count(request: TestRequest): Promise<void> {
    const name = `${feedId} ${request.bookId}`;
    do {
      const { fresh, counts, unfinished } = await askWorker(editor, request, (remote) =>
        remote.tokens(request, name),
      );
      if (stopped) return;
      if (fresh || counts.size > 0) {
        const tokens = new Map(fresh ? [] : liveStore(editor).getState().tokens);
        for (const [id, tokenCount] of counts) tokens.set(id, tokenCount);
        liveStore(editor).setState({ tokens });
      }
      if (!unfinished) return;
    } while (currentTestStore(editor).getState().request === request);
  }
  // The report says why a tokenizer failed. Another one's counts would be taken for its own.
  const stop = followTest(
    editor,
    count,
    ({ cause }) => cause !== undefined && liveStore(editor).setState({ tokens: new Map() }),
  );
  return () => {
    stopped = true;
    stop();
  };
}

/** Keeps the report, and the states and token counts that the table and the editor show, up to date. Returns how to stop. */
export function feedLive(editor: Editor): () => void {
  function show(answer: LiveAnswer<TurnReport>): void {
    reportStore(editor).setState(answer, true);
    showStates(editor, answer.value?.states ?? new Map<Id, EntryState>());
  }
  const stopReports = followTest(
    editor,
    (request) => askWorker(editor, request, (remote) => remote.report(request)),
    show,
  );
  const stopTokens = feedTokens(editor);
  return () => {
    stopReports();
    stopTokens();
    show({});
  };
}
