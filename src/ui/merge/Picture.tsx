import type { ReactElement } from 'react';
import type { MergeChange } from '../../analysis/merge/changes';
import type { Character } from '../../model/scopes';
import { Portrait } from '../kit/Portrait';
import { t } from '../kit/words';
import { Picture as FilePicture } from '../transfer/Picture';

/** The card's picture, or that of its file, which the library does not hold yet. */
export function Picture({ change, side }: { change: MergeChange; side: 'mine' | 'theirs' }): ReactElement {
  const { picture, record } = change;
  if (side === 'theirs' && picture)
    return <FilePicture bytes={picture} label="" className="portrait portrait-large" />;
  return (
    <Portrait
      pictureId={(record as Character).pictureId}
      className="portrait-large"
      fallback={t('not set')}
    />
  );
}
