import { Search } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import { Button } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { loadPalette, PALETTE_COMMAND } from './commands';

/** Opens the palette. */
export function SearchBox(): ReactElement {
  const editor = useEditor();
  const { label, shortcut, run } = asMenuAction(editor, PALETTE_COMMAND);
  const hasBooks = useEditorStore(workspaceStore, ({ books }) => books.length > 0);
  useEffect(() => {
    // Fetched ahead, or what is typed straight after the shortcut would land in the entry. The command reports a failure.
    if (hasBooks) loadPalette(editor).catch(() => undefined);
  }, [editor, hasBooks]);
  return (
    <Button icon={Search} className="top-bar-search" aria-label={label} onPress={run}>
      <span className="wide-only">{t('Search')}</span>
      <kbd aria-hidden className="wide-only">
        {shortcut}
      </kbd>
    </Button>
  );
}
