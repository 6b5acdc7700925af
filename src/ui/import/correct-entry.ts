import type { Draft } from '../../formats/draft';
import type { Entry } from '../../model/entry';

export type Correction = Partial<Pick<Entry, 'title' | 'keys'>>;

/** A draft with one entry's title or keys corrected. A key that was only the title follows it. */
export function withCorrection(draft: Draft, entry: Entry, correction: Correction): Draft {
  const { title } = correction;
  const followsTitle = title !== undefined && (entry.keys[0] ?? '') === entry.title.trim();
  const patch = followsTitle
    ? { title, keys: [title.trim(), ...entry.keys.slice(1)].filter(Boolean) }
    : correction;
  const books = draft.books.map((contents) => {
    const { book, entries, givenFields, uncorrected = entries } = contents;
    if (book.id !== entry.bookId) return contents;
    const given = givenFields?.get(entry.id);
    return {
      ...contents,
      uncorrected,
      entries: entries.map((each) => (each.id === entry.id ? { ...each, ...patch } : each)),
      ...(given && {
        givenFields: new Map(givenFields).set(entry.id, [...new Set([...given, ...Object.keys(correction)])]),
      }),
    };
  });
  return { ...draft, books };
}
