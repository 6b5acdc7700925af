import type { Json } from '../model/json';
import type { Character } from '../model/scopes';
import { cardAssets } from './reading/read-archive';
import { withV3Assets } from './writing/risu-assets';

/** A picture, a sound or another file that came with a card. */
export interface Asset {
  name: string;
  /** As the card says it, such as `icon` or `emotion`. */
  type: string;
  /** Its address, if it is on the web and not in the card. */
  link?: string;
}

const textOf = (json: Json | undefined): string => (typeof json === 'string' ? json : '');

/** Those of V3, and those that RisuAI keeps in a V2 card. */
export function assetsOf({ source }: Pick<Character, 'source'>): Asset[] {
  return cardAssets(withV3Assets(source?.record ?? {})).map(({ name, ext, type, uri }) => ({
    name: ext && !textOf(name).endsWith(`.${textOf(ext)}`) ? `${textOf(name)}.${textOf(ext)}` : textOf(name),
    type: textOf(type),
    link: /^https?:/i.test(textOf(uri)) ? textOf(uri) : undefined,
  }));
}
