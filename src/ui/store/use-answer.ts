import { useEffect, useMemo, useState } from 'react';
import { followAnswer, type Answer, type Question } from '../../editor/answers';
import { askAnalyst, askWorker, type AnalysisQuestion, type TestQuestion } from '../../editor/ask-workers';
import { aboutBook, aboutTest } from '../../editor/current-test';
import { sameJson } from '../../model/json';
import { useEditor } from './use-editor';

/** The last answer stays until the next comes. Keep `question` the same object; without one, nothing is asked. */
export function useQuestion<T>(question: Question<T> | undefined): Answer<T> {
  const editor = useEditor();
  const [last, setLast] = useState<{ question: Question<T>; answer: Answer<T> }>();
  useEffect(
    () =>
      question &&
      followAnswer(editor, question, (answer) =>
        // A job's progress need not come with a value, and the earlier question's then stays.
        setLast((before) => ({
          question,
          answer:
            answer.share === undefined ? answer : { ...answer, value: answer.value ?? before?.answer.value },
        })),
      ),
    [editor, question],
  );
  return last && last.question === question ? last.answer : { ...last?.answer, stale: true };
}

/** For a question that depends on nothing but `key`. It is asked again whenever that changes and then stays for `delayMs`. */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  key: unknown = '',
  delayMs = 0,
): Answer<T> {
  const [asked, setAsked] = useState(() => ({ key, question: questionOf(ask, delayMs) }));
  if (asked.key !== key) setAsked({ key, question: questionOf(ask, delayMs) });
  return useQuestion(asked.question);
}

function questionOf<T>(ask: (signal: AbortSignal) => Promise<T>, delayMs: number): Question<T> {
  return { delayMs, ask: ({ signal }) => ask(signal) };
}

/** A worker's live answer about the test on the screen. Keep `ask` the same object, as `useCallback` does. */
export function useTestAnswer<T>(ask: TestQuestion<T>): Answer<T> {
  const editor = useEditor();
  return useQuestion(
    useMemo(() => aboutTest(editor, (request) => askWorker(editor, request, ask)), [editor, ask]),
  );
}

function useBookQuestion<T>(ask: AnalysisQuestion<T>): Question<T> {
  const editor = useEditor();
  return useMemo(() => aboutBook(editor, (request) => askAnalyst(editor, request, ask)), [editor, ask]);
}

/** The same for the open book alone. */
export function useAnalysis<T>(ask: AnalysisQuestion<T>): Answer<T> {
  return useQuestion(useBookQuestion(ask));
}

/** For a small answer in plain JSON that a large view holds: it renders again only when the value reads differently. */
export function useAnalysisValue<T>(ask: AnalysisQuestion<T>): T | undefined {
  const [editor, question] = [useEditor(), useBookQuestion(ask)];
  const [shown, setShown] = useState<T>();
  useEffect(
    () =>
      followAnswer(editor, question, ({ value }) =>
        setShown((before) => (sameJson(before, value) ? before : value)),
      ),
    [editor, question],
  );
  return shown;
}
