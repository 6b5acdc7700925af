import type { ReactElement } from 'react';
import { LAYOUT_LABELS, screenStore } from '../../editor/layouts';
import { navigationStore } from '../../editor/navigation';
import { optionsOf } from '../kit/inputs';
import { Segmented } from '../kit/Segmented';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { switchLayout } from './layout-commands';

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
