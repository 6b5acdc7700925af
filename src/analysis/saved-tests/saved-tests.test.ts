import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Engine } from '../../activation/engine';
import { play } from '../../activation/scenario/play';
import { parseScenarios } from '../../activation/scenario/scenario';
import { setUp } from '../../activation/scenario/set-up';
import { exportBook } from '../../formats/export-book';
import { readFile } from '../../formats/read-file';
import { addBooks, mergeBooks, splitBook } from '../../model/edits/book-changes';
import { makeChange } from '../../model/change';
import { APP_IDS } from '../../model/chat';
import { countingIds } from '../../model/ids';
import { followEntries, savedTestSchema } from '../../model/saved-test';
import { english } from '../../model/testing/english';
import { inEnglish } from '../../model/words/language';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../../model/workspace';
import { Bench } from '../bench/bench';
import { chatTestOf } from '../bench/chat-test';
import { anyWorkspace, workspaceOf } from '../bench/testing/chat-tests';
import { PASSING_ROLL, testOfChat } from './from-chat';
import { scenarioImport } from './from-scenarios';
import { readScenarios } from './read-scenarios';
import { failuresOf, suggestExpectations, underApp } from './run';
import { writeScenarios } from './write-scenarios';

const expecting = (title, fires = true) => ({ entryId: title, title, fires });
const saved = (workspace, more) => ({
  ...testOfChat(workspace, { bookId: 'book', chat: workspace.chats[0] }, 'test'),
  ...more,
});
const after = (workspace, steps) => applyChange(workspace, makeChange('', steps));

/** "app title" for each expectation that is not met. */
const unmet = (workspace, test) =>
  failuresOf(new Bench(), workspace, test)
    .flatMap(({ apps, title }) => apps.map((app) => `${app} ${title}`))
    .sort();

/** The same, as the command finds it. */
async function unmetInFile(text, readPath = undefined) {
  const found = [];
  for (const scenario of parseScenarios(text)) {
    const prepared = await setUp(scenario, readPath);
    for (const { failures } of play(scenario, prepared, new Engine(scenario.app, prepared.setup)))
      found.push(...failures.map((failure) => `${scenario.app} ${inEnglish(failure).split(' (')[0]}`));
  }
  return found.sort();
}

async function imported(text, workspace = EMPTY_WORKSPACE) {
  const newId = countingIds('new');
  return after(
    workspace,
    scenarioImport(await readScenarios(text, newId), workspace, newId, inEnglish).steps,
  );
}

const coast = workspaceOf({
  entries: [
    { title: 'Harbour', keys: ['harbour'] },
    { title: 'Ferry', keys: ['ferry'] },
  ],
  messages: ['To the harbour.'],
});
const coastTest = saved(coast, { expectations: [expecting('Harbour'), expecting('Ferry', false)] });

describe('a saved test', () => {
  it('keeps its own chat', () => {
    expect(unmet({ ...coast, chats: [], messages: {} }, coastTest)).toEqual([]);
  });

  it('names the apps in which it fails, with the reason', () => {
    const test = {
      ...coastTest,
      apps: ['sillytavern', 'agnai'],
      expectations: [expecting('Harbour', false)],
    };
    expect(english(failuresOf(new Bench(), coast, test))).toMatchObject([
      {
        title: 'Harbour',
        apps: ['sillytavern', 'agnai'],
        reason: expect.stringContaining('“harbour” is in message 1'),
      },
    ]);
  });

  it('follows an entry to another book, under another title', () => {
    const [harbour, ferry] = coast.entries.book;
    const moved = {
      ...coast,
      books: [...coast.books, { id: 'other', name: 'Other', revision: 0 }],
      folders: { book: [], other: [] },
      entries: { book: [ferry], other: [{ ...harbour, bookId: 'other', title: 'Port' }] },
    };
    const test = followEntries(coastTest, new Map([['Harbour', { bookId: 'other', title: 'Port' }]]));
    expect(unmet(moved, test)).toEqual([]);
    expect(JSON.parse(writeScenarios(moved, [test]).text).turns[0].must).toEqual(['Other:Port']);
  });

  it('keeps all its lore when its book is split, and merged again', () => {
    const newId = countingIds();
    const whole = { ...coast, tests: [coastTest] };
    const part = { into: { id: 'part', name: 'Part' }, folderIds: [], entryIds: new Set(['Harbour']) };
    const split = after(whole, splitBook(whole, bookContents(whole, 'book'), part, newId));
    expect(unmet(split, split.tests[0])).toEqual([]);
    const merged = after(
      split,
      mergeBooks(split, bookContents(split, 'book'), bookContents(split, 'part'), newId),
    );
    expect(merged.tests).toMatchObject([{ bookId: 'part', books: [{ bookId: 'part' }] }]);
    expect(unmet(merged, merged.tests[0])).toEqual([]);
  });

  it('breaks, and is not exported, once an entry is deleted, even one that must not fire', () => {
    const without = { ...coast, entries: { book: coast.entries.book.slice(0, 1) } };
    expect(failuresOf(new Bench(), without, coastTest)).toMatchObject([
      { title: 'Ferry', bookId: undefined },
    ]);
    expect(() => writeScenarios(without, [coastTest])).toThrow('“Ferry” has been deleted');
  });
});

