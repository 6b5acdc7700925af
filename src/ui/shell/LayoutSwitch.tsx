import type { ReactElement } from 'react';
import { screenStore, type Layout } from '../../editor/layouts';
import { navigationStore } from '../../editor/navigation';
import { m, type Message } from '../../model/words/message';
import { optionsOf } from '../kit/inputs';
import { Segmented } from '../kit/Segmented';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { switchLayout } from './layout-commands';

const LAYOUT_LABELS: Record<Layout, Message> = { write: m('Write'), table: m('Table'), test: m('Test') };

/** On a narrow screen the test has a tab of its own. */
export function LayoutSwitch(): ReactElement {
  const editor = useEditor();
  const { narrow } = useEditorStore(screenStore);
  const layout = useEditorStore(navigationStore, (navigation) => navigation.layout);
  return (
    <Segmented
      label={t('Layout')}
      value={narrow && layout === 'test' ? 'write' : layout}
      options={optionsOf(LAYOUT_LABELS).filter(({ value }) => !narrow || value !== 'test')}
      onChange={(chosen) => switchLayout(editor, chosen)}
    />
  );
}
