import { addRecords, editRecords, makeChange, removeRecords } from '../../model/change';
import { newEntry } from '../../model/entry';

/** Numbers from 0 up to 1 that depend only on the seed. */
export function seededRandom(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** Makes changes that an author could make to the workspace that it is given. */
export function changeMaker(random, newId) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const some = (items) => items.filter(() => random() < 0.5);
  const text = () => pick(['', 'plain', '\ufeff龍', 'a\0"b"\n', '\ud83d']) + Math.floor(random() * 1000);
  const entriesFor = (bookId) =>
    Array.from({ length: 1 + Math.floor(random() * 4) }, () =>
      newEntry({ id: newId(), bookId, place: Math.floor(random() * 9), content: text() }),
    );

  function importBook() {
    const book = { id: newId(), name: text(), revision: 0 };
    const binding = { id: newId(), bookId: book.id, scope: 'global', enabled: true };
    const steps = [
      addRecords('books', [book]),
      addRecords('entries', entriesFor(book.id)),
      addRecords('bindings', [binding]),
    ];
    return makeChange('import', steps, 'import');
  }

  return (workspace) => {
    const book = pick(workspace.books);
    if (!book || random() < 0.04) return importBook();
    const entries = workspace.entries[book.id];
    const folders = workspace.folders[book.id];
    const one = entries.slice(0, 1);
    const chosen = some(entries);
    const other = pick(workspace.books);
    const edit = (patch, records = chosen) => [editRecords('entries', records, patch)];
    const typing = () => ({
      ...makeChange('type', edit({ content: text() }, one)),
      burst: `burst${pick([0, 0, 0, 1])}`,
    });
    return pick([
      typing,
      typing,
      typing,
      () => makeChange('edit', edit({ order: pick([undefined, 0, 7]), keys: [text()] }, one)),
      () => makeChange('bulk edit', edit({ constant: pick([undefined, true, false]) }), 'bulk'),
      () =>
        makeChange(
          'arrange',
          edit(() => ({ place: random(), folderId: pick(folders)?.id })),
        ),
      () =>
        makeChange('rename', [
          editRecords('books', [book], { name: text(), description: pick([undefined, 'd']) }),
        ]),
      () => makeChange('add', [addRecords('entries', entriesFor(book.id))], pick(['edit', 'import'])),
      () =>
        makeChange('add folder', [
          addRecords('folders', [{ id: newId(), bookId: book.id, place: 1, name: text() }]),
        ]),
      () => makeChange('delete', [removeRecords('entries', chosen), removeRecords('folders', some(folders))]),
      () =>
        makeChange('move', [
          removeRecords('entries', chosen),
          addRecords(
            'entries',
            chosen.map((entry) => ({ ...entry, bookId: other.id })),
          ),
        ]),
      () =>
        random() < 0.6
          ? typing()
          : makeChange('delete book', [
              removeRecords('entries', entries),
              removeRecords('folders', folders),
              removeRecords(
                'bindings',
                workspace.bindings.filter(({ bookId }) => bookId === book.id),
              ),
              removeRecords('books', [book]),
            ]),
    ])();
  };
}
