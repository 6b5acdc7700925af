import { navigationStore } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import { useEditor, useEditorStore } from '../store/use-editor';
import { fileLinksStore, type FileLink } from './file-links';
import { openLink } from './link-state';

export function useOpenLink(): FileLink | undefined {
  const editor = useEditor();
  useEditorStore(fileLinksStore);
  useEditorStore(navigationStore, () => openLink(editor));
  return useEditorStore(workspaceStore, () => openLink(editor));
}
