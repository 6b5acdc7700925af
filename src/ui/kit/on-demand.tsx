import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';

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
  const useCode = create<{ View?: ComponentType<Props>; failure?: Error }>(() => ({}));
  let loading: Promise<void> | undefined;
  function preload(): void {
    loading ??= load().then(
      (View) => useCode.setState({ View }),
      (failure: Error) => useCode.setState({ failure }),
    );
  }
  function Loader(props: Props): ReactNode {
    const { View, failure } = useCode();
    useEffect(() => preload(), []);
    if (failure) throw failure;
    return View ? <View {...props} /> : meanwhile;
  }
  return Object.assign(Loader, { preload });
}
