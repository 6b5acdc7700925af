import { expect, test } from 'vitest';
import { checkBook, mergeBooks, readFile, Refusal, runScenario, writeBook } from '.';

const world = (...rows) => ({
  entries: Object.fromEntries(
    rows.map((row, uid) => [uid, { uid, comment: 'Quay', key: ['quay'], content: 'Stone.', ...row }]),
  ),
});
const fileOf = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const bookOf = async (...rows) => (await readFile(fileOf('a.json', JSON.stringify(world(...rows))))).books[0];
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);

test('a book goes back with the settings that it does not show', async () => {
  const row = { sticky: 3, unknown: [1] };
  expect(JSON.parse(textOf(await writeBook(await bookOf(row))))).toEqual(world(row));
});

test('an edit that would be lost is refused', async () => {
  const book = await bookOf({});
  expect(() => (book.entries[0].content = 'Oak.')).toThrow(TypeError);
  expect(() => book.entries[0].keys.push('pier')).toThrow(TypeError);
  await expect(writeBook({ ...book, name: 'Other' })).rejects.toThrow('not a copy');
});

test('a card’s picture outlasts the buffers that it came and went in', async () => {
  const file = await writeBook(await bookOf({}), { format: 'card_v3', container: 'png' });
  const original = file.bytes.slice();
  const [book] = (await readFile(file)).books;
  file.bytes.fill(0);
  (await writeBook(book)).bytes.fill(0);
  expect((await writeBook(book)).bytes).toEqual(original);
});

test('a wrong call is refused by name', async () => {
  const book = await bookOf({});
  for (const [call, words] of [
    [() => readFile({ name: 'a.json', bytes: '{}' }), 'Uint8Array'],
    [() => writeBook(book, { format: 'chat' }), 'no format “chat”'],
    [() => writeBook(book, { container: 'gif' }), 'no container “gif”'],
    [() => checkBook(book, { app: 'silly' }), 'no app “silly”'],
    [() => runScenario({ books: [], chat: [], turns: [{ musst: [] }] }), 'Write “must”'],
    [() => runScenario({ books: [{ name: 'A', path: 'a.json' }], chat: [] }), 'readPath'],
  ]) {
    await expect(call()).rejects.toThrow(Refusal);
    await expect(call()).rejects.toThrow(words);
  }
});

test('a conflict keeps my side, and one book may stand for two sides', async () => {
  const [base, mine, theirs] = await Promise.all([
    bookOf({}),
    bookOf({ content: 'Oak.' }),
    bookOf({ content: 'Elm.' }, { comment: 'Pier', key: ['pier'] }),
  ]);
  expect(await mergeBooks(base, mine, theirs)).toMatchObject({
    book: { entries: [{ content: 'Oak.' }, { title: 'Pier' }] },
    taken: 1,
    conflicts: [{ entry: 'Quay', field: 'content' }],
  });
  expect((await mergeBooks(base, base, theirs)).book.entries).toEqual(theirs.entries);
  expect((await mergeBooks(base, mine, mine)).book.entries).toEqual(mine.entries);
});

test('a merged book can be merged again with a file that it took from', async () => {
  const [base, theirs] = await Promise.all([bookOf({}), bookOf({}, { comment: 'Pier', key: ['pier'] })]);
  const { book } = await mergeBooks(base, base, theirs);
  expect(await mergeBooks(base, book, theirs)).toMatchObject({
    book: { entries: theirs.entries },
    conflicts: [],
  });
});

test('a scenario that misses what it expects says why', async () => {
  const result = await runScenario({
    books: [{ name: 'A', file: world({}) }],
    chat: [{ role: 'user', content: 'Hello.' }],
    turns: [{ must: ['A:Quay'] }],
  });
  expect(result).toMatchObject({
    passed: false,
    turns: [{ active: [], failures: [expect.stringContaining('Quay')] }],
  });
});
