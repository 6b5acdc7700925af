import { useEffect, useRef, type ReactNode } from 'react';
import { pictureType } from '../../formats/containers/pictures';

/** Shows only what is plainly a raster picture, so nothing in a file is ever taken for a document. */
export function Picture({
  bytes,
  label,
  className = 'transfer-picture',
}: {
  bytes: Uint8Array;
  label: string;
  className?: string;
}): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const type = pictureType(bytes);
  useEffect(() => {
    if (!image.current) return;
    const url = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: `image/${type}` }));
    image.current.src = url;
    return () => URL.revokeObjectURL(url);
  }, [bytes, type]);
  return type && <img ref={image} className={className} alt={label} />;
}
