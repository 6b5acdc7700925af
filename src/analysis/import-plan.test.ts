import { describe, expect, it } from 'vitest';
import { utf8 } from '../formats/containers/bytes';
import { loadSqlite, makeDatabase, MORE_BOOKS } from '../formats/diceframe-database/testing/databases';
import { readAnyFile } from '../formats/read-any-file';
import { makeChange } from '../model/change';
import { countingIds } from '../model/ids';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../model/workspace';
import { importSteps, usualPlan } from './import-plan';
import { mergeWork } from './merge/merge';

const newId = countingIds();
const read = (bytes) => readAnyFile({ name: 'file', bytes }, { newId, loadSqlite });

/** `choose` amends the usual plan of each book. */
function imported(workspace, draft, { worldId, choose = () => ({}) } = {}) {
  const usual = usualPlan(draft, workspace, worldId);
  const books = Object.fromEntries(
    draft.books.map(({ book }) => [book.id, { ...usual[book.id], ...choose(book) }]),
  );
  return applyChange(workspace, makeChange('import', importSteps(draft, { books }, workspace, newId)));
}

const TABLE = utf8('Title,Keys,Content\nEel,eel,Long.');
const CARD = utf8(
  JSON.stringify({
    spec: 'chara_card_v2',
    spec_version: '2.0',
    data: { name: 'Maren', character_book: { entries: [{ keys: ['eel'], content: 'Long.' }] } },
  }),
);

describe('what a new book is bound to', () => {
  it('is its card’s character, or else the current world, or else nothing', async () => {
    const { bindings, characters } = imported(EMPTY_WORKSPACE, await read(CARD), { worldId: 'here' });
    expect(bindings).toMatchObject([{ scope: 'character', targetId: characters[0].id }]);
    expect(imported(EMPTY_WORKSPACE, await read(TABLE), { worldId: 'here' }).bindings).toMatchObject([
      { scope: 'world', targetId: 'here' },
    ]);
    expect(imported(EMPTY_WORKSPACE, await read(TABLE)).bindings).toEqual([]);
  });

  it('is not to the sample’s world', async () => {
    const worlds = [{ id: 'here', name: 'Saltmere', primaryBookId: 'sample', isSample: true }];
    expect(imported({ ...EMPTY_WORKSPACE, worlds }, await read(TABLE), { worldId: 'here' }).bindings).toEqual(
      [],
    );
  });

  it('can be changed without losing the character', async () => {
    const workspace = imported(EMPTY_WORKSPACE, await read(CARD), {
      choose: () => ({ bindings: [{ scope: 'global' }] }),
    });
    expect(workspace).toMatchObject({ bindings: [{ scope: 'global' }], characters: [{ name: 'Maren' }] });
  });
});

it('takes only the lore of a card that is added to a book', async () => {
  const before = imported(EMPTY_WORKSPACE, await read(TABLE));
  const intoId = before.books[0].id;
  const after = imported(before, await read(CARD), { choose: () => ({ action: 'add', intoId }) });
  expect([after.books.length, after.characters.length, after.entries[intoId].length]).toEqual([1, 0, 2]);
});

it('adds to a book without overwriting, sharing the folders that have one path', async () => {
  const before = imported(EMPTY_WORKSPACE, await read(utf8('Title,Content,Folder\nEel,Long.,Fish')));
  const intoId = before.books[0].id;
  const more = await read(utf8('Title,Content,Folder\nEel,Longer.,Fish\nCod,Dull.,Food'));
  const { entries, folders } = imported(before, more, { choose: () => ({ action: 'add', intoId }) });
  const [fish, food] = folders[intoId];
  expect(folders[intoId].map(({ name }) => name)).toEqual(['Fish', 'Food']);
  expect(entries[intoId].map(({ folderId }) => folderId)).toEqual([fish.id, fish.id, food.id]);
});

describe('a database that is imported again', () => {
  it('adds nothing, even after DiceFrame has upgraded it', async () => {
    const old = imported(EMPTY_WORKSPACE, await read(await makeDatabase(0)));
    expect(imported(old, await read(await makeDatabase(12)))).toEqual(old);
    const current = imported(old, await read(await makeDatabase(12, MORE_BOOKS)));
    expect(imported(current, await read(await makeDatabase(12, MORE_BOOKS)))).toEqual(current);
  });

  it('binds its new books to what is already there', async () => {
    const before = imported(EMPTY_WORKSPACE, await read(await makeDatabase(12)));
    const { worlds, books, bindings, entries } = imported(
      before,
      await read(await makeDatabase(12, MORE_BOOKS)),
    );
    expect(worlds).toEqual(before.worlds);
    expect(
      bindings
        .filter(({ bookId, scope }) => bookId === books[2].id && scope === 'world')
        .map(({ targetId }) => targetId),
    ).toEqual(worlds.map(({ id }) => id));
    expect(entries[books[2].id]).toHaveLength(1);
  });

  it('updates a book only when asked to', async () => {
    const before = imported(EMPTY_WORKSPACE, await read(await makeDatabase(12)));
    const draft = await read(
      await makeDatabase(12, "UPDATE lorebook_entries SET content = 'It thaws.' WHERE id = 'quay'"),
    );
    expect(imported(before, draft)).toEqual(before);
    const mine = { contents: bookContents(before, before.books[0].id) };
    const steps = mergeWork({ base: mine, mine, theirs: { contents: draft.books[0] } }).steps();
    const { entries, books } = applyChange(before, { steps });
    expect(entries[books[0].id]).toMatchObject([
      { id: before.entries[books[0].id][0].id, content: 'It thaws.' },
      {},
    ]);
  });

  it('is told apart from another server’s, which uses the same ids', async () => {
    const before = imported(EMPTY_WORKSPACE, await read(await makeDatabase(12)));
    const other = await read(await makeDatabase(12, "UPDATE worlds SET created_at = '2026-06-06 06:00:00'"));
    expect(imported(before, other).worlds).toHaveLength(4);
  });
});
