import {
  ChevronRight,
  Folder,
  FolderOpen,
  FolderPlus,
  FolderX,
  GripVertical,
  List,
  TriangleAlert,
} from 'lucide-react';
import { memo, type ReactElement } from 'react';
import {
  Button,
  ListLayout,
  Tree,
  TreeItem,
  TreeItemContent,
  Virtualizer,
  type Selection,
} from 'react-aria-components';
import { navigationStore, openFolder } from '../../editor/navigation';
import { folderOf, folderTitle, MAX_FOLDER_LEVELS, type FolderNode } from '../../model/folder';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { IconButton } from '../kit/Button';
import { Menu } from '../kit/Menu';
import { indented, SidebarSection } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { collapsedStore } from './collapsed-folders';
import { addFolder, folderActions } from './folder-commands';
import { ALL_ENTRIES, useFolderDragging } from './folder-dragging';
import { CountsProvider, FolderBadge } from './FolderBadge';
import './folders.css';

const BROKEN = {
  orphan: m('Its parent folder is missing, so it shows at the top level'),
  cycle: m('It is inside itself, so it shows at the top level'),
  'too-deep': m('It is more than {most, number} levels deep, so it shows beside its parent', {
    most: MAX_FOLDER_LEVELS,
  }),
};

/** A guess, in pixels; each row is measured once it shows. */
const ROW_LAYOUT = { estimatedRowSize: 28, dropIndicatorThickness: 0 };

const FolderItem = memo(function FolderItem({ node }: { node: FolderNode }): ReactElement {
  const editor = useEditor();
  const { folder, children, broken, off } = node;
  const title = say(folderTitle(folder));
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
                  {folder.off ? t('{name} (off)', { name: title }) : title}
                </span>
                {broken && (
                  <TriangleAlert className="warn" role="img" aria-label={say(BROKEN[broken])}>
                    <title>{say(BROKEN[broken])}</title>
                  </TriangleAlert>
                )}
                <FolderBadge id={folder.id} />
              </div>
              <Button slot="drag" className="folder-grip">
                <GripVertical />
              </Button>
              <Menu
                label={t('Actions for {name}', { name: title })}
                actions={() => folderActions(editor, node)}
              />
            </>
          );
        }}
      </TreeItemContent>
      {children.map((child) => (
        <FolderItem key={child.folder.id} node={child} />
      ))}
    </TreeItem>
  );
});

export const FolderList = memo(function FolderList({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const tree = useFolderTree(bookId);
  const shown = useEditorStore(navigationStore, ({ view, folderId }) =>
    view === 'entries' ? (folderOf(tree, folderId)?.folder.id ?? ALL_ENTRIES) : undefined,
  );
  const collapsed = new Set(useEditorStore(collapsedStore, (byBook) => byBook[bookId]));
  const dragAndDropHooks = useFolderDragging(tree);
  const ids = [...tree.byId.keys()];

  function show(selection: Selection): void {
    const [id = shown] = selection;
    openFolder(editor, id === ALL_ENTRIES ? undefined : String(id));
  }

  return (
    <SidebarSection
      title={t('Folders')}
      tools={<IconButton icon={FolderPlus} label={t('New folder')} onPress={() => addFolder(editor)} />}
    >
      <CountsProvider bookId={bookId}>
        <Virtualizer layout={ListLayout} layoutOptions={ROW_LAYOUT}>
          <Tree
            aria-label={t('Folders')}
            selectionMode="single"
            selectedKeys={shown === undefined ? [] : [shown]}
            onSelectionChange={show}
            expandedKeys={ids.filter((id) => !collapsed.has(id))}
            onExpandedChange={(expanded) =>
              collapsedStore(editor).setState({ [bookId]: ids.filter((id) => !expanded.has(id)) })
            }
            dragAndDropHooks={dragAndDropHooks}
          >
            <TreeItem id={ALL_ENTRIES} textValue={t('All entries')} className="sidebar-row folder-row">
              <TreeItemContent>
                <div className="sidebar-row-button" style={indented(0)}>
                  <List />
                  <span className="grow truncate">{t('All entries')}</span>
                  <FolderBadge id={ALL_ENTRIES} />
                </div>
              </TreeItemContent>
            </TreeItem>
            {tree.roots.map((node) => (
              <FolderItem key={node.folder.id} node={node} />
            ))}
          </Tree>
        </Virtualizer>
      </CountsProvider>
    </SidebarSection>
  );
});
