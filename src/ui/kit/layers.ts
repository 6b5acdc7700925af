import { use, useEffect, useEffectEvent } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { create } from 'zustand';

/** What closes each dialog, menu and flyout that is open, in the order of their opening. */
export const useLayers = create<{ closers: readonly (() => void)[] }>(() => ({ closers: [] }));

/** Put in a modal or a popover, it has the browser's Back close that. */
export function ClosesOnBack(): undefined {
  const overlay = use(OverlayTriggerStateContext);
  const closeOverlay = useEffectEvent(() => overlay?.close());
  const isOpen = overlay?.isOpen;
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = (): void => closeOverlay();
    useLayers.setState(({ closers }) => ({ closers: [...closers, close] }));
    return () =>
      useLayers.setState(({ closers }) => ({ closers: closers.filter((other) => other !== close) }));
  }, [isOpen]);
}
