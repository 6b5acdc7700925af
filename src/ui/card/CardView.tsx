import { BookPlus, History, Plus, Replace, Trash2, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { navigationStore } from '../../editor/navigation';
import { booksOfCard, shownCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import type { CardField } from '../../model/character-fields';
import type { Character } from '../../model/scopes';
import { deleteOwner, startBook } from '../books/book-actions';
import { addEntry } from '../entries/entry-actions';
import { FIND_COMMAND } from '../find/find-state';
import { showVersions } from '../history/VersionsDialog';
import { Button } from '../kit/Button';
import { TextInput } from '../kit/inputs';
import { Menu, type MenuAction } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { View } from '../kit/View';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { editCard } from './card-actions';
import { useCardTokens } from './card-answers';
import './card.css';
import { CardFolds, LineField, Tags } from './CardFolds';
import { CardPicture } from './CardPicture';
import { CardTextField } from './CardTextField';
import { Greetings } from './Greetings';

function CardTools({ character: { id }, hasBook }: { character: Character; hasBook: boolean }): ReactElement {
  const editor = useEditor();
  const owner = { kind: 'character', id } as const;
  const actions = (): MenuAction[] => [
    { label: t('Find and replace'), icon: Replace, run: () => runCommand(editor, FIND_COMMAND) },
    {
      label: t('Earlier versions'),
      icon: History,
      run: () => showVersions(editor, { table: 'characters', id }),
    },
    ...(hasBook
      ? [{ label: t('New book for this card'), icon: BookPlus, run: () => startBook(editor, owner) }]
      : []),
    {
      label: hasBook ? t('Delete card, keeping its books') : t('Delete card'),
      icon: Trash2,
      run: () => deleteOwner(editor, owner),
    },
  ];
  return (
    <>
      {!hasBook && (
        <Button icon={Plus} onPress={() => addEntry(editor)}>
          {t('Add lore')}
        </Button>
      )}
      <Menu label={t('Actions for the card')} actions={actions} />
    </>
  );
}

function CardPage({ character }: { character: Character }): ReactElement {
  const editor = useEditor();
  const { id, name } = character;
  const tokens = useCardTokens(id);
  const hasBook = useEditorStore(workspaceStore, (workspace) => booksOfCard(workspace, id).length > 0);
  const card = { character, tokens: tokens?.byText };
  const text = (field: CardField, placeholder: string): ReactElement => (
    <CardTextField {...card} place={{ field, item: 0 }} placeholder={placeholder} />
  );
  return (
    <View
      title={t('Card')}
      summary={
        tokens &&
        t('{tokens, plural, one {# token} other {# tokens}} in every prompt', { tokens: tokens.permanent })
      }
      tools={<CardTools character={character} hasBook={hasBook} />}
    >
      <div className="card-page stack">
        <div className="card-head">
          <CardPicture character={character} />
          <TextInput
            stored
            autoFocus={name === ''}
            className="card-name"
            aria-label={t('Name')}
            placeholder={t('Name')}
            value={name}
            onChange={(typed) => editCard(editor, id, 'name', typed, true)}
          />
          <div className="card-lines">
            <LineField character={character} field="creator" />
            <LineField character={character} field="version" />
          </div>
          <Tags character={character} />
        </div>
        {text('description', t('Who the character is. The model reads this on every turn.'))}
        <Greetings {...card} hasBook={hasBook} />
        {text('personality', t('The character in a few words'))}
        {text('scenario', t('Where and when the chat takes place'))}
        {text(
          'exampleMessages',
          t('How the character talks. Begin each example with {mark}.', { mark: '<START>' }),
        )}
        <CardFolds {...card} />
      </div>
    </View>
  );
}

/** The whole of the open card. */
export function CardView(): ReactElement {
  const editor = useEditor();
  useEditorStore(navigationStore);
  const character = useEditorStore(workspaceStore, () => shownCard(editor));
  if (character) return <CardPage key={character.id} character={character} />;
  return (
    <View title={t('Card')}>
      <EmptyState icon={UserRound} title={t('This book has no card')}>
        <p>{t('Bind it to a character in its settings, or restore one from the bin.')}</p>
      </EmptyState>
    </View>
  );
}
