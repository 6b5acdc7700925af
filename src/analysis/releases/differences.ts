import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import { changedFields } from '../../model/record-kinds';
import type { CardFields, Work } from '../../model/release';
import type { RecordOf } from '../../model/tables';

type BookTable = 'books' | 'folders' | 'entries';

/** A record that is not as it was. It has no `past` if it is new, and no `now` if it has gone. */
export type Difference = {
  [T in BookTable | 'characters']: { table: T; past?: RecordOf[T]; now?: RecordOf[T] };
}[BookTable | 'characters'];

function differencesIn<T extends BookTable>(
  table: T,
  before: readonly RecordOf[T][] = [],
  after: readonly RecordOf[T][] = [],
): Difference[] {
  const gone = new Map<Id, RecordOf[T]>(before.map((record) => [record.id, record]));
  const found: { table: T; past?: RecordOf[T]; now?: RecordOf[T] }[] = [];
  for (const now of after) {
    const past = gone.get(now.id);
    gone.delete(now.id);
    if (past !== now && !sameJson(past, now)) found.push({ table, past, now });
  }
  return found.concat(Array.from(gone.values(), (past) => ({ table, past }))) as Difference[];
}

function cardDifferences(before?: CardFields, after?: CardFields): Difference[] {
  const [past, now] = [before, after].map((card) => card && { id: '', ...card });
  const differs = past && now ? changedFields('characters', past, now).length > 0 : past !== now;
  return differs ? [{ table: 'characters', past, now }] : [];
}

/** The card first, then the book's settings, folders and entries, each in its present order and then those that have gone. */
export function workDifferences(before: Work<CardFields>, after: Work<CardFields>): Difference[] {
  const [past, now] = [before.contents, after.contents];
  return [
    cardDifferences(before.card, after.card),
    differencesIn(
      'books',
      past && [{ ...past.book, revision: 0, fileBases: undefined }],
      now && [{ ...now.book, revision: 0, fileBases: undefined }],
    ),
    differencesIn('folders', past?.folders, now?.folders),
    differencesIn('entries', past?.entries, now?.entries),
  ].flat();
}
