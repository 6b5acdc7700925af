import { wordsOf } from '../model/refusal';
import { sameItems } from '../model/support/lists';
import type { Words } from '../model/words/message';
import type { Editor } from './editor';
import { typingPause } from './typing';

export interface Answer<T> {
  value?: T;
  /** Why there is no value. */
  cause?: Words;
  /** What it read has changed since, or it has not come yet. */
  stale?: boolean;
  /** How far a long job has got, from 0 up to 1. */
  share?: number;
}

/** Long work as the screen shows it. Its `share` is set once a run has proved long enough to show. */
export interface JobView<T> extends Answer<T> {
  cancelled?: boolean;
  cancel: () => void;
  runAgain: () => void;
}

export interface Asking<T> {
  /** Aborts once the answer is out of date. A long job should stop then; a short one may finish, and is shown as stale. */
  signal: AbortSignal;
  /** Shows part of the answer. */
  soFar: (value: T | undefined, share?: number) => void;
}

/** Something that is worked out from the editor's state, usually in a worker. */
export interface Question<T> {
  /** All that the answer depends on. It is asked again when one of these is another object. */
  reads?: () => readonly unknown[];
  /** What it is about. An answer about something else is not kept on the screen. */
  subject?: () => unknown;
  /** While the author types into the library, how many pauses' length it may wait for a pause. Unset, it does not wait. */
  mostPauses?: number;
  /** For text that is not in the library, such as a search: how long the question has to stand. */
  delayMs?: number;
  ask: (asking: Asking<T>) => Promise<T>;
}

/** Asks now, and again whenever what the question reads has changed, but never twice at once. Returns how to stop. */
export function followAnswer<T>(
  editor: Editor,
  { reads, subject, mostPauses, delayMs, ask }: Question<T>,
  onAnswer: (answer: Answer<T>) => void,
): () => void {
  let [inputs, about] = [reads?.() ?? [], subject?.()];
  let answer: Answer<T> = { stale: true };
  let asking: AbortController | undefined;
  let [isDue, isBusy, isLooking, isStopped] = [true, false, false, false];
  const show = (next: Answer<T>): void => onAnswer((answer = next));

  async function askOnce(): Promise<void> {
    const { signal } = (asking = new AbortController());
    const askedAbout = about;
    try {
      const value = await ask({
        signal,
        soFar: (part, share) => signal.aborted || show({ value: part ?? answer.value, share, stale: true }),
      });
      if (!isStopped && askedAbout === about) show({ value, stale: signal.aborted });
    } catch (error) {
      if (!signal.aborted) show({ cause: wordsOf(error) });
    }
  }

  async function catchUp(): Promise<void> {
    if (isBusy) return;
    isBusy = true;
    while (isDue) {
      if (delayMs) await editor.host.clock.wait(delayMs);
      if (mostPauses) await typingPause(editor, mostPauses);
      if (isStopped) return;
      isDue = false;
      await askOnce();
    }
    isBusy = false;
  }

  function look(): void {
    isLooking = false;
    const [now, nowAbout] = isStopped ? [inputs, about] : [reads?.() ?? [], subject?.()];
    if (sameItems(now, inputs) && nowAbout === about) return;
    asking?.abort();
    if (nowAbout !== about) show({ stale: true });
    else if (!answer.stale) show({ ...answer, stale: true });
    [inputs, about, isDue] = [now, nowAbout, true];
    void catchUp();
  }

  // One action may change several stores, and the workers are told of a change after those.
  function lookSoon(): void {
    if (!isLooking) queueMicrotask(look);
    isLooking = true;
  }

  editor.watchers.add(lookSoon);
  void catchUp();
  return () => {
    isStopped = true;
    asking?.abort();
    editor.watchers.delete(lookSoon);
  };
}
