import { useDeferredValue, type ComponentType, type ReactElement, type ReactNode } from 'react';
import {
  isEditingLayout,
  LAYOUT_LABELS,
  screenStore,
  type EditingLayout,
  type Layout,
} from '../../editor/layouts';
import { isWorkbench, navigationStore, selectionStore, showsEntry } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import type { Id } from '../../model/ids';
import { CardRows } from '../card/CardRows';
import { Guarded } from '../kit/Guarded';
import { onDemand } from '../kit/on-demand';
import { t } from '../kit/words';
import { Outline } from '../outline/Outline';
import { OutlineTools } from '../outline/OutlineTools';
import { useEntries } from '../store/use-book';
import { useEditorStore } from '../store/use-editor';
import { EntriesView } from '../table/EntriesView';
import { QuickTest } from '../tester/QuickTest';
import { EntryPane } from './EntryPane';
import { LayoutSwitch } from './LayoutSwitch';
import { OnePane, WithEntry, WithSidebar, WithTest } from './Panes';
import { Sidebar } from './Sidebar';
import { TestPane } from './TestPane';
import { VIEWS } from './views';

/** `bookId` is the open book, which is loaded. */
interface LayoutProps {
  bookId: Id;
}

/** The table, or the view that has taken its place. */
function CurrentView({ bookId }: LayoutProps): ReactElement {
  const view = useEditorStore(navigationStore, (navigation) =>
    VIEWS.find(({ id }) => id === navigation.view),
  );
  const View = view?.View ?? EntriesView;
  return (
    <Guarded
      key={`${bookId} ${view?.id}`}
      name={view ? t('The view “{view}”', { view: view.label }) : t('The table')}
    >
      <View bookId={bookId} />
    </Guarded>
  );
}

function CurrentEntry({ bookId, asPage = false }: LayoutProps & { asPage?: boolean }): ReactElement {
  return (
    <Guarded key={bookId} name={t('The editor')}>
      <EntryPane bookId={bookId} asPage={asPage} />
    </Guarded>
  );
}

function CurrentTest({ bookId, View = TestPane }: LayoutProps & { View?: typeof TestPane }): ReactElement {
  return (
    <Guarded key={bookId} name={t('The test')}>
      <View bookId={bookId} />
    </Guarded>
  );
}

/** The test has no result to show yet, so the table and the entry are painted first. */
function LaterTest({ bookId }: LayoutProps): ReactNode {
  return useDeferredValue(true, false) && <CurrentTest bookId={bookId} />;
}

function CurrentSidebar({ bookId, outlined = false }: LayoutProps & { outlined?: boolean }): ReactElement {
  return (
    <Guarded key={bookId} name={t('The sidebar')}>
      <Sidebar bookId={bookId} outlined={outlined} />
    </Guarded>
  );
}

/** Puts the open entry at the right, while there is one to show. */
function BesideEntry({ bookId, children }: LayoutProps & { children: ReactNode }): ReactElement {
  const shownId = useEditorStore(navigationStore, (place) =>
    showsEntry(place, false) ? place.entryId : undefined,
  );
  const exists = useEntries(bookId, (entries) => findEntry(entries, shownId) !== undefined);
  const several = useEditorStore(selectionStore, ({ ids }) => shownId !== undefined && ids.size > 1);
  return <WithEntry entry={(exists || several) && <CurrentEntry bookId={bookId} />}>{children}</WithEntry>;
}

function useShowsEntries(): boolean {
  return useEditorStore(navigationStore, ({ view }) => !VIEWS.some(({ id }) => id === view));
}

/** A page of words, or a view in its place, over the one-line test. */
function PageOverTest({ bookId }: LayoutProps): ReactElement {
  const isPage = useShowsEntries();
  return (
    <div className="layout-write">
      {isPage ? (
        <CurrentEntry bookId={bookId} asPage />
      ) : (
        <BesideEntry bookId={bookId}>
          <CurrentView bookId={bookId} />
        </BesideEntry>
      )}
      <CurrentTest bookId={bookId} View={QuickTest} />
    </div>
  );
}

function WriteLayout({ bookId }: LayoutProps): ReactElement {
  return (
    <WithSidebar sidebar={<CurrentSidebar bookId={bookId} outlined />}>
      <PageOverTest bookId={bookId} />
    </WithSidebar>
  );
}

function TableLayout({ bookId }: LayoutProps): ReactElement {
  const hasWholeTest = useEditorStore(navigationStore, isWorkbench);
  return (
    <WithSidebar sidebar={<CurrentSidebar bookId={bookId} />}>
      {hasWholeTest ? (
        <BesideEntry bookId={bookId}>
          <WithTest test={<LaterTest bookId={bookId} />}>
            <CurrentView bookId={bookId} />
          </WithTest>
        </BesideEntry>
      ) : (
        <PageOverTest bookId={bookId} />
      )}
    </WithSidebar>
  );
}

const WHOLE_VIEWS: Record<Exclude<Layout, EditingLayout>, ComponentType<{ bookId: Id }>> = {
  test: TestPane,
  improve: onDemand(async () => (await import('../improve/ImproveView')).ImproveView),
};

/** A layout that gives the window to one job. */
function WholeLayout({ bookId, layout }: LayoutProps & { layout: keyof typeof WHOLE_VIEWS }): ReactElement {
  const View = WHOLE_VIEWS[layout];
  return (
    <Guarded key={`${bookId} ${layout}`} name={t('The view “{view}”', { view: LAYOUT_LABELS[layout] })}>
      <View bookId={bookId} />
    </Guarded>
  );
}

function NarrowLayout({ bookId }: LayoutProps): ReactElement {
  const layout = useEditorStore(navigationStore, (navigation) => navigation.layout);
  const outlined = layout !== 'table';
  const listsEntries = useShowsEntries();
  const view = (
    <>
      {listsEntries && (
        <div className="narrow-layout-switch">
          <LayoutSwitch />
        </div>
      )}
      {!isEditingLayout(layout) && layout !== 'test' ? (
        <WholeLayout bookId={bookId} layout={layout} />
      ) : listsEntries && outlined ? (
        <Guarded key={bookId} name={t('The outline')}>
          <div className="sidebar sidebar-outlined">
            <OutlineTools bookId={bookId} />
            <CardRows />
            <Outline bookId={bookId} />
          </div>
        </Guarded>
      ) : (
        <CurrentView bookId={bookId} />
      )}
    </>
  );
  return (
    <OnePane
      library={<CurrentSidebar bookId={bookId} />}
      view={view}
      entry={<CurrentEntry bookId={bookId} asPage={outlined} />}
      test={<LaterTest bookId={bookId} />}
    />
  );
}

export function CurrentLayout({ bookId }: LayoutProps): ReactElement {
  const { narrow } = useEditorStore(screenStore);
  const layout = useEditorStore(navigationStore, (navigation) => navigation.layout);
  if (narrow) return <NarrowLayout bookId={bookId} />;
  if (layout === 'write') return <WriteLayout bookId={bookId} />;
  if (layout === 'table') return <TableLayout bookId={bookId} />;
  return (
    <div className="layout-whole">
      <BesideEntry bookId={bookId}>
        <WholeLayout bookId={bookId} layout={layout} />
      </BesideEntry>
    </div>
  );
}
