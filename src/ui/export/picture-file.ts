import { pictureType } from '../../formats/containers/pictures';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';

/** Asks the author for a picture. The input is never in the document, where the import's is the only one. */
export function pickPicture(onPick: (file: File) => void): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = 'image/png,image/jpeg,image/webp,image/gif,image/avif';
  input.onchange = () => input.files?.[0] && onPick(input.files[0]);
  input.click();
}

/** A PNG is left as it is, with its animation. Any other picture is drawn into one. */
export async function asPng(bytes: Uint8Array): Promise<Uint8Array> {
  try {
    const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    if (pictureType(bytes) === 'png') return bytes;
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
    canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  } catch {
    throw new Refusal(
      m('That file is not a picture that this browser can read. Choose a PNG, JPEG or WebP.'),
    );
  }
}
