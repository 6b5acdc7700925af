import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countingIds } from '../../model/ids';
import { jsonText } from '../../model/support/long-numbers';
import { Refusal } from '../../model/refusal';
import { english } from '../../model/testing/english';
import { readAnyFile } from '../read-any-file';
import { loadSqlite, makeDatabase, MORE_BOOKS } from './testing/databases';

const readBytes = (bytes) =>
  readAnyFile({ name: 'lorebook.db', bytes }, { newId: countingIds(), loadSqlite });
const read = async (version, script) => readBytes(await makeDatabase(version, script));

describe('DiceFrame’s database', () => {
  it.each([[0], [3], [4], [5], [6], [9], [12], [12, 'PRAGMA user_version = 0']])(
    'gives the same worlds in layout %i %s',
    async (version, script) => {
      const { books, worlds, bindings, warnings, notes } = await read(version, script);
      const [[quay, keeper], [tower]] = books.map(({ entries }) => entries);
      expect(worlds).toMatchObject(books.map(({ book }) => ({ name: 'Harbour', primaryBookId: book.id })));
      expect(bindings).toMatchObject(
        worlds.map(({ id, primaryBookId }) => ({
          scope: 'world',
          targetId: id,
          bookId: primaryBookId,
          enabled: true,
        })),
      );
      expect(books[0].book.fuzzyMatching).toBe(true);
      expect(quay).toMatchObject({
        title: 'Quay',
        keys: ['quay', 'docks'],
        tier: 'core',
        links: [keeper.id],
        order: 100,
        selective: true,
        vectorActivation: 'hybrid',
      });
      expect(keeper).toMatchObject({ unreliable: true, enabled: true, patternDialect: 'python' });
      expect(tower.content).toBe('灯塔每晚亮三次。');
      expect(warnings).toEqual([]);
      expect(english(notes[0].detail)).toContain('lorebook.db-wal');
    },
  );

  it('reads shared books, every scope, and links between books', async () => {
    const { books, bindings, worlds, characters, chats } = await read(12, MORE_BOOKS);
    const targets = [
      ...worlds.map(({ id }, index) => ({ id, name: index })),
      ...characters,
      ...chats.map(({ chat }) => chat),
    ];
    const boundTo = ({ book }) =>
      bindings
        .filter(({ bookId }) => bookId === book.id)
        .map(
          ({ scope, targetId, enabled }) =>
            `${scope} ${targets.find(({ id }) => id === targetId)?.name ?? '-'} ${enabled}`,
        );
    expect(books.slice(2).map(boundTo)).toEqual([
      ['world 0 true', 'world 1 false', 'character player_bo true'],
      ['global - false', 'chat Game table1 false'],
      [],
    ]);
    expect(books[2].book).toMatchObject({ name: 'Weather', tokenBudget: 400, fuzzyMatching: true });
    expect(books[2].entries).toMatchObject([
      { order: 0, group: 'air, sky', selective: false, useRegex: true, links: [books[0].entries[0].id] },
    ]);
  });

  it('keeps the digits of a long number in a JSON column', async () => {
    const json = '{"channel":1234567890123456789}';
    const { books } = await read(12, `UPDATE lorebook_entries SET extensions_json = '${json}'`);
    expect(jsonText(books[0].entries[0].source.record)).toContain(json.slice(1, -1));
  });

  it('keeps entries whose world is gone, and names bindings that lead nowhere', async () => {
    const { books, warnings } = await read(
      12,
      "DELETE FROM worlds WHERE id = '雾港'; DELETE FROM lorebooks WHERE id = 'world:雾港';",
    );
    expect(books.map(({ entries }) => entries.length)).toEqual([2, 1]);
    expect(warnings.map(({ code }) => code)).toEqual(['repaired', 'broken-binding']);
  });

  it.each([
    ['PRAGMA user_version = 13', /newer \(layout v13\)/],
    ['ALTER TABLE lorebook_entries RENAME COLUMN content TO body', /does not know.*“content”/],
    ['DROP TABLE lorebook_entries; DROP TABLE lorebooks', /no lorebook in it/],
  ])('is refused by name after %s', async (script, cause) => {
    await expect(read(12, script)).rejects.toThrow(cause);
  });

  it('gives a draft or a refusal when it is damaged, and a refusal when it is cut off', async () => {
    const whole = await makeDatabase(12, MORE_BOOKS);
    await expect(readBytes(whole.slice(0, whole.length / 2))).rejects.toThrow(/cut off/);
    const damage = fc.array(
      fc.tuple(fc.nat(whole.length / 4096 - 1), fc.integer({ min: 3800, max: 4095 }), fc.nat(255)),
      { maxLength: 6 },
    );
    await fc.assert(
      fc.asyncProperty(damage, async (hits) => {
        const bytes = whole.slice();
        for (const [page, offset, value] of hits) bytes[page * 4096 + offset] = value;
        const outcome = await readBytes(bytes).catch((error) => error);
        expect(outcome instanceof Refusal || outcome.books.length > 0).toBe(true);
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});
