import { useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { libraryScroll, type LibraryLook } from './library-view';
import type { Work } from './works';

/** In pixels, gaps included. */
const TILE = { narrowest: 176, height: 250 };
const LINE_HEIGHT = 62;

interface WorkGridProps {
  works: readonly Work[];
  look: LibraryLook;
  /** Names what is listed, and how. Another listing starts from its top. */
  listing: string;
  children: (work: Work) => ReactNode;
}

/** Only the rows in view are rendered, and so only their pictures are read. */
export function WorkGrid({ works, look, listing, children }: WorkGridProps): ReactElement {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const list = scroller.current?.firstElementChild;
    if (!list) return undefined;
    const observer = new ResizeObserver(() => setWidth(list.clientWidth));
    observer.observe(list);
    setWidth(list.clientWidth);
    return () => observer.disconnect();
  }, []);
  const columns = look === 'grid' ? Math.max(1, Math.floor(width / TILE.narrowest)) : 1;
  const height = look === 'grid' ? TILE.height : LINE_HEIGHT;
  const rows = useVirtualizer({
    count: Math.ceil(works.length / columns),
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    overscan: 1,
  });
  const isMeasured = width > 0;
  useLayoutEffect(() => {
    const last = libraryScroll(editor);
    if (isMeasured) scroller.current?.scrollTo({ top: last.listing === listing ? last.top : 0 });
  }, [editor, listing, isMeasured]);
  return (
    <div
      ref={scroller}
      className={`works works-${look}`}
      onScroll={({ currentTarget }) =>
        Object.assign(libraryScroll(editor), { listing, top: currentTarget.scrollTop })
      }
    >
      <ul aria-label={t('Cards and books')} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().flatMap(({ index: row, start }) =>
          works.slice(row * columns, (row + 1) * columns).map((work, column) => (
            <li
              key={work.id}
              aria-posinset={row * columns + column + 1}
              aria-setsize={works.length}
              style={{
                top: start,
                insetInlineStart: `${(100 * column) / columns}%`,
                width: `${100 / columns}%`,
                height,
              }}
            >
              {children(work)}
            </li>
          )),
        )}
      </ul>
    </div>
  );
}
