import { expect, it } from 'vitest';
import { jsonOf, meaningOf, open, reopen, save, withEntry } from '../testing/round-trips';
import { SAMPLES } from '../testing/samples';

const STORY = SAMPLES['kobold-foldered-story'];

it('shows an old story’s folders in their order, and takes them into another format', () => {
  const opened = open(STORY);
  expect(opened.warnings).toEqual([]);
  for (const { contents } of [opened, reopen(save(opened, 'risuai', { clean: true }))]) {
    expect(contents.folders.map(({ name }) => name)).toEqual(['Coast', 'Empty']);
    expect(meaningOf(contents).entries.map(({ folder }) => folder)).toEqual([['Coast'], []]);
  }
});

it('writes a new folder into both lists, under a number', () => {
  const { contents } = withEntry(open(STORY), 1, { folderId: 'new' });
  const folders = [contents.folders[0], { id: 'new', bookId: contents.book.id, place: 9, name: 'Boats' }];
  const { worldinfo, wifolders_d, wifolders_l } = jsonOf(save({ contents: { ...contents, folders } }));
  const uid = worldinfo[1].folder;
  expect(Number.isInteger(uid)).toBe(true);
  expect(wifolders_l).toEqual([-1804289383, uid]);
  expect(wifolders_d).toEqual({
    '-1804289383': { name: 'Coast', collapsed: true },
    [uid]: { name: 'Boats', collapsed: false },
  });
});

it.each([[undefined], [['846930886', '5']]])(
  'reads the folders, and leaves the order alone, when that is %j',
  (wifolders_l) => {
    const opened = open({ ...STORY, wifolders_l });
    expect(opened.contents.folders).toHaveLength(2);
    expect(jsonOf(save(opened))).toEqual({ ...STORY, wifolders_l });
  },
);
