import { useState, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { wordsOf } from '../../model/refusal';
import type { Character } from '../../model/scopes';
import type { Words } from '../../model/words/message';
import { nameOf } from '../books/owners';
import { Portrait } from '../kit/Portrait';
import { Button } from '../kit/Button';
import { Select } from '../kit/inputs';
import { distinctOptions } from '../kit/record-options';
import { say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { Picture } from '../transfer/Picture';
import { asPng, pickPicture } from './picture-file';

interface CardChoiceProps {
  character?: Character;
  onCharacter: (id: Id | undefined) => void;
  /** Whether the kind of file has a picture at all. */
  pictured: boolean;
  picture?: Uint8Array;
  onPicture: (picture: Uint8Array | undefined) => void;
}

/** Which card a book goes into, and with what picture. */
export function CardChoice({
  character,
  onCharacter,
  pictured,
  picture,
  onPicture,
}: CardChoiceProps): ReactElement {
  const characters = useEditorStore(workspaceStore, (workspace) => workspace.characters);
  const [cause, setCause] = useState<Words>();
  const options = [{ value: '', label: t('A new card') }, ...distinctOptions(characters, nameOf)];
  function take(file: File): void {
    setCause(undefined);
    file
      .arrayBuffer()
      .then((buffer) => asPng(new Uint8Array(buffer)))
      .then(onPicture, (error: unknown) => setCause(wordsOf(error)));
  }
  return (
    <div className="row">
      {pictured &&
        (picture ? (
          <Picture bytes={picture} label={t('The chosen picture')} />
        ) : (
          <Portrait pictureId={character?.pictureId} className="transfer-picture" />
        ))}
      <div className="stack grow">
        <div className="row wrap">
          <label className="row">
            {t('Put the book into')}
            <Select
              value={character?.id ?? ''}
              options={options}
              onChange={(id) => onCharacter(id || undefined)}
            />
          </label>
          {pictured && <Button onPress={() => pickPicture(take)}>{t('Choose a picture…')}</Button>}
          {pictured && picture && (
            <Button look="link" onPress={() => onPicture(undefined)}>
              {t('Remove it')}
            </Button>
          )}
        </div>
        {cause && (
          <p role="alert" className="bad">
            {say(cause)}
          </p>
        )}
      </div>
    </div>
  );
}
