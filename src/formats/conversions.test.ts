import { describe, expect, it } from 'vitest';
import { newEntry } from '../model/entry';
import { english } from '../model/testing/english';
import { deliver } from './deliver';
import { codes, jsonOf, open, reopen, save, withEntry } from './testing/round-trips';
import { card, SAMPLES } from './testing/samples';

function bookOf(...patches) {
  const entries = patches.map((patch, place) =>
    newEntry({ id: `e${place}`, bookId: 'b', place, keys: ['fog'], content: 'Text', ...patch }),
  );
  return { contents: { book: { id: 'b', name: 'Saltmere', revision: 0 }, folders: [], entries } };
}
const rowsAs = (format, { contents }) => deliver(contents, format).rows.map(({ record }) => record);
const gate = (selectiveLogic) => ({ selective: true, secondaryKeys: ['a', 'b'], selectiveLogic });

it.each([
  ['risuai', { enabled: false }, { content: '@@dont_activate\nText' }],
  [
    'risuai',
    { enabled: false, content: '@@activate\r\nText' },
    { content: '@@activate\n@@dont_activate\r\nText' },
  ],
  ['risuai', { position: 'depth', depth: 0 }, { content: '@@depth 0\nText' }],
  [
    'risuai',
    { position: 'depth', depth: 3, role: 'user' },
    { content: '@@reverse_depth 3\n@@role user\nText' },
  ],
  ['risuai', { probability: 30 }, { content: '@@probability 30\nText' }],
  ['risuai', { probability: 30, useProbability: false }, { content: 'Text' }],
  ['risuai', gate('any'), { content: 'Text', selective: true, secondkey: 'a, b' }],
  ['risuai', gate('all'), { content: '@@additional_keys a\n@@additional_keys b\nText', selective: false }],
  ['risuai', gate('not_any'), { content: '@@exclude_keys a,b\nText', selective: false }],
  ['risuai', gate('not_all'), { content: '@@exclude_keys_all a,b\nText', selective: false }],
  ['sillytavern', {}, { selective: false, useProbability: true, order: 100, position: 0 }],
  [
    'sillytavern',
    { content: '@@depth 2\n@@role user\nText' },
    { position: 4, depth: 2, role: 1, content: '@@depth 2\n@@role user\nText' },
  ],
  ['sillytavern', { content: '@@instruct_depth 9\n@@@depth 2\n@@@depth 3\nText' }, { depth: 2 }],
  [
    'sillytavern',
    { content: '@@exclude_keys a, b\nText' },
    { keysecondary: ['a', 'b'], selective: true, selectiveLogic: 2 },
  ],
  [
    'sillytavern',
    { useRegex: true, keys: ['ships?', 'a/b', '/x/'] },
    { key: ['/ships?/i', '/a\\/b/i', '/x/'] },
  ],
  [
    'sillytavern',
    { matchMode: 'all', keys: ['a', 'b'] },
    { key: ['a'], keysecondary: ['b'], selective: true, selectiveLogic: 3 },
  ],
  [
    'card_v3',
    { content: '@@depth 2\nText', sticky: 2, tier: 'core' },
    { content: '@@depth 2\nText', extensions: { sticky: 2, diceframe: { tier: 'core' } } },
  ],
  ['card_v3', { keys: ['/fog+/i', 'mist'] }, { use_regex: true }],
  [
    'card_v2',
    { content: '@@dont_activate\nText', fileId: 'words' },
    { content: '@@dont_activate in RisuAI\nText', enabled: false, id: 0 },
  ],
  ['agnai', { constant: true, order: 7 }, { keywords: ['fog', '*'], weight: 7, priority: 7 }],
  [
    'novelai',
    { constant: true, order: 7 },
    { forceActivation: true, contextConfig: { budgetPriority: 7, tokenBudget: 1 } },
  ],
  [
    'diceframe',
    { secondaryKeys: ['a'] },
    { selective: false, scan_depth: 0, id: 'entry_0', group_weight: 100 },
  ],
  ['diceframe', { probability: 0 }, { enabled: false, probability: 100 }],
  ['diceframe', { tier: 'odd' }, { extensions: { diceframe: { tier: 'background' } } }],
  [
    'diceframe',
    { useRegex: true, keys: ['\\bfog'] },
    { keys: ['\\bfog'], extensions: { diceframe: { regex_executable: false } } },
  ],
])('%s says %j in its own way', (format, patch, expected) => {
  expect(rowsAs(format, bookOf(patch))[0]).toMatchObject(expected);
});

