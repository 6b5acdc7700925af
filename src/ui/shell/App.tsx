import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { libraryStore, openingFailureStore, saveStateStore, workspaceStore } from '../../editor/workspace';
import { ContentEditor } from '../editor/content/content-on-demand';
import { importQueueStore } from '../import/import-queue';
import { ImportPort } from '../import/ImportPort';
import { Guarded } from '../kit/Guarded';
import { EmptyState } from '../kit/notices';
import { onDemand } from '../kit/on-demand';
import { t } from '../kit/words';
import { StorageBanner } from '../storage/StorageBanner';
import { useEditorStore } from '../store/use-editor';
import { useAddresses } from './addresses';
import { useFocusKeeping } from './focus-keeping';
import { Overlays } from './Overlays';
import './shell.css';
import { useShortcuts } from './shortcuts';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';

const Workbench = onDemand(async () => (await import('./Workbench')).Workbench);
const LibraryPage = onDemand(async () => (await import('../library/LibraryPage')).LibraryPage);
const Rescue = onDemand(async () => (await import('../storage/Rescue')).Rescue);

/** The code that shows a book is fetched while the book is read: the one that was open last time, or one in a file. */
export function preloadWorkbench(editor: Editor): void {
  function preload(): void {
    Workbench.preload();
    ContentEditor.preload();
  }
  if (navigationStore(editor).getState().bookId !== undefined) preload();
  else importQueueStore(editor).subscribe(preload);
}

function Main(): ReactElement {
  const opened = useEditorStore(libraryStore, ({ library }) => library !== undefined);
  const hasWork = useEditorStore(workspaceStore, ({ books, characters, personas }) =>
    [books, characters, personas].some(({ length }) => length > 0),
  );
  const inLibrary = useEditorStore(navigationStore, ({ view }) => view === 'library');
  const stopped = useEditorStore(saveStateStore, ({ status }) => status === 'stopped');
  const failed = useEditorStore(openingFailureStore, ({ cause }) => cause !== undefined);
  if (failed || (stopped && !hasWork)) return <Rescue />;
  if (!opened) return <EmptyState title={t('Opening your library…')} />;
  if (inLibrary) return <LibraryPage />;
  return hasWork ? <Workbench /> : <Welcome />;
}

export function App(): ReactElement {
  useShortcuts();
  useAddresses();
  useFocusKeeping();
  return (
    <div className="app">
      <TopBar />
      <StorageBanner />
      <main className="app-main">
        <Guarded name={t('The workbench')}>
          <Main />
        </Guarded>
      </main>
      <ImportPort />
      <Overlays />
    </div>
  );
}
