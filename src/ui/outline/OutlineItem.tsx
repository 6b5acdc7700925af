import { ChevronRight, Ellipsis } from 'lucide-react';
import { memo, type MouseEvent, type ReactElement } from 'react';
import { navigationStore, selectionStore } from '../../editor/navigation';
import { entryTitle } from '../../model/entry';
import { folderTitle, type FolderNode } from '../../model/folder';
import type { Id } from '../../model/ids';
import { setCollapsed } from '../folders/collapsed-folders';
import { folderActions } from '../folders/folder-commands';
import { FolderBadge } from '../folders/FolderBadge';
import { IconButton } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { isSecondClick } from '../kit/second-click';
import { indented } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEntries } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { goTo, type Destination } from './outline-actions';
import type { OutlineRow } from './outline-rows';

export const CURSOR_ROW_ID = 'outline-cursor';

function EntryLabel({
  bookId,
  index,
  inOffFolder,
}: {
  bookId: Id;
  index: number;
  inOffFolder: boolean;
}): ReactElement | undefined {
  const entry = useEntries(bookId, (entries) => entries?.[index]);
  const active = useEditorStore(liveStore, ({ states }) => {
    const live = states.get(entry?.id ?? '');
    return live?.state === 'active' && !live.isSilent;
  });
  if (!entry) return undefined;
  const title = say(entryTitle(entry));
  return (
    <>
      <span className={`grow truncate ${inOffFolder || !entry.enabled ? 'soft' : ''}`} title={title}>
        {title}
      </span>
      {!entry.enabled && <span className="sidebar-badge">{t('off')}</span>}
      {active && <span role="img" aria-label={t('Active')} title={t('Active')} className="outline-dot" />}
    </>
  );
}

function FolderLabel({ node: { folder, off } }: { node: FolderNode }): ReactElement {
  const name = say(folderTitle(folder));
  return (
    <>
      <ChevronRight className="outline-chevron" />
      <span className={`grow truncate ${off ? 'soft' : ''}`} title={name}>
        {folder.off ? t('{name} (off)', { name }) : name}
      </span>
      <FolderBadge id={folder.id} />
    </>
  );
}

function FolderMenu({ node, isCursor }: { node: FolderNode; isCursor: boolean }): ReactElement {
  const editor = useEditor();
  const label = t('Actions for {name}', { name: folderTitle(node.folder) });
  return (
    <Menu label={label} actions={() => folderActions(editor, node)}>
      <IconButton icon={Ellipsis} label={label} className="menu-button" excludeFromTabOrder={!isCursor} />
    </Menu>
  );
}

interface OutlineItemProps {
  bookId: Id;
  rows: readonly OutlineRow[];
  row: OutlineRow;
  place: number;
  top: number;
  isCursor: boolean;
  dropSide?: Destination['side'];
}

export const OutlineItem = memo(function OutlineItem({
  bookId,
  rows,
  row,
  place,
  top,
  isCursor,
  dropSide,
}: OutlineItemProps): ReactElement {
  const editor = useEditor();
  const chosen = useEditorStore(selectionStore, ({ ids }) => ids.has(row.id));
  const onPage = useEditorStore(navigationStore, ({ view }) => view === 'entries');

  function onClick(event: MouseEvent): void {
    if (isSecondClick(event)) return;
    const how = event.shiftKey ? 'range' : event.ctrlKey || event.metaKey ? 'toggle' : 'only';
    goTo(editor, rows, row, how);
    if (row.node) setCollapsed(editor, row.node.folder, row.expanded);
    else if (how === 'only') navigationStore(editor).setState({ pane: 'entry' });
  }

  return (
    <div
      role="treeitem"
      id={isCursor ? CURSOR_ROW_ID : undefined}
      aria-level={row.level + 1}
      aria-posinset={row.ordinal}
      aria-setsize={row.siblings}
      aria-expanded={row.node && row.expanded}
      aria-selected={chosen}
      className="sidebar-row outline-row"
      style={{ top, ...indented(row.level) }}
      draggable
      data-row={place}
      data-selected={(chosen && onPage) || undefined}
      data-drop={dropSide}
    >
      <div className="sidebar-row-button" onClick={onClick}>
        {row.node ? (
          <FolderLabel node={row.node} />
        ) : (
          <EntryLabel bookId={bookId} index={row.index} inOffFolder={Boolean(row.parent?.off)} />
        )}
      </div>
      {row.node && <FolderMenu node={row.node} isCursor={isCursor} />}
    </div>
  );
});
