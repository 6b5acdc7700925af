import type { ReactElement } from 'react';
import type { CharacterField } from '../../activation/app-description';
import type { Character } from '../../model/scopes';
import { OWNER_KINDS } from '../books/owners';
import { ChipInput } from '../kit/ChipInput';
import { Field, TextArea, TextInput } from '../kit/inputs';
import { commitEdit } from '../store/commit';

const LABELS: Record<CharacterField, string> = {
  name: 'Name',
  nickname: 'Nickname',
  description: 'Description',
  personality: 'Personality',
  scenario: 'Scenario',
  depthPrompt: 'Character’s note',
  creatorNotes: 'Creator’s notes',
  tags: 'Tags',
};

interface PersonFieldsProps {
  kind: 'character' | 'persona';
  /** A persona has a character's name and description. */
  person: Character;
  fields: readonly CharacterField[];
}

export function PersonFields({ kind, person, fields }: PersonFieldsProps): ReactElement[] {
  const edit = (patch: Partial<Character>, typing: boolean): unknown =>
    commitEdit(`edit the ${kind}`, OWNER_KINDS[kind].table, person, patch, { typing });
  return fields.map((field) => {
    if (field === 'tags')
      return (
        <div key={field} className="field">
          <span className="field-label">{LABELS.tags}</span>
          <ChipInput
            label={LABELS.tags}
            placeholder="Add a tag"
            values={person.tags ?? []}
            onChange={(tags) => edit({ tags }, false)}
          />
        </div>
      );
    const Box = field === 'name' || field === 'nickname' ? TextInput : TextArea;
    return (
      <Field key={field} label={LABELS[field]}>
        <Box stored value={person[field] ?? ''} onChange={(text) => edit({ [field]: text }, true)} />
      </Field>
    );
  });
}
