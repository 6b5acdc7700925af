import { useEffect, type ReactNode } from 'react';
import { libraryStore } from '../../editor/workspace';
import { Guarded } from '../kit/Guarded';
import { onDemand } from '../kit/on-demand';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { linksLoaded } from './file-links';
import { useOpenLink } from './use-link';

const LinkButton = onDemand(async () => (await import('./LinkButton')).LinkButton);

/** The top bar's place for the open book's linked file. It is empty without one. */
export function LinkSlot(): ReactNode {
  const editor = useEditor();
  const isOpened = useEditorStore(libraryStore, ({ library }) => library !== undefined);
  // If storage fails, its own banner says so.
  useEffect(() => void (isOpened && linksLoaded(editor).catch(() => undefined)), [editor, isOpened]);
  const link = useOpenLink();
  return (
    link && (
      <Guarded name={t('Linked file')}>
        <LinkButton key={link.id} link={link} />
      </Guarded>
    )
  );
}
