import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';

interface VirtualListProps<T> {
  label: string;
  items: readonly T[];
  /** A guess, in pixels; each row is measured once it shows. */
  rowHeight?: number;
  /** The row that is first scrolled to. */
  startAt?: number;
  className?: string;
  children: (item: T, index: number) => ReactNode;
}

/** A list that fills a flex column, and renders only the rows in view. */
export function VirtualList<T>({
  label,
  items,
  rowHeight = 32,
  startAt = 0,
  className,
  children,
}: VirtualListProps<T>): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 10,
  });
  const [firstRow] = useState(startAt);
  useEffect(() => {
    if (firstRow > 0) virtualizer.scrollToIndex(firstRow, { align: 'center' });
  }, [virtualizer, firstRow]);
  return (
    <div
      ref={scroller}
      className={className}
      tabIndex={0}
      style={{ flex: 1, minHeight: 0, overflowY: 'auto' }}
    >
      <ul aria-label={label} style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={items.length}
            style={{ position: 'absolute', top: start, width: '100%' }}
          >
            {children(items[index] as T, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
