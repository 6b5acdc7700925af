import { newEntry } from '../../model/entry';
import { Analyst } from '../analyst';

/** Entry n has the id "n", and unless it says otherwise a key and a content of its own. */
export function bookOf(entries, { folders = [], ...settings } = {}) {
  return {
    book: { id: 'book', name: 'Book', revision: 0, ...settings },
    folders: folders.map((id, place) => ({ id, name: id, bookId: 'book', place: place - folders.length })),
    entries: entries.map((fields, n) =>
      newEntry({
        id: String(n),
        bookId: 'book',
        place: n,
        title: `E${n}`,
        keys: [`key${n}x`],
        content: `Fact ${n}.`,
        ...fields,
      }),
    ),
  };
}

export function analysed(entries, { app = 'sillytavern', book = {}, ...setup } = {}) {
  return new Analyst(app, { ...setup, contents: bookOf(entries, book) });
}

/** Each entry mentions those that `next` names. */
export function linked(count, next, padding = '') {
  return Array.from({ length: count }, (_, n) => ({
    content: `Fact ${n}. ${next(n)
      .map((other) => `key${other}x`)
      .join(' ')} ${padding}`,
  }));
}
