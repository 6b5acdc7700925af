import { useEffect, useState } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import type { Editor } from '../../editor/editor';
import { causeOf } from '../../model/wording';
import type { Answer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { currentTestStore } from './current-test';

export interface LiveAnswer<T> extends Answer<T> {
  /** What it answers, which may no longer be the current test. */
  request?: TestRequest;
}

const isSameChat = (a?: TestRequest, b?: TestRequest): boolean =>
  a?.chat.bookId === b?.chat.bookId && a?.chat.id === b?.chat.id;

/**
 * Asks now, and again whenever the test changes, but never twice at once: key presses that come meanwhile share one
 * answer. Returns how to stop.
 */
export function followTest<T>(
  editor: Editor,
  ask: (request: TestRequest) => Promise<T>,
  onAnswer: (answer: LiveAnswer<T>) => void,
): () => void {
  let asked: TestRequest | undefined;
  let busy = false;
  let stopped = false;
  async function catchUp(): Promise<void> {
    const { request } = currentTestStore(editor).getState();
    if (busy || stopped || !request || request === asked) return;
    busy = true;
    asked = request;
    const answer = await ask(request).then(
      (value): LiveAnswer<T> => ({ value, request }),
      (error): LiveAnswer<T> => ({ cause: causeOf(error), request }),
    );
    busy = false;
    const now = currentTestStore(editor).getState().request;
    if (!stopped && (answer.cause === undefined ? isSameChat(now, request) : now === request))
      onAnswer(answer);
    void catchUp();
  }
  const unsubscribe = currentTestStore(editor).subscribe(({ request }, before) => {
    if (!isSameChat(request, before.request)) onAnswer({});
    void catchUp();
  });
  void catchUp();
  return () => {
    stopped = true;
    unsubscribe();
  };
}

/** Follows the current test. The last answer stays until the next comes. Keep `ask` the same object. */
export function useLiveAnswer<T>(ask: (request: TestRequest) => Promise<T>): LiveAnswer<T> {
  const editor = useEditor();
  const [answer, setAnswer] = useState<LiveAnswer<T>>({});
  useEffect(() => followTest(editor, ask, setAnswer), [editor, ask]);
  return answer;
}
