import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { booksOfCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import { assetsOf } from '../../formats/asset-list';
import { isBlank } from '../../formats/mapping/values';
import { cardTextId, CHARACTER_FIELDS, type CardField } from '../../model/character-fields';
import type { Character } from '../../model/scopes';
import { COUNT } from '../../model/syntax/typed-number';
import { numeral, series } from '../../model/words/message';
import { BindingsOfOwner } from '../books/Bindings';
import { revealStore } from '../store/reveal';
import { ChipInput } from '../kit/ChipInput';
import { Fold } from '../kit/Fold';
import { Field, optionsOf, Select, TextInput } from '../kit/inputs';
import { NumberInput } from '../kit/NumberInput';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useAppsInView } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { editCard } from './card-actions';
import { CardTextField, type CardContext } from './CardTextField';

/** Where SillyTavern puts a note that names no depth. */
const USUAL_NOTE_DEPTH = 4;

const labelOf = (field: CardField): string => say(CHARACTER_FIELDS[field].label);

interface FieldFoldProps {
  character: Character;
  title: string;
  /** Those that have a value make its summary. It starts open if one is to take the focus. */
  fields: readonly CardField[];
  children: ReactNode;
}

function FieldFold({ character, title, fields, children }: FieldFoldProps): ReactElement {
  const wanted = useEditorStore(revealStore, (reveal) => reveal.wanted?.entryId);
  return (
    <Fold
      title={title}
      summary={say(series(fields.filter((field) => !isBlank(character[field])).map(labelOf)))}
      startsOpen={fields.some((field) => wanted === cardTextId(character.id, { field, item: 0 }))}
    >
      {children}
    </Fold>
  );
}

export function LineField({
  character,
  field,
}: {
  character: Character;
  field: 'nickname' | 'creator' | 'version';
}): ReactElement {
  const editor = useEditor();
  return (
    <Field label={labelOf(field)}>
      <TextInput
        stored
        value={character[field] ?? ''}
        onChange={(text) => editCard(editor, character.id, field, text, true)}
      />
    </Field>
  );
}

export function Tags({ character: { id, tags = [] } }: { character: Character }): ReactElement {
  const editor = useEditor();
  return (
    <div className="field">
      <span className="field-label">{labelOf('tags')}</span>
      <ChipInput
        label={labelOf('tags')}
        placeholder={t('Add a tag')}
        values={tags}
        onChange={(values) => editCard(editor, id, 'tags', values)}
      />
    </div>
  );
}

function NotePlace({
  character: { id, depthPromptDepth, depthPromptRole },
}: {
  character: Character;
}): ReactElement {
  const editor = useEditor();
  return (
    <div className="card-lines">
      <Field label={labelOf('depthPromptDepth')}>
        <NumberInput
          stored
          rules={COUNT}
          placeholder={say(numeral(USUAL_NOTE_DEPTH))}
          value={depthPromptDepth}
          onChange={(depth) => editCard(editor, id, 'depthPromptDepth', depth)}
        />
      </Field>
      <Field label={labelOf('depthPromptRole')}>
        <Select
          value={depthPromptRole ?? 'system'}
          options={optionsOf(CHARACTER_FIELDS.depthPromptRole.choices)}
          onChange={(role) => editCard(editor, id, 'depthPromptRole', role)}
        />
      </Field>
    </div>
  );
}

function Assets({ source }: Pick<Character, 'source'>): ReactElement | undefined {
  const assets = useMemo(() => assetsOf({ source }), [source]);
  if (assets.length === 0) return undefined;
  return (
    <Fold title={t('Assets')} summary={say(numeral(assets.length))}>
      <p className="soft">
        {t('They came with the card, and go out with it. Export says if a kind of file cannot hold them.')}
      </p>
      <div className="card-assets">
        <VirtualList label={t('Assets')} items={assets} rowHeight={26}>
          {({ name, type, link }) => (
            <div className="card-asset row">
              <span className="grow truncate" title={link}>
                {name}
              </span>
              <span className="soft small">{link ? t('{type}, on the web', { type }) : type}</span>
            </div>
          )}
        </VirtualList>
      </div>
    </Fold>
  );
}

/** The parts of a card that most authors leave alone. */
export function CardFolds(card: CardContext): ReactElement {
  const { character } = card;
  const bookCount = useEditorStore(
    workspaceStore,
    (workspace) => booksOfCard(workspace, character.id).length,
  );
  const isRead = useAppsInView().some((app) => APPS[app].readsCardVariables);
  const [wasSet] = useState(Boolean(character.defaultVariables || character.toggles));
  const showsVariables = isRead || wasSet;
  const text = (field: CardField, placeholder: string): ReactElement => (
    <CardTextField {...card} place={{ field, item: 0 }} placeholder={placeholder} />
  );
  return (
    <div>
      <FieldFold
        character={character}
        title={t('Prompts')}
        fields={['systemPrompt', 'postHistoryInstructions', 'depthPrompt']}
      >
        {text(
          'systemPrompt',
          t('Takes the place of the player’s own. {macro} brings theirs back.', { macro: '{{original}}' }),
        )}
        {text('postHistoryInstructions', t('Instructions that come after the chat'))}
        {text('depthPrompt', t('A reminder that SillyTavern keeps a few messages from the end'))}
        <NotePlace character={character} />
      </FieldFold>
      <FieldFold character={character} title={t('Notes and nickname')} fields={['creatorNotes', 'nickname']}>
        {text('creatorNotes', t('For players to read. It is not sent to the model.'))}
        <LineField character={character} field="nickname" />
      </FieldFold>
      {showsVariables && (
        <FieldFold
          character={character}
          title={t('RisuAI’s variables')}
          fields={['defaultVariables', 'toggles']}
        >
          {text('defaultVariables', t('One a line, as name=value'))}
          {text('toggles', t('One a line, as name=label'))}
        </FieldFold>
      )}
      <Assets source={character.source} />
      <Fold title={t('Books')} summary={say(numeral(bookCount))}>
        <BindingsOfOwner owner={{ kind: 'character', id: character.id }} />
      </Fold>
    </div>
  );
}
