import { hasSignature } from './bytes';
import { isPng } from './png';

export type PictureType = 'png' | 'jpeg' | 'webp' | 'gif' | 'avif';

/** Goes by the bytes: in real cards, a picture named `.png` is often WebP. */
export function pictureType(bytes: Uint8Array): PictureType | undefined {
  if (isPng(bytes)) return 'png';
  if (hasSignature(bytes, '\xff\xd8\xff')) return 'jpeg';
  if (hasSignature(bytes, 'RIFF') && hasSignature(bytes, 'WEBP', 8)) return 'webp';
  if (hasSignature(bytes, 'GIF87a') || hasSignature(bytes, 'GIF89a')) return 'gif';
  return hasSignature(bytes, 'ftypavif', 4) ? 'avif' : undefined;
}