describe('scenario files', () => {
  const FORMATS = [
    'sillytavern',
    'card_v2',
    'card_v3',
    'risuai',
    'agnai',
    'novelai',
    'diceframe',
    'csv',
  ] as const;

  /** The book as it is after a trip through a file, so that it has a format of its own. */
  function cameFrom(workspace, format) {
    const { bytes, fileName } = exportBook({
      contents: bookContents(workspace, 'book'),
      blobs: new Map(),
      format,
    });
    const [{ book, entries }] = readFile({ name: fileName, bytes }, { newId: countingIds() }).books;
    return {
      ...workspace,
      books: [{ ...book, id: 'book' }],
      entries: { book: entries.map((entry) => ({ ...entry, id: entry.title, bookId: 'book' })) },
    };
  }

  it('give the test’s verdict in every app, when run and when imported', async () => {
    const variants = fc.record({
      format: fc.constantFrom(undefined, ...FORMATS),
      roll: fc.constantFrom(0.1, 0.5, 0.9),
      timers: fc.constantFrom(undefined, [{ entryId: 'E0', sticky: 3, cooldown: 2 }]),
      fires: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(anyWorkspace, variants, async (made, { format, fires, ...more }) => {
        const workspace = format ? cameFrom(made, format) : made;
        const expectations = workspace.entries.book.map(({ title }) => expecting(title, fires));
        const test = saved(workspace, { apps: [...APP_IDS], expectations, ...more });
        const verdict = unmet(workspace, test);
        const { text } = writeScenarios(workspace, [test]);
        expect(await unmetInFile(text)).toEqual(verdict);

        const theirs = await imported(text);
        expect([theirs.books.length, theirs.tests.length]).toEqual([1, 1]);
        expect(unmet(theirs, savedTestSchema.parse(theirs.tests[0]))).toEqual(verdict);
        const [chat] = theirs.chats;
        const shown = new Bench().turn(chatTestOf(theirs, { bookId: chat.bookId, chat })).active.length;
        const failing = verdict.filter((failure) => failure.startsWith(chat.app)).length;
        expect(shown).toBe(fires ? expectations.length - failing : failing);
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  it('name an entry by its place where its title is not its own', async () => {
    const twins = workspaceOf({
      entries: ['eel', 'ferry'].map((key) => ({ id: key, title: 'Twin', keys: [key] })),
      messages: ['A ferry.'],
      book: { name: 'Act #1: coast' },
    });
    const { text } = writeScenarios(twins, [
      saved(twins, { expectations: [expecting('ferry'), expecting('eel', false)] }),
    ]);
    expect(JSON.parse(text).turns).toEqual([
      { messages: 1, must: ['Act -1- coast#1'], mustNot: ['Act -1- coast#0'] },
    ]);
    expect(await unmetInFile(text)).toEqual([]);
  });

  it('may name a book by its path, which an import finds in the library', async () => {
    const { text } = writeScenarios(coast, [coastTest], new Map([['book', '../lore/Book.json']]));
    expect(JSON.parse(text).books).toMatchObject([{ path: '../lore/Book.json' }]);
    const { books, tests } = await imported(text, coast);
    expect(books).toEqual(coast.books);
    expect(tests).toMatchObject([{ bookId: 'book', expectations: coastTest.expectations }]);
    await expect(imported(text)).rejects.toThrow('“../lore/Book.json” is not in the library');
  });

  it.each([
    [
      'Coast.csv',
      'Title,Keys,Content,Folder\nTwin,north,Cold.,Far\nTwin,ferry,Slow.,\nTwin,harbour,Icy.,Far\n',
    ],
    [
      'Coast.md',
      '# Coast\n## Far\n### Twin\nKeys: north\n\nCold.\n### Twin\nKeys: harbour\n\nIcy.\n## Twin\nKeys: ferry\n\nSlow.',
    ],
  ])('name entries of one title by their place in the exported %s', async (name, written) => {
    const read = (bytes, newId) => readFile({ name, bytes }, { newId });
    const [contents] = read(new TextEncoder().encode(written), countingIds('file')).books;
    const { id } = contents.book;
    const workspace = after(coast, addBooks([contents]));
    const expectations = contents.entries.map((entry) => expecting(entry.id, entry.keys[0] === 'harbour'));
    const test = { ...coastTest, bookId: id, books: [{ bookId: id, scope: 'global' }], expectations };
    const { text } = writeScenarios(workspace, [test], new Map([[id, name]]));
    const { bytes } = exportBook({ contents, blobs: new Map(), format: 'same' });
    expect(await unmetInFile(text, async (_, newId) => read(bytes, newId))).toEqual([]);
    expect(unmet(workspace, (await imported(text, workspace)).tests[0])).toEqual([]);
  });

  it('do not name two books by one path', () => {
    const paths = new Map(['book', 'other'].map((id) => [id, 'Coast.json']));
    expect(() => writeScenarios(coast, [coastTest], paths)).toThrow('Two books have the path “Coast.json”');
  });

  it('become a test for each turn that expects something, with the turns before it', async () => {
    const file = { entries: { 0: { uid: 0, key: ['bell'], comment: 'Bell', content: 'Ding.', sticky: 2 } } };
    const scenario = {
      name: 'Sticky',
      settings: { world_info_depth: 1 },
      books: [{ name: 'A', file }],
      chat: ['bell', 'a', 'a'].map((content) => ({ role: 'user', content })),
      turns: [{ messages: 1 }, { messages: 2, active: ['A#0'] }, { messages: 3, active: [] }],
    };
    const workspace = await imported(JSON.stringify(scenario));
    expect(workspace.tests).toMatchObject([
      { name: 'Sticky, turn 2', expectations: [{ fires: true }] },
      { name: 'Sticky, turn 3', expectations: [{ fires: false }] },
    ]);
    expect(workspace.tests.flatMap((test) => unmet(workspace, test))).toEqual([]);
  });

  it('are not seen in a file of another kind', async () => {
    for (const text of ['{"books": [], "entries": []}', '{"chat": [', '[]'])
      expect(await readScenarios(text, countingIds())).toBeUndefined();
  });
});

it('suggests no entry that owes its place to luck, unless the author chose the luck', () => {
  const workspace = workspaceOf({
    entries: [
      { title: 'Harbour', keys: ['harbour'] },
      { title: 'Fog', keys: ['harbour'], probability: 80, useProbability: true },
      { title: 'Calm', keys: ['harbour'], group: 'sea' },
      { title: 'Swell', keys: ['harbour'], group: 'sea' },
    ],
    messages: ['To the harbour.'],
  });
  const suggested = (more) =>
    suggestExpectations(new Bench(), underApp(workspace, saved(workspace, more), 'sillytavern'))
      .map(({ title }) => title)
      .sort();
  expect(suggested({})).toEqual(['Harbour']);
  expect(suggested({ roll: PASSING_ROLL })).toEqual(['Calm', 'Fog', 'Harbour']);
});
