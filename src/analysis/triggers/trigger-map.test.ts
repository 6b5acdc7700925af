import { expect, test } from 'vitest';
import { english } from '../../model/testing/english';
import { analysed, linked } from '../testing/analysed';
import { entryTriggers } from './entry-triggers';
import { loops } from './loops';
import { triggerMap } from './trigger-map';

const drawn = ({ nodes, links }) =>
  links
    .map(
      ({ from, to, label }) =>
        `${english(nodes[from].title)} -${english(label)}-> ${english(nodes[to].title)}`,
    )
    .sort();
/** 0 wakes 1 and 2, which both wake 3. 4 is alone. */
const DIAMOND = linked(5, (n) => [[1, 2], [3], [3], [], []][n]);

test('the map has the linked entries, each link with its key', () => {
  const map = triggerMap(analysed(DIAMOND), { kind: 'overview' }, 80);
  expect(drawn(map)).toEqual(['E0 -key1x-> E1', 'E0 -key2x-> E2', 'E1 -key3x-> E3', 'E2 -key3x-> E3']);
  expect(map.nodes.map(({ parent, pull }) => [parent, pull.entries])).toEqual([
    [undefined, 4],
    [0, 2],
    [0, 2],
    [1, 1],
  ]);
});

test('links follow the app: none without recursion, and DiceFrame’s own need no key', () => {
  expect(triggerMap(analysed(DIAMOND, { app: 'agnai' }), { kind: 'entries' }, 80)).toMatchObject({
    nodes: [],
    silent: true,
  });
  const stored = analysed([{ links: ['1'] }, {}], { app: 'diceframe', delivery: 'diceframe_stored' });
  expect(drawn(triggerMap(stored, { kind: 'entries' }, 80))).toEqual(['E0 -link-> E1']);
});

test('around an entry are what wakes it and what it wakes', () => {
  const map = triggerMap(analysed(DIAMOND), { kind: 'entry', entryId: '1' }, 80);
  expect(drawn(map)).toEqual(['E0 -key1x-> E1', 'E1 -key3x-> E3']);
  expect(map.nodes.map(({ title, upstream }) => [title, upstream])).toEqual([
    ['E1', undefined],
    ['E0', true],
    ['E3', undefined],
  ]);
});

test('a key pulls in each entry once, and one member of a group', () => {
  const sized = DIAMOND.map((entry) => ({ ...entry, content: entry.content.padEnd(67, '.') }));
  const pullOf = (entries) =>
    triggerMap(analysed(entries), { kind: 'text', text: 'KEY0X' }, 80).nodes[0].pull;
  expect(pullOf(sized)).toEqual({ entries: 4, tokens: 80, partial: false });
  expect(
    pullOf(sized.map((entry, n) => ({ ...entry, group: n === 1 || n === 2 ? 'either' : '' }))).entries,
  ).toBe(3);
});

test('the test’s path has only the links that the scan took', () => {
  const path = [
    { entryId: '3', wokenBy: '2', key: 'key3x' },
    { entryId: '1', key: 'key1x' },
    { entryId: '2', key: 'key2x' },
  ];
  expect(drawn(triggerMap(analysed(DIAMOND), { kind: 'test', path }, 80))).toEqual([
    'E2 -key3x-> E3',
    'The test’s chat -key1x-> E1',
    'The test’s chat -key2x-> E2',
  ]);
});

test('a book that is too large shows its folders, or else a part that says what it leaves out', () => {
  const entries = linked(200, (n) => (n < 100 ? [n + 100] : []));
  const filed = entries.map((entry, n) => ({ ...entry, folderId: n < 100 ? 'Places' : 'People' }));
  const inFolders = analysed(filed, { book: { folders: ['People', 'Places'] } });
  expect(drawn(triggerMap(inFolders, { kind: 'overview' }, 80))).toEqual(['Places -100 mentions-> People']);
  const part = triggerMap(analysed(entries), { kind: 'overview' }, 80);
  expect([part.nodes.length, part.total]).toEqual([80, 200]);
});

test('loops are told from chains, however long', () => {
  const sizes = (entries) => loops(analysed(entries).graph).map((nodes) => nodes.length);
  expect(sizes(linked(5, (n) => [[1], [2], [3], [1, 4], [4]][n]))).toEqual([1, 3, 1]);
  expect(sizes(linked(8000, (n) => [(n + 1) % 8000]))).toEqual([8000]);
});

test('an entry’s links are places in its stored content, and overlapping keys make one link', () => {
  const content = '@@activate_eel\n{{user}} sells at the Eel Market, key0x.';
  const analyst = analysed([
    { content },
    { keys: ['eel market'] },
    { keys: ['eel'] },
    { keys: ['sells'], excludeRecursion: true },
    { content: 'key0x' },
  ]);
  const { links, wakes, wokenBy } = entryTriggers(analyst, '0');
  expect(links.map(({ start, end, entryIds }) => [content.slice(start, end), entryIds])).toEqual([
    ['Eel Market', ['1', '2']],
  ]);
  expect(wakes.map(({ entryId }) => entryId).sort()).toEqual(['1', '2']);
  expect(wokenBy).toEqual([{ entryId: '4', key: 'key0x' }]);
});

test('an entry that is switched off is told from one whose text is not searched', () => {
  const analyst = analysed([{ enabled: false }, { preventRecursion: true }]);
  expect(entryTriggers(analyst, '0')).toMatchObject({ silent: true, off: true });
  expect(entryTriggers(analyst, '1')).toMatchObject({ silent: true, off: false });
});
