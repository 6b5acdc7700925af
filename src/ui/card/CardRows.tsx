import { UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { CARD_VIEW, navigationStore } from '../../editor/navigation';
import { openCard, openCards, shownCard } from '../../editor/open-card';
import { workspaceStore } from '../../editor/workspace';
import { characterTitle } from '../../model/character-fields';
import type { Character } from '../../model/scopes';
import { numeral } from '../../model/words/message';
import { Portrait } from '../kit/Portrait';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { useCardTokens } from './card-answers';

function CardRow({ character }: { character: Character }): ReactElement {
  const editor = useEditor();
  const { id, pictureId } = character;
  const current = useEditorStore(
    navigationStore,
    ({ view }) => view === CARD_VIEW && shownCard(editor)?.id === id,
  );
  const tokens = useCardTokens(id)?.permanent;
  return (
    <SidebarRow
      icon={<Portrait pictureId={pictureId} className="portrait-small" fallback={<UserRound />} />}
      label={say(characterTitle(character))}
      current={current}
      badge={
        tokens ? (
          <span title={t('{tokens, plural, one {# token} other {# tokens}} in every prompt', { tokens })}>
            {say(numeral(tokens))}
          </span>
        ) : undefined
      }
      onOpen={() => openCard(editor, id)}
    />
  );
}

/** The open work's cards, at the top of the outline. */
export function CardRows(): ReactElement | undefined {
  const editor = useEditor();
  useEditorStore(navigationStore, ({ bookId, characterId }) => `${bookId} ${characterId}`);
  const cards = useEditorStore(
    workspaceStore,
    useShallow(() => openCards(editor)),
  );
  if (cards.length === 0) return undefined;
  return (
    <SidebarSection title={t('Card')}>
      {cards.map((character) => (
        <CardRow key={character.id} character={character} />
      ))}
    </SidebarSection>
  );
}