it('shifts all orders for DiceFrame when one is 0', () => {
  const orders = (...given) =>
    rowsAs('diceframe', bookOf(...given.map((order) => ({ order })))).map((row) => row.insertion_order);
  expect(orders(-1, 0, 1)).toEqual([-1, 1, 2]);
  expect(orders(1, 2)).toEqual([1, 2]);
});

it('writes out what a missing field meant in the source', () => {
  const row = { keywords: ['a'], secondary_keys: ['b'], content: '', tier: 'core' };
  expect(rowsAs('sillytavern', open([row]))[0]).toMatchObject({ selective: true, groupWeight: 1 });
  expect(
    rowsAs('card_v3', open({ entries: { 0: { key: [], probability: 5 } } }))[0].extensions.useProbability,
  ).toBe(false);
  expect(rowsAs('card_v3', open(SAMPLES.agnai))[1].constant).toBe(true);
});

it('counts a depth from the right end between cards and RisuAI', () => {
  expect(rowsAs('risuai', open(card(3)))[2].content).toMatch(/^@@depth 1\n@@reverse_depth 1\n/);
  const risu = open([{ key: 'a', insertorder: 1, content: '@@reverse_depth 2\nText' }]);
  expect(rowsAs('sillytavern', risu)[0]).toMatchObject({ position: 4, depth: 2 });
});

it.each(['sillytavern', 'card_v3', 'card_v2', 'agnai', 'novelai', 'diceframe'])(
  'brings a depth line back from %s alone',
  (format) => {
    for (const content of ['@@depth 2\nText', '@@reverse_depth 2\nText']) {
      const away = reopen(save(open([{ key: 'a', insertorder: 1, content }]), format));
      expect(rowsAs('risuai', away)[0].content).toBe(content);
      expect(rowsAs('risuai', reopen(save(away, 'lorebook_v3')))[0].content).toBe(content);
    }
  },
);

it('still counts a card’s depth from the newest message after a stay in RisuAI', () => {
  const back = reopen(save(open([{ keys: ['a'], content: '@@depth 2\nText' }]), 'risuai'));
  expect(rowsAs('sillytavern', back)[0]).toMatchObject({ position: 4, depth: 2 });
});

it('mends a card’s own entries in a named format, and leaves them as they came otherwise', () => {
  const file = card(3);
  file.data.character_book.entries = [
    { keys: ['a'], content: 'Off', enabled: false },
    { keys: ['b'], content: 'Rare', enabled: true, extensions: { probability: 5 } },
  ];
  expect(jsonOf(save(open(file)))).toEqual(file);
  const mended = save(open(file), 'card_v3');
  expect(jsonOf(mended).data.character_book.entries).toMatchObject([
    { content: '@@dont_activate in RisuAI\nOff' },
    { extensions: { probability: 5, useProbability: true } },
  ]);
  expect(jsonOf(save(reopen(mended), 'card_v3'))).toEqual(jsonOf(mended));
  const switchedOn = withEntry(reopen(mended), 0, { enabled: true });
  expect(rowsAs('same', switchedOn)[0]).toMatchObject({ content: 'Off', enabled: true });
});

