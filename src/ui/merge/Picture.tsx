import { useCallback, type ReactElement } from 'react';
import type { MergeChange } from '../../analysis/merge/changes';
import type { Character } from '../../model/scopes';
import { Portrait } from '../kit/Portrait';
import { t } from '../kit/words';

/** The card's picture, or that of its file, which the library does not hold yet. */
export function Picture({ change, side }: { change: MergeChange; side: 'mine' | 'theirs' }): ReactElement {
  const { picture, record } = change;
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = URL.createObjectURL(new Blob([picture as Uint8Array<ArrayBuffer>]));
      image.setAttribute('src', address);
      return () => URL.revokeObjectURL(address);
    },
    [picture],
  );
  if (side === 'theirs') return <img ref={show} alt="" className="portrait portrait-large" />;
  return (
    <Portrait
      pictureId={(record as Character).pictureId}
      className="portrait-large"
      fallback={t('not set')}
    />
  );
}
