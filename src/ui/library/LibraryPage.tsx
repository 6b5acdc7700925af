import { Plus, Search } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { library, workspaceStore } from '../../editor/workspace';
import { m } from '../../model/words/message';
import { NEW_COMMANDS } from '../books/book-commands';
import { nameOf } from '../books/owners';
import { Button } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { optionsOf, Select, TextInput } from '../kit/inputs';
import { Menu } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { Segmented } from '../kit/Segmented';
import { View } from '../kit/View';
import { t } from '../kit/words';
import { MyAppsQuestion } from '../my-apps/MyApps';
import { useEditor, useEditorStore } from '../store/use-editor';
import { ChosenBar } from './ChosenBar';
import { libraryFilterStore, libraryLookStore } from './library-view';
import './library.css';
import { LibrarySidebar } from './LibrarySidebar';
import { useChoice } from './use-choice';
import { useWorks } from './use-works';
import { WorkGrid } from './WorkGrid';
import { listWorks, type Work } from './works';
import { WorkTile } from './WorkTile';

const ORDERS = {
  edited: m('Last edited'),
  name: m('Name'),
  creator: m('Creator'),
  entries: m('Most entries'),
};
const LOOKS = { grid: m('Grid'), list: m('List') };
const KINDS = ['cards', 'books'];

function entryCount(editor: Editor, { book }: Work): number {
  if (!book) return 0;
  return (
    workspaceStore(editor).getState().entries[book.id]?.length ?? library(editor).entryCounts[book.id] ?? 0
  );
}

function Tools(): ReactElement {
  const editor = useEditor();
  const { order, look } = useEditorStore(libraryLookStore);
  const { text } = useEditorStore(libraryFilterStore);
  return (
    <>
      <TextInput
        icon={Search}
        className="library-filter"
        aria-label={t('Filter by name, tag or creator')}
        placeholder={t('Filter by name, tag or creator')}
        value={text}
        onChange={(typed) => libraryFilterStore(editor).setState({ text: typed })}
      />
      <Select
        aria-label={t('Sort by')}
        value={order}
        options={optionsOf(ORDERS)}
        onChange={(chosen) => libraryLookStore(editor).setState({ order: chosen })}
      />
      <Segmented
        label={t('Show as')}
        value={look}
        options={optionsOf(LOOKS)}
        onChange={(chosen) => libraryLookStore(editor).setState({ look: chosen })}
      />
      <Menu label={t('New')} actions={() => NEW_COMMANDS.map((command) => asMenuAction(editor, command))}>
        <Button look="primary" icon={Plus}>
          {t('New')}
        </Button>
      </Menu>
    </>
  );
}

function NothingListed({ isFiltered }: { isFiltered: boolean }): ReactElement {
  const editor = useEditor();
  return isFiltered ? (
    <EmptyState title={t('Nothing here matches')}>
      <Button onPress={() => libraryFilterStore(editor).setState({ section: 'everything', text: '' })}>
        {t('Show everything')}
      </Button>
    </EmptyState>
  ) : (
    <EmptyState title={t('Nothing here yet')}>
      <p>{t('Drop a card or a lorebook anywhere, or start one with New.')}</p>
    </EmptyState>
  );
}

/** Every card and book, with the worlds, the personas, the bin and the backups beside them. */
export function LibraryPage(): ReactElement {
  const editor = useEditor();
  const { works, isDated } = useWorks();
  const { order, look } = useEditorStore(libraryLookStore);
  const { section: wanted, text } = useEditorStore(libraryFilterStore);
  const world = useEditorStore(workspaceStore, ({ worlds }) => worlds.find(({ id }) => id === wanted));
  const section = world || KINDS.includes(wanted) ? wanted : 'everything';
  const listed = useMemo(
    () => listWorks(works, { section, text, order }, (work) => entryCount(editor, work)),
    [editor, works, section, text, order],
  );
  const { chosen, choose, toggle } = useChoice(listed);
  return (
    <div className="library" data-choosing={chosen.length > 0 || undefined}>
      <LibrarySidebar works={works} section={section} />
      <View title={t('Library')} summary={world && nameOf(world)} tools={<Tools />}>
        <MyAppsQuestion />
        {listed.length === 0 && <NothingListed isFiltered={text.trim() !== ''} />}
        {listed.length > 0 && isDated && (
          <WorkGrid
            key={look}
            works={listed}
            look={look}
            listing={JSON.stringify([section, text, order, look])}
          >
            {(work) => (
              <WorkTile
                work={work}
                isDetailed={look === 'list'}
                isChosen={chosen.includes(work)}
                isChoosing={chosen.length > 0}
                onChoose={(withRange) => toggle(work, withRange)}
              />
            )}
          </WorkGrid>
        )}
        {chosen.length > 0 && <ChosenBar chosen={chosen} listed={listed} onChoose={choose} />}
      </View>
    </div>
  );
}
