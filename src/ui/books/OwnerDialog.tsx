import type { ReactElement } from 'react';
import { commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import { CHARACTER_FIELDS } from '../../model/character-fields';
import type { Character } from '../../model/scopes';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Fold } from '../kit/Fold';
import { Field, TextArea, TextInput } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BindingsOfOwner } from './Bindings';
import { OWNER_KINDS, type OwnerRef } from './owners';
import { Portrait } from './Portrait';

const CARD_TEXTS = ['personality', 'scenario', 'firstMessage', 'depthPrompt', 'creatorNotes'] as const;

function OwnerDialog({ owner, onClose }: { owner: OwnerRef; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const { table, label } = OWNER_KINDS[owner.kind];
  // Worlds and personas have the name and the description of a character, and no more that is edited here.
  const record: Character | undefined = useEditorStore(workspaceStore, (workspace) =>
    workspace[table].find(({ id }) => id === owner.id),
  );
  const type = (patch: Partial<Character>): unknown =>
    record &&
    commitEdit(
      editor,
      m('{kind, select, world {Edit the world} character {Edit the character} other {Edit the persona}}', {
        kind: owner.kind,
      }),
      table,
      record,
      patch,
      { typing: true },
    );
  return (
    <Dialog title={say(label)} footer={<Button onPress={onClose}>{t('Done')}</Button>} onClose={onClose}>
      {record ? (
        <>
          <div className="owner-head">
            <Portrait pictureId={record.pictureId} className="portrait-large" />
            <div className="stack grow">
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
            </div>
          </div>
          <h3>{t('Books')}</h3>
          <BindingsOfOwner owner={owner} />
          {owner.kind === 'character' && (
            <Fold title={t('More of the card')} summary={t('Personality, scenario, greeting and notes')}>
              {CARD_TEXTS.map((field) => (
                <Field key={field} label={say(CHARACTER_FIELDS[field].label)}>
                  <TextArea stored value={record[field] ?? ''} onChange={(text) => type({ [field]: text })} />
                </Field>
              ))}
            </Fold>
          )}
        </>
      ) : (
        <p>
          {t(
            '{kind, select, world {This world is no longer in the library.} character {This character is no longer in the library.} other {This persona is no longer in the library.}}',
            { kind: owner.kind },
          )}
        </p>
      )}
    </Dialog>
  );
}

export function showOwner(editor: Editor, owner: OwnerRef): void {
  showDialog(editor, (close) => <OwnerDialog owner={owner} onClose={close} />);
}
