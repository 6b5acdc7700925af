import { FlaskConical, List, PanelLeft, PenLine } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Group, Panel, Separator, type GroupProps, type Layout as Sizes } from 'react-resizable-panels';
import { remembered } from '../../editor/editor';
import { navigationStore, type Pane } from '../../editor/navigation';
import { m } from '../../model/words/message';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import './panes.css';

const sizesStore = remembered<Partial<Record<string, Sizes>>>('panes', {});

/** Panels that keep the sizes that the author drags them to. */
function Split({ name, ...group }: GroupProps & { name: string }): ReactElement {
  const sizes = sizesStore(useEditor());
  return (
    <Group
      {...group}
      defaultLayout={sizes.getState()[name]}
      onLayoutChanged={(dragged, { isUserInteraction }) =>
        isUserInteraction && sizes.setState({ [name]: dragged })
      }
    />
  );
}

export function WithSidebar({
  sidebar,
  children,
}: {
  sidebar: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <Split name="sidebar">
      <Panel
        id="library"
        className="pane"
        defaultSize={232}
        minSize={170}
        maxSize="35%"
        groupResizeBehavior="preserve-pixel-size"
      >
        {sidebar}
      </Panel>
      <Separator className="pane-divider" aria-label={t('Width of the sidebar')} />
      <Panel id="work" className="pane" minSize={620}>
        {children}
      </Panel>
    </Split>
  );
}

/** With no entry, the rest takes its room. */
export function WithEntry({ entry, children }: { entry: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Split name="entry">
      <Panel id="middle" className="pane" minSize={320}>
        {children}
      </Panel>
      {entry && (
        <>
          <Separator className="pane-divider" aria-label={t('Width of the editor')} />
          <Panel
            id="entry"
            className="pane"
            defaultSize={340}
            minSize={300}
            maxSize="70%"
            groupResizeBehavior="preserve-pixel-size"
          >
            {entry}
          </Panel>
        </>
      )}
    </Split>
  );
}

export function WithTest({ test, children }: { test: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Split name="down" orientation="vertical">
      <Panel id="view" className="pane" minSize={120}>
        {children}
      </Panel>
      <Separator className="pane-divider" aria-label={t('Height of the test')} />
      <Panel id="test" className="pane" defaultSize="48%" minSize={44}>
        {test}
      </Panel>
    </Split>
  );
}

const PANE_TABS = [
  { pane: 'library', label: m('Sidebar'), Icon: PanelLeft },
  { pane: 'view', label: m('Book'), Icon: List },
  { pane: 'entry', label: m('Entry'), Icon: PenLine },
  { pane: 'test', label: m('Test'), Icon: FlaskConical },
] as const;

/** The hidden panes stay mounted, so the test stays live and nothing half-typed is dropped. */
export function OnePane(contents: Record<Pane, ReactNode>): ReactElement {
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
