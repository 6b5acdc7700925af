import type { ReactElement } from 'react';
import { ImportPort } from '../import/ImportPort';
import { Guarded } from '../kit/Guarded';
import { EmptyState } from '../kit/notices';
import { onDemand } from '../kit/on-demand';
import { useOpeningFailure, useSaveState } from '../storage/save-state';
import { StorageBanner } from '../storage/StorageBanner';
import { useNavigation } from '../store/navigation';
import { useLibrary, useWorkspace } from '../store/workspace';
import { useAddresses } from './addresses';
import { useFocusKeeping } from './focus-keeping';
import { Overlays } from './Overlays';
import './shell.css';
import { useShortcuts } from './shortcuts';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';

const Workbench = onDemand(async () => (await import('./Workbench')).Workbench);
const Rescue = onDemand(async () => (await import('../storage/Rescue')).Rescue);

// An author who had a book open will want it again, so its code is fetched while the library is read.
if (useNavigation.getState().bookId !== undefined) Workbench.preload();

function Main(): ReactElement {
  const opened = useLibrary(({ library }) => library !== undefined);
  const hasBooks = useWorkspace(({ books }) => books.length > 0);
  const stopped = useSaveState(({ status }) => status === 'stopped');
  const failed = useOpeningFailure(({ cause }) => cause !== undefined);
  if (failed || (stopped && !hasBooks)) return <Rescue />;
  if (!opened) return <EmptyState title="Opening your library…" />;
  return hasBooks ? <Workbench /> : <Welcome />;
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
        <Guarded name="The workbench">
          <Main />
        </Guarded>
      </main>
      <ImportPort />
      <Overlays />
    </div>
  );
}
