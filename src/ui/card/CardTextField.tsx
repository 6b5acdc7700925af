import type { ReactElement, ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { problemName } from '../../analysis/problems/problem';
import { cardTextId, cardTextLabel, type CardText } from '../../model/character-fields';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { searchedTexts } from '../../model/record-kinds';
import { ContentEditor } from '../editor/content/content-on-demand';
import { say, t } from '../kit/words';
import { problemsStore } from '../problems/problem-state';
import { ProblemApps, SeverityIcon } from '../problems/ProblemParts';
import { useEditor, useEditorStore } from '../store/use-editor';
import { typeInCard } from './card-actions';

/** What all the texts of one card share. */
export interface CardContext {
  character: Character;
  /** By `cardTextId`. */
  tokens?: ReadonlyMap<Id, number>;
}

interface CardTextFieldProps extends CardContext {
  place: CardText;
  placeholder: string;
  /** Beside the count of tokens. */
  tools?: ReactNode;
  children?: ReactNode;
}

/** One of a card's long texts, with its tokens and its problems. */
export function CardTextField({
  character,
  tokens,
  place,
  placeholder,
  tools,
  children,
}: CardTextFieldProps): ReactElement {
  const editor = useEditor();
  const { field, item } = place;
  const [id, label] = [cardTextId(character.id, place), say(cardTextLabel(place))];
  const text = searchedTexts(character, field)[item] ?? '';
  const count = tokens?.get(id);
  const problems = useEditorStore(
    problemsStore,
    useShallow(({ shown = [] }) =>
      shown.filter(({ cardText }) => cardText && cardTextId(cardText.characterId ?? '', cardText) === id),
    ),
  );
  return (
    <div role="group" aria-label={label} className="field card-text">
      <div className="field-label row">
        <span className="grow">{label}</span>
        {count !== undefined && t('{tokens, plural, one {# token} other {# tokens}}', { tokens: count })}
        {tools}
      </div>
      <ContentEditor
        key={id}
        text={{ id, value: text, label, placeholder }}
        onChange={(typed) => typeInCard(editor, character.id, place, typed)}
      />
      {problems.length > 0 && (
        <ul aria-label={t('Problems of this text')} className="entry-problems">
          {problems.map((problem) => (
            <li key={problemName(problem)}>
              <SeverityIcon severity={problem.severity} />
              <span>
                {say(problem.message)} <ProblemApps problem={problem} />
              </span>
            </li>
          ))}
        </ul>
      )}
      {children}
    </div>
  );
}
