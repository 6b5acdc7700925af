import type { BookContents } from '../../model/book';
import type { Id } from '../../model/ids';
import { sameJson } from '../../model/json';
import type { OwnWork } from '../../model/own-work';
import type { Base } from './changes';
import { valueIn } from './fields';

/** For a book with no stored base: as much of one as its history tells, which may be nothing. */
export function baseFromHistory({ book, folders, entries }: BookContents, own: OwnWork): Base {
  if (own.unknown === 'everything') return {};
  const fields = new Map<Id, string[]>();
  function asImported<R extends { id: Id }>(record: R): R[] {
    const { id } = record;
    const changed = own.changedFields.get(id) ?? [];
    if (own.added.has(id) && changed.length > 0) return [];
    const first = (own.asImported.get(id) as R | undefined) ?? record;
    const untraced = changed.filter((field) => sameJson(valueIn(first, field), valueIn(record, field)));
    // Where history was cut short, the oldest version that it has is not the file's either.
    if (untraced.length > 0) fields.set(id, [...changed]);
    else if (own.added.has(id)) fields.set(id, ['id']);
    return [first];
  }
  asImported(book);
  return {
    contents: {
      book,
      folders: folders.flatMap(asImported),
      entries: [
        ...entries.flatMap(asImported),
        ...own.gone.map((entry) => own.asImported.get(entry.id) ?? entry),
      ],
    },
    doubts: { fields, additions: own.unknown === 'deletions' },
  };
}
