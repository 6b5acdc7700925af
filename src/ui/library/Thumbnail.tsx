import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { editorPart, type Editor } from '../../editor/editor';
import { library } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { taskQueue } from '../../model/support/task-queue';
import { useEditor } from '../store/use-editor';
import type { Work } from './works';

const WIDTH = 320;

/** A card's picture may be many megabytes, so only a small copy is kept, and one is made at a time. */
const thumbnails = editorPart(() => ({ addresses: new Map<Id, string>(), queue: taskQueue() }));

async function shrink(editor: Editor, pictureId: Id): Promise<void> {
  const bytes = await library(editor).readBlob(pictureId);
  if (!bytes) return;
  const whole = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const bitmap = await createImageBitmap(whole, { resizeWidth: WIDTH, resizeQuality: 'medium' });
  // A tile shows only the top of a tall picture.
  const canvas = new OffscreenCanvas(WIDTH, Math.min(bitmap.height, WIDTH));
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(bitmap, 0, 0);
  bitmap.close();
  thumbnails(editor).addresses.set(
    pictureId,
    URL.createObjectURL(await canvas.convertToBlob({ type: 'image/webp' })),
  );
}

function useThumbnail(pictureId: Id | undefined): string | undefined {
  const editor = useEditor();
  const { addresses, queue } = thumbnails(editor);
  const [, setMade] = useState<Id>();
  useEffect(() => {
    if (pictureId === undefined || addresses.has(pictureId)) return undefined;
    let isInView = true;
    queue(() => (isInView && !addresses.has(pictureId) ? shrink(editor, pictureId) : undefined)).then(
      () => setMade(pictureId),
      // The initial stays for a picture that the browser cannot read.
      () => undefined,
    );
    return () => void (isInView = false);
  }, [editor, addresses, queue, pictureId]);
  return pictureId === undefined ? undefined : addresses.get(pictureId);
}

/** The card's picture, or else an initial on a colour that namesakes do not share. */
export function Thumbnail({ work: { id, name, character } }: { work: Work }): ReactElement {
  const address = useThumbnail(character?.pictureId);
  if (address) return <img src={address} alt="" className="work-picture" />;
  const hue = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const initial = /[\p{L}\p{N}]/u.exec(name)?.[0];
  return (
    <span
      aria-hidden
      className="work-picture"
      data-initial={initial}
      style={{ '--hue': hue } as CSSProperties}
    />
  );
}
