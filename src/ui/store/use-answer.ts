import { useEffect, useEffectEvent, useState } from 'react';
import { causeOf } from '../../model/wording';

export interface Asked<T> {
  answer?: T;
  /** Why there is none. While both are unset, the first answer is on its way. */
  cause?: string;
}

/** Asks again whenever `key` changes, and keeps the last answer until the next arrives. */
export function useAnswer<T>(ask: () => Promise<T>, key: unknown = ''): Asked<T> {
  const [asked, setAsked] = useState<Asked<T>>({});
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let wanted = true;
    askNow().then(
      (answer) => wanted && setAsked({ answer }),
      (error: unknown) => wanted && setAsked({ cause: causeOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return asked;
}