describe('a private note', () => {
  const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
  const noted = bookOf({ note: 'The traitor' }, {});

  it.each(['card_v2', 'card_v3', 'lorebook_v3', 'sillytavern', 'risuai', 'agnai', 'novelai', 'diceframe'])(
    'goes into %s only when asked',
    (format) => {
      const file = save(noted, format);
      expect(textOf(file)).not.toContain('traitor');
      expect(file.report).toContainEqual(
        expect.objectContaining({ code: 'notes-left-out', entryIds: ['e0'] }),
      );
      const asked = reopen(save(noted, format, { notes: true }));
      expect(asked.contents.entries[0].note).toBe('The traitor');
      expect(textOf(save(asked, format))).not.toContain('traitor');
      expect(textOf(save(asked))).toContain('traitor');
    },
  );

  it.each(['csv', 'markdown'])('stays in the author’s own %s', (format) => {
    const note = 'The traitor -->\n## is "Osk"';
    expect(reopen(save(bookOf({ title: 'Maren', note }), format)).contents.entries).toMatchObject([
      { note, content: 'Text' },
    ]);
  });

  it.each(['note', 'Notes'])('is known as %s in a home-made list, and does not ride along', (member) => {
    const rows = [{ title: 'Maren', keys: ['maren'], content: 'A captain.', [member]: 'The traitor' }];
    expect(textOf(save(open(rows), 'card_v3'))).not.toContain('traitor');
    expect(jsonOf(save(open(rows)))).toEqual(rows);
  });

  it('goes back as it came, without what was added to it or cut from it', () => {
    const opened = open([{ keys: 'a', value: 'Text', type: 'class', title: 'A', description: 'Public' }]);
    const sent = (note) => jsonOf(save(withEntry(opened, 0, { note })))[0].description;
    expect(opened.contents.entries[0].note).toBe('Public');
    expect([sent('Public'), sent('Public. Secret'), sent('Secret')]).toEqual(['Public', 'Public', '']);
  });
});

it('lets what another program changed win over what rode along', () => {
  const json = jsonOf(save(bookOf({ enabled: false, probability: 30, keys: ['a, b'], sticky: 2 }), 'risuai'));
  json.data[0].content = json.data[0].content.replace('@@dont_activate\n', '') + ' More';
  json.data[0].key = 'c';
  expect(open(json).contents.entries[0]).toMatchObject({
    enabled: true,
    keys: ['c'],
    content: 'Text More',
    probability: 30,
    sticky: 2,
  });
});

it('leaves stale copies and all that rides along out of a clean copy', () => {
  const json = jsonOf(
    save(withEntry(open(SAMPLES.sillytavern), 0, { note: 'Secret', tier: 'core' }), 'same', { clean: true }),
  );
  const { originalData, ...expected } = SAMPLES.sillytavern;
  expect(json).toEqual(expected);
});

it('gives a card back the fields that DiceFrame put away', () => {
  const entries = [{ keys: ['a'], content: 'b', extensions: { _external_raw: { mystery: 1 } } }];
  const preserved_extensions = { raw: { odd: 2 }, extensions: { other_app: 3 } };
  const stored = open({ spec: 'lorebook_v3', data: { lorebook: { entries, preserved_extensions } } });
  expect(jsonOf(save(stored, 'lorebook_v3')).data).toMatchObject({
    odd: 2,
    extensions: { other_app: 3 },
    entries: [{ mystery: 1 }],
  });
});

it('keeps the folders of a DiceFrame export that has no entries', () => {
  const { contents } = open(SAMPLES.novelai);
  const back = reopen(save({ contents: { ...contents, entries: [] } }, 'diceframe'));
  expect(back.contents.folders.map(({ name }) => name)).toEqual(['Coast', 'Empty']);
});

it('does not take a story along with its lore', () => {
  expect(JSON.stringify(jsonOf(save(open(SAMPLES['kobold-story']), 'sillytavern')))).not.toContain('Once.');
});

