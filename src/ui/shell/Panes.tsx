import { FlaskConical, Library, List, PenLine } from 'lucide-react';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { Group, Panel, Separator, type Layout } from 'react-resizable-panels';
import { remembered } from '../../editor/editor';
import { navigationStore, type Pane } from '../../editor/navigation';
import { m } from '../../model/words/message';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { narrowScreen } from './narrow-screen';
import './panes.css';

type PaneContents = Record<Pane, ReactNode>;

function watchWidth(listener: () => void): () => void {
  const query = narrowScreen();
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

const layoutsStore = remembered<{ across?: Layout; down?: Layout }>('panes', {});

function AllPanes({ library, view, entry, test }: PaneContents): ReactElement {
  const editor = useEditor();
  const { across, down } = layoutsStore(editor).getState();
  return (
    <Group
      defaultLayout={across}
      onLayoutChanged={(layout, { isUserInteraction }) =>
        isUserInteraction && layoutsStore(editor).setState({ across: layout })
      }
    >
      <Panel
        id="library"
        className="pane"
        defaultSize={224}
        minSize={170}
        maxSize="35%"
        groupResizeBehavior="preserve-pixel-size"
      >
        {library}
      </Panel>
      <Separator className="pane-divider" aria-label={t('Width of the sidebar')} />
      <Panel id="middle" minSize={380}>
        <Group
          orientation="vertical"
          defaultLayout={down}
          onLayoutChanged={(layout, { isUserInteraction }) =>
            isUserInteraction && layoutsStore(editor).setState({ down: layout })
          }
        >
          <Panel id="view" className="pane" minSize={120}>
            {view}
          </Panel>
          <Separator className="pane-divider" aria-label={t('Height of the test')} />
          <Panel id="test" className="pane" defaultSize="48%" minSize={44}>
            {test}
          </Panel>
        </Group>
      </Panel>
      <Separator className="pane-divider" aria-label={t('Width of the editor')} />
      <Panel
        id="entry"
        className="pane"
        defaultSize={372}
        minSize={300}
        maxSize="60%"
        groupResizeBehavior="preserve-pixel-size"
      >
        {entry}
      </Panel>
    </Group>
  );
}

const PANE_TABS = [
  { pane: 'library', label: m('Library'), Icon: Library },
  { pane: 'view', label: m('Book'), Icon: List },
  { pane: 'entry', label: m('Entry'), Icon: PenLine },
  { pane: 'test', label: m('Test'), Icon: FlaskConical },
] as const;

/** The hidden panes stay mounted, so the test stays live and nothing half-typed is dropped. */
function OnePane(contents: PaneContents): ReactElement {
  const editor = useEditor();
  const shown = useEditorStore(navigationStore, (navigation) => navigation.pane);
  return (
    <>
      {PANE_TABS.map(({ pane }) => (
        <div key={pane} className="pane" hidden={pane !== shown}>
          {contents[pane]}
        </div>
      ))}
      <nav aria-label={t('Panes')} className="pane-tabs">
        {PANE_TABS.map(({ pane, label, Icon }) => (
          <button
            key={pane}
            type="button"
            aria-current={pane === shown}
            onClick={() => navigationStore(editor).setState({ pane })}
          >
            <Icon />
            {say(label)}
          </button>
        ))}
      </nav>
    </>
  );
}

export function Panes(contents: PaneContents): ReactElement {
  const narrow = useSyncExternalStore(watchWidth, () => narrowScreen().matches);
  return narrow ? <OnePane {...contents} /> : <AllPanes {...contents} />;
}
