import { describe, expect, it } from 'vitest';
import { folderNames, folderTree, MAX_FOLDER_LEVELS } from '../model/folder';
import { MAX_ENTRIES, MAX_NESTING } from './limits';
import { codes, open, reopen, save } from './testing/round-trips';

const range = (length) => Array.from({ length }, (_, index) => index);
const tableInFolder = (levels) => `Title,Content,Folder\nEel,Long.,${range(levels).join('/')}\n`;

describe('too many entries', () => {
  // The fault at the end would be the refusal of a reader that got that far.
  it.each([
    ['a table', 'Title,Content\n', 'a,b\n', 'c,"never closed'],
    ['notes', '', '# a\n', '# b\n# c\n```'],
    ['labelled blocks', '', 'Title: a\nKeys: b\n', ''],
    ['blocks of only a title', 'Title: a\nKeys: b\n\n', 'Title: a\nText.\n\n'.repeat(2), '```'],
    ['blocks under headings', '', '# a\nTitle: a\nKeys: b\nTitle: c\nKeys: d\n', '```'],
    ['JSON Lines', '', '{}\n{}\n', '{oops'],
    ['JSON', '{"entries": [', '{},{},', '{} oops'],
  ])('are refused before the rest of %s is read', (_, head, row, tail) => {
    expect(() => open(head + row.repeat(MAX_ENTRIES + 1) + tail)).toThrow(/limit .*150,000/);
  });

  it('leave out the empty rows that a spreadsheet adds', () => {
    expect(open(`Title,Content\na,b\n${',\n'.repeat(MAX_ENTRIES)}c,d\n`).contents.entries).toHaveLength(2);
  });
});

it('refuses a row so wide that every other would be padded without end', () => {
  expect(() => open(`Title,Content,Keys\na,b,c\nd,e,f${',x'.repeat(600)}\n`)).toThrow(
    /cells than the limit of 500/,
  );
});

describe('deep folders', () => {
  const folderRow = (level) => ({
    mode: 'folder',
    key: `f${level}`,
    folder: level ? `f${level - 1}` : undefined,
  });
  const past = MAX_FOLDER_LEVELS + 1;

  it.each([
    ['a table', tableInFolder(past)],
    [
      'notes',
      range(past + 2)
        .map((level) => `${'#'.repeat(level + 1)} a\n`)
        .join(''),
    ],
    ['folder rows', { type: 'risu', ver: 1, data: range(past).map(folderRow) }],
  ])('are refused in %s', (_, file) => {
    expect(() => open(file)).toThrow(/folders are nested deeper than the limit of 200/);
  });

  it('are read up to the limit', () => {
    expect(open(tableInFolder(MAX_FOLDER_LEVELS)).contents.folders).toHaveLength(MAX_FOLDER_LEVELS);
  });

  it.each(['csv', 'markdown', 'risuai', 'sillytavern', 'card_v3'])(
    'that are already stored make a %s file that comes back, with their entry still off',
    (format) => {
      const { book, entries } = open(tableInFolder(0)).contents;
      const folders = range(2000).map((level) => ({
        ...{ id: `f${level}`, bookId: book.id, place: level, name: `${level}`, off: level === 900 },
        parentId: level ? `f${level - 1}` : undefined,
      }));
      const contents = { book, folders, entries: [{ ...entries[0], place: 2000, folderId: 'f1999' }] };
      const file = save({ contents }, format);
      expect(codes(file.report)).toContain('folders-too-deep');

      const back = reopen(file).contents;
      const [{ folderId, enabled }] = back.entries;
      const tree = folderTree(back.folders);
      expect(folderNames(tree, folderId)).toEqual([...range(MAX_FOLDER_LEVELS - 1), 1999].map(String));
      expect(enabled && !tree.byId.get(folderId).off).toBe(false);
    },
  );
});

it.each([
  ['same', 'json'],
  ['lorebook_v3', 'json'],
  ['card_v3', 'json'],
  ['card_v2', 'png'],
])('the report on %s as %s names the nesting exactly when the file cannot come back', (format, container) => {
  const outcomes = range(10).map((spare) => {
    const kept = range(MAX_NESTING - 3 - spare).reduce<unknown>((inner) => [inner], 1);
    const file = save(open({ entries: { 0: { uid: 0, key: ['a'], content: 'b', kept } } }), format, {
      container,
    });
    const isReported = codes(file.report).includes('over-limit');
    if (isReported) expect(() => reopen(file)).toThrow(/200 levels/);
    else expect(reopen(file).contents.entries).toHaveLength(1);
    return isReported;
  });
  expect(outcomes.includes(true)).toBe(format !== 'same');
});
