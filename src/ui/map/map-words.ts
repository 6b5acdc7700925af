import type { CSSProperties } from 'react';
import type { MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import type { Folder } from '../../model/folder';
import type { Id } from '../../model/ids';
import { counted, formatCount } from '../../model/wording';
import { chooseScope } from './map-state';

/** What a node brings in, to follow its title. */
export function pullText({ kind, pull }: MapNode, { scope, budget }: TriggerMap): string {
  const over = pull.partial ? 'over ' : '';
  const tokens = `${over}${counted(pull.tokens, 'token')}`;
  if (kind === 'folder') return `holds ${counted(pull.entries, 'entry')}: ${tokens}`;
  const share =
    budget === undefined
      ? ''
      : `, ${pull.tokens > budget ? 'beyond' : 'of'} a budget of ${formatCount(budget)}`;
  if (kind === 'chat')
    return `${scope === 'test' ? 'has' : 'can pull in'} ${counted(pull.entries, scope === 'test' ? 'active entry' : 'entry')}: ${tokens}${share}`;
  if (pull.entries <= 1) return `pulls in no other entry: ${tokens}`;
  return `can pull in ${over}${counted(pull.entries - 1, 'other entry')}: ${tokens} in all${share}`;
}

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

/** Goes to an entry's neighbours, or into a folder. */
export function focusOn({ kind, id }: MapNode): void {
  if (kind === 'folder') chooseScope({ kind: 'folder', folderId: id });
  else if (id !== undefined) chooseScope({ kind: 'entry', entryId: id });
}
