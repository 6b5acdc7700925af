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

/** A correction, with the entry as it was read: another reading of the file has other ids. */
export interface MadeCorrection {
  read: Entry;
  correction: Correction;
}

/** The same text under the same title, or else the only entry with that text or that title. */
function counterpart(entries: readonly Entry[], { title, content }: Entry): Entry | undefined {
  const sameText = entries.filter((entry) => entry.content === content);
  const sameTitle = entries.filter((entry) => entry.title === title);
  return (
    sameText.find((entry) => entry.title === title) ??
    [content ? sameText : [], title ? sameTitle : []].find(({ length }) => length === 1)?.[0]
  );
}

/** Makes the author's corrections again, in a new reading of the file. */
export function withCorrections(draft: Draft, made: readonly MadeCorrection[]): Draft {
  const entriesOf = ({ books }: Draft): Entry[] => books.flatMap(({ entries }) => entries);
  return made.reduce((corrected, { read, correction }) => {
    const id = counterpart(entriesOf(draft), read)?.id;
    const entry = entriesOf(corrected).find((each) => each.id === id);
    return entry ? withCorrection(corrected, entry, correction) : corrected;
  }, draft);
}