describe('the report', () => {
  it('is empty for a plain book, but for a card’s link', () => {
    for (const format of ['sillytavern', 'card_v3', 'risuai', 'agnai', 'novelai', 'diceframe'])
      expect(codes(save(bookOf({}), format).report)).toEqual(format === 'card_v3' ? ['card-linked'] : []);
  });

  it('says when a card’s own lore is replaced, and when a stale copy stays', () => {
    const { character } = open(card(3));
    expect(codes(save({ ...bookOf({}), character }, 'card_v3').report)).toEqual([
      'book-replaced',
      'card-linked',
    ]);
    expect(codes(save(open(SAMPLES.sillytavern)).report)).toEqual(['settings-ignored', 'stale-copy']);
  });

  it('names each field that is ignored, with its entries', () => {
    const { report } = save(bookOf({ sticky: 2, depth: 9 }, {}, { sticky: 1 }), 'agnai');
    expect(english(report)).toMatchObject([
      { message: 'Agnai ignores “Sticky”: 2 entries', entryIds: ['e0', 'e2'] },
    ]);
  });

  it.each([
    ['sillytavern', { content: '@@is_greeting 1\nText' }, 'decorators-ignored'],
    ['diceframe', { keys: ['/fog/i'] }, 'regex-mismatch'],
    ['sillytavern', { keys: ['a{,2}'], useRegex: true, patternDialect: 'python' }, 'regex-mismatch'],
    ['diceframe', { links: ['e0'] }, 'diceframe-links'],
    ['card_v3', { characterNames: ['Maren'] }, 'field-ignored'],
  ])('for %s warns of %j', (format, patch, code) =>
    expect(codes(save(bookOf(patch), format).report)).toContain(code),
  );
});

describe('delivery', () => {
  it('holds the rows of the export', () => {
    for (const format of ['risuai', 'card_v2']) {
      const opened = open(SAMPLES.lorebook_v3);
      const json = jsonOf(save(opened, format));
      expect(rowsAs(format, opened)).toEqual(json.data.character_book?.entries ?? json.data);
    }
  });

  it('writes again only the rows that an edit or a folder’s switch reaches', () => {
    const { contents } = open(card(3));
    const before = deliver(contents, 'risuai').rows;
    const off = { ...contents, folders: [{ ...contents.folders[0], off: true }] };
    const after = deliver(off, 'risuai').rows;
    expect(after.map((row, place) => row === before[place])).toEqual([false, false, true]);
    expect(after[1].record.content).toContain('@@dont_activate');
  });

  it('counts the file’s rows, with folder rows and without folders that have none', () => {
    const { rowIds, contents } = open(card(3));
    expect(rowIds).toEqual([contents.folders[0].id, ...contents.entries.map(({ id }) => id)]);
    expect(open(SAMPLES.novelai).rowIds).toHaveLength(2);
  });

  it('shows a new order in SillyTavern’s list, but renumbers nothing for a new entry', () => {
    const opened = open(SAMPLES.sillytavern);
    const [first, second] = opened.contents.entries;
    const withEntries = (...entries) => ({ contents: { ...opened.contents, entries } });
    const swapped = withEntries({ ...second, place: -1 }, first);
    expect(rowsAs('same', swapped).map((row) => row.displayIndex)).toEqual([1, 0]);
    expect(reopen(save(swapped)).contents.entries[0].keys).toEqual(['ferry']);
    const added = withEntries(first, newEntry({ id: 'n', bookId: first.bookId, place: 0.5 }), second);
    expect(jsonOf(save(added)).entries).toEqual({
      ...SAMPLES.sillytavern.entries,
      10: expect.objectContaining({ uid: 10 }),
    });
  });
});

describe('a world file, which sorts its entries by id', () => {
  const exported = (...ids) => {
    const file = save(
      open(ids.map((id, place) => ({ id, keys: ['a'], content: `${place}` }))),
      'sillytavern',
    );
    return { file, rows: Object.values(jsonOf(file).entries) };
  };

  it.each([
    [
      [undefined, undefined, 7],
      [0, 1, 7],
    ],
    [
      [3, undefined, 9, 'word'],
      [3, 4, 9, 10],
    ],
  ])('keeps the order of the ids %j by giving them %j', (ids, uids) => {
    const { file, rows } = exported(...ids);
    expect(rows).toMatchObject(uids.map((uid, place) => ({ uid, content: `${place}` })));
    expect(file.report).toEqual([]);
  });

  it.each([[[undefined, 0]], [[5, 2]]])(
    'reports that the ids %j change the order, and shows the book’s',
    (ids) => {
      const { file, rows } = exported(...ids);
      expect(rows).toMatchObject([
        { content: '1', displayIndex: 1 },
        { content: '0', displayIndex: 0 },
      ]);
      expect(file.report).toMatchObject([{ code: 'rows-reordered', entryIds: { length: 2 } }]);
      expect(reopen(file).contents.entries.map(({ content }) => content)).toEqual(['0', '1']);
    },
  );
});
