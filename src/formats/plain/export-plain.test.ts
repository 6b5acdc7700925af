import { describe, expect, it } from 'vitest';
import { english } from '../../model/testing/english';
import { open, reopen, save, withEntry } from '../testing/round-trips';

const table = () => open('Title,Keys,Content,Artist,Order\nEel,eel,Long.,Ann,1\nCod,cod,Grey.,, 2 \n');
const leftOut = ({ report }) => english(report).filter(({ code }) => code === 'unknown-fields');

it('names the entries with a cell that Excel would cut, and writes them whole', () => {
  const opened = withEntry(withEntry(table(), 0, { content: 'a'.repeat(32_767) }), 1, {
    content: 'b'.repeat(32_768),
  });
  const file = save(opened, 'csv');
  expect(file.report).toMatchObject([{ code: 'cell-too-long', entryIds: [opened.contents.entries[1].id] }]);
  expect(reopen(file).contents.entries[1].content).toHaveLength(32_768);
});

describe('a table’s unused column', () => {
  it.each(['markdown', 'sillytavern', 'card_v3', 'risuai', 'novelai'])(
    'is named in the report on %s',
    (format) => {
      const opened = table();
      expect(leftOut(save(opened, format))).toMatchObject([
        { message: expect.stringContaining('under “Artist” are'), entryIds: [opened.contents.entries[0].id] },
      ]);
    },
  );

  it('stays in its own table, and is named once its entry is in another book', () => {
    const { contents } = table();
    expect(leftOut(save({ contents }, 'csv'))).toEqual([]);
    const moved = { ...contents, book: { ...contents.book, source: undefined } };
    expect(leftOut(save({ contents: moved }, 'csv'))).toMatchObject([
      { message: expect.stringContaining('under “Artist” are') },
    ]);
  });
});
