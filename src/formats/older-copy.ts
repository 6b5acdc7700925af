import { isJsonObject, type Json } from '../model/json';
import { CARD_BOOK_PATH } from './adapters/card-body';
import type { Png } from './containers/png';
import type { Delivery } from './delivery';
import { getAt, objectAt } from './mapping/paths';
import { dataKeywordOf, pngData } from './reading/read-png';

/** The V2 copy that a PNG came with. */
export function storedOlderCard(png: Png): Json {
  const chunks = png.chunks.filter((chunk) => dataKeywordOf(chunk) === 'chara');
  try {
    return JSON.parse(new TextDecoder().decode(pngData({ ...png, chunks }).data)) as Json;
  } catch {
    // A card that goes back as it came may have no such copy, or a damaged one.
    return null;
  }
}

/** The V2 copy in a V3 card's PNG, which is what older apps read. Its rows are taken to be those of `delivery`. */
export function olderCopy(card: Json | undefined, delivery: Delivery): Delivery | undefined {
  const { entries, ...book } = objectAt(card, CARD_BOOK_PATH) ?? {};
  if (getAt(card, ['spec']) !== 'chara_card_v2' || !Array.isArray(entries)) return undefined;
  if (entries.length !== delivery.rows.length) return undefined;
  const rows = delivery.rows.flatMap(({ id }, place) => {
    const record = entries[place];
    return isJsonObject(record) ? { id, record } : [];
  });
  return { format: 'card_v2', layout: 'card_v2', book, rows };
}
