import { History } from 'lucide-react';
import type { ReactElement } from 'react';
import { commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { openCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import type { Persona } from '../../model/scopes';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Field, TextArea, TextInput } from '../kit/inputs';
import { TaskButton } from '../kit/TaskButton';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BindingsOfOwner } from './Bindings';
import { OWNER_KINDS, type OwnerRef } from './owners';

function OwnerDialog({ owner, onClose }: { owner: OwnerRef; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const { kind, id } = owner;
  const { table, label } = OWNER_KINDS[kind];
  // A world has the name and the description of a persona, and no more that is edited here.
  const record: Persona | undefined = useEditorStore(workspaceStore, (workspace) =>
    workspace[table].find((each) => each.id === id),
  );
  const step = kind === 'world' ? m('Edit the world') : m('Edit the persona');
  const type = (patch: Partial<Persona>): unknown =>
    record && commitEdit(editor, step, table, record, patch, { typing: true });
  async function showHistory(): Promise<void> {
    (await import('../history/VersionsDialog')).showVersions(editor, { table: 'personas', id });
  }
  const footer = (
    <>
      {kind === 'persona' && record && (
        <TaskButton icon={History} task={showHistory}>
          {t('Earlier versions')}
        </TaskButton>
      )}
      <Button onPress={onClose}>{t('Done')}</Button>
    </>
  );
  return (
    <Dialog title={say(label)} footer={footer} onClose={onClose}>
      {record ? (
        <>
          <Field label={t('Name')}>
            <TextInput stored value={record.name} onChange={(name) => type({ name })} />
          </Field>
          <Field label={t('Description')}>
            <TextArea
              stored
              value={record.description ?? ''}
              onChange={(description) => type({ description })}
            />
          </Field>
          <h3>{t('Books')}</h3>
          <BindingsOfOwner owner={owner} />
        </>
      ) : (
        <p>
          {kind === 'world'
            ? t('This world is no longer in the library.')
            : t('This persona is no longer in the library.')}
        </p>
      )}
    </Dialog>
  );
}

/** A character has a page, and a world or a persona a dialog. */
export function showOwner(editor: Editor, owner: OwnerRef): void {
  if (owner.kind === 'character') openCard(editor, owner.id);
  else showDialog(editor, (close) => <OwnerDialog owner={owner} onClose={close} />);
}
