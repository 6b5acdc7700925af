import type { ReactElement } from 'react';
import type { CharacterField } from '../../activation/app-description';
import { commitEdit } from '../../editor/commit';
import { CHARACTER_FIELDS } from '../../model/character-fields';
import type { Character } from '../../model/scopes';
import { m } from '../../model/words/message';
import { OWNER_KINDS } from '../books/owners';
import { ChipInput } from '../kit/ChipInput';
import { Field, TextArea, TextInput } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';

interface PersonFieldsProps {
  kind: 'character' | 'persona';
  /** A persona has a character's name and description. */
  person: Character;
  fields: readonly CharacterField[];
}

export function PersonFields({ kind, person, fields }: PersonFieldsProps): ReactElement[] {
  const editor = useEditor();
  const label = kind === 'character' ? m('Edit the character') : m('Edit the persona');
  const edit = (patch: Partial<Character>, typing: boolean): unknown =>
    commitEdit(editor, label, OWNER_KINDS[kind].table, person, patch, { typing });
  return fields.map((field) => {
    if (field === 'tags')
      return (
        <div key={field} className="field">
          <span className="field-label">{say(CHARACTER_FIELDS.tags.label)}</span>
          <ChipInput
            label={say(CHARACTER_FIELDS.tags.label)}
            placeholder={t('Add a tag')}
            values={person.tags ?? []}
            onChange={(tags) => edit({ tags }, false)}
          />
        </div>
      );
    const Box = field === 'name' || field === 'nickname' ? TextInput : TextArea;
    return (
      <Field key={field} label={say(CHARACTER_FIELDS[field].label)}>
        <Box stored value={person[field] ?? ''} onChange={(text) => edit({ [field]: text }, true)} />
      </Field>
    );
  });
}
