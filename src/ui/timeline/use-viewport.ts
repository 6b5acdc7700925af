import { useLayoutEffect, useState, type RefObject } from 'react';

/** Scrolling sideways draws again only once in this many pixels. */
export const SCROLL_STEP = 200;

/** A scroller's width, and how far it is scrolled, rounded down to a step. */
export function useViewport(scroller: RefObject<HTMLElement | null>): { left: number; width: number } {
  const [left, setLeft] = useState(0);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => {
      setLeft(Math.floor(element.scrollLeft / SCROLL_STEP) * SCROLL_STEP);
      setWidth(element.clientWidth);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure, { passive: true });
    measure();
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller]);
  return { left, width };
}
