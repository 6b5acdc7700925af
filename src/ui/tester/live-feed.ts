import type { EntryState, TurnReport } from '../../analysis/bench/turn-report';
import { followAnswer, type Answer } from '../../editor/answers';
import { askWorker } from '../../editor/ask-workers';
import { aboutBook, aboutTest } from '../../editor/current-test';
import { editorStore, type Editor } from '../../editor/editor';
import { newId } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { liveStore } from '../store/live';

/** The result of the current test. */
export const reportStore = editorStore<Answer<TurnReport>>(() => ({}));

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
  let counts: ReadonlyMap<Id, number> = new Map();
  const question = aboutBook<typeof counts>(editor, async (request, { signal, soFar }) => {
    const name = `${feedId} ${request.bookId}`;
    for (;;) {
      const news = await askWorker(editor, request, (remote) => remote.tokens(request, name));
      if (news.fresh || news.counts.size > 0) {
        const merged = new Map(news.fresh ? [] : counts);
        for (const [id, count] of news.counts) merged.set(id, count);
        counts = merged;
      }
      if (!news.unfinished || signal.aborted) return counts;
      soFar(counts);
    }
  });
  // The report says why a tokenizer failed. Another one's counts would be taken for its own.
  return followAnswer(editor, question, ({ value: tokens = new Map<Id, number>() }) => {
    if (tokens !== liveStore(editor).getState().tokens) liveStore(editor).setState({ tokens });
  });
}

/** Keeps the report, and the states and token counts that the table and the editor show, up to date. Returns how to stop. */
export function feedLive(editor: Editor): () => void {
  function show(answer: Answer<TurnReport>): void {
    const isNew = answer.value !== reportStore(editor).getState().value;
    reportStore(editor).setState(answer, true);
    if (isNew) showStates(editor, answer.value?.states ?? new Map<Id, EntryState>());
  }
  const report = aboutTest(editor, (request) =>
    askWorker(editor, request, (remote) => remote.report(request)),
  );
  const stops = [followAnswer(editor, report, show), feedTokens(editor)];
  return () => {
    for (const stop of stops) stop();
    show({});
  };
}
