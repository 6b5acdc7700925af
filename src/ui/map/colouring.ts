import type { CSSProperties } from 'react';
import type { Folder } from '../../model/folder';
import type { Id } from '../../model/ids';

/** Far apart, with red and green, which mean other things here, last. Further folders get the hues in between. */
const HUES = [250, 70, 305, 195, 350, 110, 30, 155];

function hueAt(place: number): number {
  return (HUES[place % HUES.length] ?? 0) + 17 * Math.floor(place / HUES.length);
}

export type Colouring = (folderId: Id | undefined) => CSSProperties;

export function colouringOf(folders: readonly Folder[]): Colouring {
  const places = new Map<Id | undefined, number>(folders.map(({ id }, place) => [id, place]));
  return (folderId) => {
    const place = places.get(folderId);
    const colour: object = place === undefined ? { '--chroma': 0 } : { '--hue': hueAt(place) };
    return colour;
  };
}
