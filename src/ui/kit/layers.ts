import { use, useEffect, useEffectEvent } from 'react';
import { OverlayTriggerStateContext } from 'react-aria-components';
import { editorStore } from '../../editor/editor';
import { useEditor } from '../store/use-editor';

/** What closes each dialog, menu and flyout that is open, in the order of their opening. */
export const layersStore = editorStore<{ closers: readonly (() => void)[] }>(() => ({ closers: [] }));

/** Put in a modal or a popover, it has the browser's Back close that. */
export function ClosesOnBack(): undefined {
  const editor = useEditor();
  const overlay = use(OverlayTriggerStateContext);
  const closeOverlay = useEffectEvent(() => overlay?.close());
  const isOpen = overlay?.isOpen;
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = (): void => closeOverlay();
    layersStore(editor).setState(({ closers }) => ({ closers: [...closers, close] }));
    return () =>
      layersStore(editor).setState(({ closers }) => ({
        closers: closers.filter((other) => other !== close),
      }));
  }, [editor, isOpen]);
}
