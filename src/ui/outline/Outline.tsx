import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { FolderPlus } from 'lucide-react';
import { memo, useEffect, useEffectEvent, useMemo, useRef, type ReactElement } from 'react';
import { navigationStore } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import { folderOf, folderPath } from '../../model/folder';
import type { Id } from '../../model/ids';
import { isFiltered } from '../entries/filter-tests';
import { setTableView, useTableView } from '../entries/table-view';
import { collapsedStore, setCollapsed } from '../folders/collapsed-folders';
import { addFolder } from '../folders/folder-commands';
import { CountsProvider } from '../folders/FolderBadge';
import { Button, IconButton } from '../kit/Button';
import { SidebarSection } from '../kit/sidebar';
import { t } from '../kit/words';
import { useSettledEntries } from '../store/settled';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { useFiltered } from '../table/listing';
import { useSelectionWithin } from '../table/use-selection-within';
import type { Destination } from './outline-actions';
import { useOutlineDragging } from './outline-dragging';
import { onOutlineKey } from './outline-keys';
import { outlineRows, type OutlineRow } from './outline-rows';
import './outline.css';
import { CURSOR_ROW_ID, OutlineItem } from './OutlineItem';

interface TreeProps {
  bookId: Id;
  rows: readonly OutlineRow[];
  cursorId: Id | undefined;
  dropAt: Destination | undefined;
}

/** Draws only the rows in view, and the cursor's, which a screen reader is pointed to. */
function Tree({ bookId, rows, cursorId, dropAt }: TreeProps): ReactElement {
  const editor = useEditor();
  const scroller = useRef<HTMLDivElement>(null);
  const rowHeight = useMemo(() => (matchMedia('(pointer: coarse)').matches ? 36 : 28), []);
  const cursor = useMemo(() => rows.findIndex(({ id }) => id === cursorId), [rows, cursorId]);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(0, cursor)])].sort((a, b) => a - b),
  });
  const isListed = cursor >= 0;
  const reveal = useEffectEvent(() => virtualizer.scrollToIndex(cursor));
  useEffect(() => {
    if (isListed) reveal();
  }, [cursorId, isListed]);
  return (
    <div
      ref={scroller}
      role="tree"
      aria-label={t('Outline')}
      aria-multiselectable
      aria-activedescendant={isListed ? CURSOR_ROW_ID : undefined}
      tabIndex={0}
      className="outline"
      onKeyDown={(event) => {
        if (event.target !== event.currentTarget) return;
        onOutlineKey(editor, event, rows, cursor);
        if (event.defaultPrevented)
          requestAnimationFrame(() =>
            document.getElementById(CURSOR_ROW_ID)?.scrollIntoView({ block: 'nearest' }),
          );
      }}
    >
      <div style={{ position: 'relative', height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <OutlineItem
                key={row.id}
                {...{ bookId, rows, row }}
                place={index}
                top={start}
                isCursor={index === cursor}
                dropSide={dropAt?.row === row ? dropAt.side : undefined}
              />
            )
          );
        })}
      </div>
    </div>
  );
}

/** The book's folders and entries, as the filters leave them. */
export const Outline = memo(function Outline({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const tree = useFolderTree(bookId);
  const entries = useSettledEntries(bookId);
  const listed = useFiltered(bookId);
  const filtered = isFiltered(useTableView(bookId).filters);
  const collapsed = useEditorStore(collapsedStore, (byBook) => byBook[bookId]);
  const rows = useMemo(
    () => outlineRows(tree, entries, listed, filtered ? undefined : new Set(collapsed)),
    [tree, entries, listed, filtered, collapsed],
  );
  const cursorId = useEditorStore(
    navigationStore,
    ({ folderId, entryId }) => folderOf(tree, folderId)?.folder.id ?? entryId,
  );
  const { dropAt, handlers } = useOutlineDragging(rows);
  useSelectionWithin(listed);

  const openFoldersAbove = useEffectEvent(() => {
    const above = folderOf(tree, cursorId)?.parent ?? folderOf(tree, findEntry(entries, cursorId)?.folderId);
    for (const folder of folderPath(above)) setCollapsed(editor, folder, false);
  });
  useEffect(() => openFoldersAbove(), [cursorId]);

  return (
    <div className="outline-section" data-drop={(dropAt && !dropAt.row) || undefined} {...handlers}>
      <SidebarSection
        title={t('Entries')}
        tools={<IconButton icon={FolderPlus} label={t('New folder')} onPress={() => addFolder(editor)} />}
      >
        {filtered && (
          <p className="outline-note row wrap soft small">
            <span role="status" className="grow">
              {t('{count, plural, one {# match} other {# matches}}', { count: listed.length })}
            </span>
            <Button look="link" onPress={() => setTableView(editor, bookId, { filters: {} })}>
              {t('Clear the filters')}
            </Button>
          </p>
        )}
        {rows.length > 0 && (
          <CountsProvider bookId={bookId}>
            <Tree {...{ bookId, rows, cursorId, dropAt }} />
          </CountsProvider>
        )}
        {rows.length === 0 && !filtered && <p className="outline-note soft">{t('This book is empty')}</p>}
      </SidebarSection>
    </div>
  );
});
