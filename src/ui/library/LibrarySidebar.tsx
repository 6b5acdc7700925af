import { AppWindow, Archive, Book, IdCard, LayoutGrid, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { workspaceStore } from '../../editor/workspace';
import { numeral } from '../../model/words/message';
import { showOwner } from '../books/OwnerDialog';
import { nameOf, OWNER_KINDS } from '../books/owners';
import { BIN_COMMAND } from '../history/history-commands';
import { useHistory } from '../history/use-history';
import { Menu } from '../kit/Menu';
import { distinctOptions } from '../kit/record-options';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { MY_APPS_COMMAND } from '../my-apps/my-apps-command';
import { backupStateStore } from '../storage/backup-state';
import { BACKUPS_COMMAND } from '../storage/storage-commands';
import { useEditor, useEditorStore } from '../store/use-editor';
import { libraryFilterStore } from './library-view';
import { ownerActions } from './work-menus';
import { isInSection, type Section, type Work } from './works';

function Upkeep(): ReactElement {
  const editor = useEditor();
  const binned = useHistory('listBin', '', 0).value?.all.length;
  const lastAt = useEditorStore(backupStateStore, (state) => state.lastAt);
  return (
    <div className="library-upkeep sidebar-section">
      <SidebarRow
        icon={<Trash2 />}
        label={t('Bin')}
        badge={binned ? say(numeral(binned)) : undefined}
        onOpen={() => runCommand(editor, BIN_COMMAND)}
      />
      <SidebarRow
        icon={<Archive />}
        label={t('Backups')}
        badge={lastAt === undefined ? t('none yet') : t('{time, date, medium}', { time: lastAt })}
        onOpen={() => runCommand(editor, BACKUPS_COMMAND)}
      />
      <SidebarRow
        icon={<AppWindow />}
        label={t('My apps')}
        onOpen={() => runCommand(editor, MY_APPS_COMMAND)}
      />
    </div>
  );
}

export function LibrarySidebar({
  works,
  section,
}: {
  works: readonly Work[];
  section: Section;
}): ReactElement {
  const editor = useEditor();
  const worlds = useEditorStore(workspaceStore, (workspace) => workspace.worlds);
  const personas = useEditorStore(workspaceStore, (workspace) => workspace.personas);
  const rowFor = (id: Section): { current: boolean; badge: string; onOpen: () => void } => ({
    current: id === section,
    badge: say(numeral(works.filter((work) => isInSection(work, id)).length)),
    onOpen: () => libraryFilterStore(editor).setState({ section: id }),
  });
  const {
    world: { icon: WorldIcon },
    persona: { icon: PersonaIcon },
  } = OWNER_KINDS;
  return (
    <nav aria-label={t('Parts of the library')} className="sidebar library-sidebar">
      <div className="sidebar-section">
        <SidebarRow icon={<LayoutGrid />} label={t('Everything')} {...rowFor('everything')} />
        <SidebarRow icon={<IdCard />} label={t('Cards')} {...rowFor('cards')} />
        <SidebarRow icon={<Book />} label={t('Books')} {...rowFor('books')} />
      </div>
      {worlds.length > 0 && (
        <SidebarSection title={t('Worlds')}>
          {distinctOptions(worlds, nameOf).map(({ value: id, label: name }) => (
            <SidebarRow
              key={id}
              icon={<WorldIcon />}
              label={name}
              menu={
                <Menu
                  label={t('Actions for the world {name}', { name })}
                  actions={() => ownerActions(editor, { kind: 'world', id })}
                />
              }
              {...rowFor(id)}
            />
          ))}
        </SidebarSection>
      )}
      {personas.length > 0 && (
        <SidebarSection title={t('Personas')}>
          {distinctOptions(personas, nameOf).map(({ value: id, label: name }) => (
            <SidebarRow
              key={id}
              icon={<PersonaIcon />}
              label={name}
              menu={
                <Menu
                  label={t('Actions for the persona {name}', { name })}
                  actions={() => ownerActions(editor, { kind: 'persona', id })}
                />
              }
              onOpen={() => showOwner(editor, { kind: 'persona', id })}
            />
          ))}
        </SidebarSection>
      )}
      <Upkeep />
    </nav>
  );
}
