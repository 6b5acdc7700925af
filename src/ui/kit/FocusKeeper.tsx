import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import './view.css';

/** Fills a view, and takes the keyboard's focus when the control that had it is removed, as a mended problem's is. */
export function FocusKeeper({
  className = '',
  children,
}: {
  className?: string;
  children: ReactNode;
}): ReactElement {
  const keeper = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement === document.body) keeper.current?.focus();
  });
  return (
    <div
      ref={keeper}
      tabIndex={-1}
      className={`view-body focus-keeper ${className}`}
      onFocus={({ target }) => (focused.current = target)}
    >
      {children}
    </div>
  );
}
