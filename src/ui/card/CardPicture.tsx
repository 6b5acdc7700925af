import { ImagePlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { reportFailure } from '../../editor/toasts';
import type { Character } from '../../model/scopes';
import { pickPicture } from '../export/picture-file';
import { Portrait } from '../kit/Portrait';
import { isSecondClick } from '../kit/second-click';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { setPicture } from './card-actions';

export function CardPicture({ character: { id, pictureId } }: { character: Character }): ReactElement {
  const editor = useEditor();
  const [isUnderFile, setUnderFile] = useState(false);
  function take(file: File | undefined): void {
    setUnderFile(false);
    if (file) setPicture(editor, id, file).catch((error) => reportFailure(editor, error));
  }
  const label = pictureId === undefined ? t('Choose or drop a picture') : t('Replace the picture');
  return (
    <button
      type="button"
      className="card-picture"
      aria-label={label}
      title={label}
      data-takes-files
      data-under-file={isUnderFile || undefined}
      onClick={(event) => isSecondClick(event) || pickPicture(take)}
      onDragEnter={() => setUnderFile(true)}
      onDragLeave={() => setUnderFile(false)}
      onDrop={({ dataTransfer }) => take(dataTransfer.files[0])}
    >
      <Portrait
        pictureId={pictureId}
        className="card-portrait"
        fallback={
          <>
            <ImagePlus />
            <span className="small">{label}</span>
          </>
        }
      />
    </button>
  );
}
