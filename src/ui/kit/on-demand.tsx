import { startTransition, useEffect, useState, type ComponentType, type ReactNode } from 'react';

export interface OnDemand<Props> {
  (props: Props): ReactNode;
  /** Fetches its code ahead of its first use. */
  preload(): void;
}

/**
 * A component whose code is fetched when it is first shown. React's own `lazy` would hold it back for 300 ms, however soon
 * the code came. A failure to fetch it is thrown to the nearest `Guarded`.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = null,
): OnDemand<Props> {
  let code: { View?: ComponentType<Props>; failure?: Error } | undefined;
  let loading: Promise<unknown> | undefined;
  function preload(): Promise<unknown> {
    return (loading ??= load().then(
      (View) => (code = { View }),
      (failure: Error) => (code = { failure }),
    ));
  }
  function Loader(props: Props): ReactNode {
    const [arrived, setArrived] = useState(code);
    // A large part is fetched in a task of its own and drawn in slices, so that it does not freeze the page.
    useEffect(() => {
      const timer = setTimeout(() => void preload().then(() => startTransition(() => setArrived(code))));
      return () => clearTimeout(timer);
    }, []);
    if (arrived?.failure) throw arrived.failure;
    return arrived?.View ? <arrived.View {...props} /> : meanwhile;
  }
  return Object.assign(Loader, { preload: () => void preload() });
}
