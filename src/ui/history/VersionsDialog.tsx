import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { VersionList } from './Versions';

interface Person {
  table: 'characters' | 'personas';
  id: Id;
}

function VersionsDialog({ table, id, onClose }: Person & { onClose: () => void }): ReactElement {
  const record = useEditorStore(workspaceStore, (workspace) =>
    workspace[table].find((each) => each.id === id),
  );
  return (
    <Dialog title={t('Earlier versions')} size="large" onClose={onClose}>
      {record && <VersionList table={table} record={record} />}
    </Dialog>
  );
}

/** The versions of a character or a persona, which belong to no book's history. */
export function showVersions(editor: Editor, person: Person): void {
  showDialog(editor, (close) => <VersionsDialog {...person} onClose={close} />);
}
