import { useEffect, useEffectEvent, useState } from 'react';
import { causeOf } from '../../model/wording';

/** With neither a value nor a cause, it is still being worked out. */
export interface Answer<T> {
  value?: T;
  /** Why there is no value. */
  cause?: string;
}

export interface KeptAnswer<T> extends Answer<T> {
  /** The answer for the present key has not arrived. */
  waiting: boolean;
}

/**
 * Asks again whenever `key` changes and then stays for `pauseMs`, and keeps the last answer until the next arrives.
 * `signal` aborts once the answer is no longer wanted.
 */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  key: unknown = '',
  pauseMs = 0,
): KeptAnswer<T> {
  const [last, setLast] = useState<{ key: unknown; answer: Answer<T> }>();
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const run = (): void =>
      void askNow(signal).then(
        (value) => signal.aborted || setLast({ key, answer: { value } }),
        (error: unknown) => signal.aborted || setLast({ key, answer: { cause: causeOf(error) } }),
      );
    const timer = pauseMs > 0 ? setTimeout(run, pauseMs) : void run();
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [key, pauseMs]);
  return { ...last?.answer, waiting: !last || last.key !== key };
}
