import {
  ChevronRight,
  CircleCheck,
  Folder,
  FolderOpen,
  FolderPlus,
  FolderX,
  GripVertical,
  List,
  TriangleAlert,
} from 'lucide-react';
import { memo, useMemo, type ReactElement } from 'react';
import { Button, Tree, TreeItem, TreeItemContent, type Selection } from 'react-aria-components';
import { remembered } from '../../editor/editor';
import { navigationStore, openFolder } from '../../editor/navigation';
import { folderOf, folderTitle, MAX_FOLDER_LEVELS, type FolderNode } from '../../model/folder';
import type { Id } from '../../model/ids';
import { formatCount } from '../../model/wording';
import { IconButton } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { indented, SidebarSection } from '../kit/sidebar';
import { liveStore } from '../store/live';
import { useSettledEntries } from '../store/settled';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { addFolder, folderActions } from './folder-commands';
import { countByFolder } from './folder-counts';
import { ALL_ENTRIES, useFolderDragging } from './folder-dragging';
import './folders.css';

const collapsedStore = remembered<Record<Id, Id[]>>('collapsed-folders', {});

const BROKEN = {
  orphan: 'Its parent folder is missing, so it shows at the top level',
  cycle: 'It is inside itself, so it shows at the top level',
  'too-deep': `It is more than ${MAX_FOLDER_LEVELS} levels deep, so it shows beside its parent`,
};

type Counts = ReadonlyMap<Id, number>;

function FolderItem({
  node,
  counts,
  activeCounts,
}: {
  node: FolderNode;
  counts: Counts;
  activeCounts: Counts;
}): ReactElement {
  const editor = useEditor();
  const { folder, children, broken, off } = node;
  const title = folderTitle(folder);
  const active = activeCounts.get(folder.id);
  return (
    <TreeItem id={folder.id} textValue={title} className="sidebar-row folder-row">
      <TreeItemContent>
        {({ level, isExpanded, hasChildItems }) => {
          const Icon = off ? FolderX : isExpanded && hasChildItems ? FolderOpen : Folder;
          return (
            <>
              <div className="sidebar-row-button" style={indented(level - 1)}>
                <span className="folder-icon">
                  <Icon />
                  {hasChildItems && (
                    <Button slot="chevron" className="folder-chevron">
                      <ChevronRight />
                    </Button>
                  )}
                </span>
                <span className={`grow truncate ${off ? 'soft' : ''}`}>
                  {title}
                  {folder.off && ' (off)'}
                </span>
                {broken && (
                  <TriangleAlert className="warn" role="img" aria-label={BROKEN[broken]}>
                    <title>{BROKEN[broken]}</title>
                  </TriangleAlert>
                )}
                <span className="sidebar-badge">
                  {active ? (
                    <span
                      className="folder-active good"
                      role="img"
                      aria-label={`${active} active`}
                      title={`${active} active`}
                    >
                      <CircleCheck className="good" />
                      {active}
                    </span>
                  ) : null}
                  {formatCount(counts.get(folder.id) ?? 0)}
                </span>
              </div>
              <Button slot="drag" className="folder-grip">
                <GripVertical />
              </Button>
              <Menu label={`Actions for ${title}`} actions={() => folderActions(editor, node)} />
            </>
          );
        }}
      </TreeItemContent>
      {children.map((child) => (
        <FolderItem key={child.folder.id} node={child} counts={counts} activeCounts={activeCounts} />
      ))}
    </TreeItem>
  );
}

export const FolderList = memo(function FolderList({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const tree = useFolderTree(bookId);
  const entries = useSettledEntries(bookId);
  const states = useEditorStore(liveStore, (live) => live.states);
  const shown = useEditorStore(navigationStore, ({ view, folderId }) =>
    view === 'entries' ? (folderOf(tree, folderId)?.folder.id ?? ALL_ENTRIES) : undefined,
  );
  const collapsed = new Set(useEditorStore(collapsedStore, (byBook) => byBook[bookId]));
  const dragAndDropHooks = useFolderDragging(tree);
  const counts = useMemo(() => countByFolder(tree, entries), [tree, entries]);
  const activeCounts = useMemo(
    () =>
      countByFolder(
        tree,
        entries.filter(({ id, folderId }) => folderId !== undefined && states.get(id)?.state === 'active'),
      ),
    [tree, entries, states],
  );
  const ids = [...tree.byId.keys()];

  function show(selection: Selection): void {
    const [id = shown] = selection;
    openFolder(editor, id === ALL_ENTRIES ? undefined : String(id));
  }

  return (
    <SidebarSection
      title="Folders"
      tools={<IconButton icon={FolderPlus} label="New folder" onPress={() => addFolder(editor)} />}
    >
      <Tree
        aria-label="Folders"
        selectionMode="single"
        selectedKeys={shown === undefined ? [] : [shown]}
        onSelectionChange={show}
        expandedKeys={ids.filter((id) => !collapsed.has(id))}
        onExpandedChange={(expanded) =>
          collapsedStore(editor).setState({ [bookId]: ids.filter((id) => !expanded.has(id)) })
        }
        dragAndDropHooks={dragAndDropHooks}
      >
        <TreeItem id={ALL_ENTRIES} textValue="All entries" className="sidebar-row folder-row">
          <TreeItemContent>
            <div className="sidebar-row-button" style={indented(0)}>
              <List />
              <span className="grow truncate">All entries</span>
              <span className="sidebar-badge">{formatCount(entries.length)}</span>
            </div>
          </TreeItemContent>
        </TreeItem>
        {tree.roots.map((node) => (
          <FolderItem key={node.folder.id} node={node} counts={counts} activeCounts={activeCounts} />
        ))}
      </Tree>
    </SidebarSection>
  );
});
