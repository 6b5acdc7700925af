import type { Book } from '../model/book';
import type { Entry } from '../model/entry';
import { carriedIn } from './mapping/carried';

const STARTS_WITH_DECORATOR = /^[\r\n]*@@/;

/** Whether a book would lose decorators in the V1 or V2 card that it came in. Only the card's own rows keep theirs. */
export function outgrowsOlderCard({ source }: Pick<Book, 'source'>, entries: readonly Entry[] = []): boolean {
  if (source?.format !== 'card_v1' && source?.format !== 'card_v2') return false;
  return entries.some(
    ({ content, source: row }) =>
      STARTS_WITH_DECORATOR.test(content) &&
      (row?.format !== source.format ||
        carriedIn(row.record)?.converted?.some(({ removedDecorators }) => removedDecorators)),
  );
}
