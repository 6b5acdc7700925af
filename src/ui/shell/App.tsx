import { lazy, type ReactElement } from 'react';
import { Guarded } from '../kit/Guarded';
import { EmptyState } from '../kit/notices';
import { useLibrary, useWorkspace } from '../store/workspace';
import { Overlays } from './Overlays';
import './shell.css';
import { useShortcuts } from './shortcuts';
import { TopBar } from './TopBar';
import { Welcome } from './Welcome';

const Workbench = lazy(async () => ({ default: (await import('./Workbench')).Workbench }));

function Main(): ReactElement {
  const opened = useLibrary(({ library }) => library !== undefined);
  const hasBooks = useWorkspace(({ books }) => books.length > 0);
  if (!opened) return <EmptyState title="Opening your library…" />;
  return hasBooks ? <Workbench /> : <Welcome />;
}

export function App(): ReactElement {
  useShortcuts();
  return (
    <div className="app">
      <TopBar />
      <main className="app-main">
        <Guarded name="The workbench">
          <Main />
        </Guarded>
      </main>
      <Overlays />
    </div>
  );
}
