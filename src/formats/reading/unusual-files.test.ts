import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { countingIds } from '../../model/ids';
import { readFolder } from '../read-any-file';
import { joinBytes, latin1Bytes, viewOf } from '../containers/bytes';
import { parseYaml } from '../containers/yaml';
import { charx, dataChunk, jsonBytes, picture } from '../testing/containers';
import {
  codes,
  jsonOf,
  open,
  openAny,
  reopen,
  save,
  saveAny,
  textBytes,
  withEntry,
} from '../testing/round-trips';
import { card, SAMPLES } from '../testing/samples';

const BOOK = { entries: [{ keys: ['港'], content: 'It freezes.', enabled: true, insertion_order: 1 }] };
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const contentsOf = ({ books }) => books.flatMap(({ entries }) => entries.map(({ content }) => content));

describe('YAML', () => {
  const shared =
    'anchors:\n  - &常用 { enabled: false, strategy: { type: constant } } # Off for now\nentries:\n';
  const book = (count) =>
    textBytes(shared + '  - <<: *常用\n    name: Harbour\n    content: It freezes.\n'.repeat(count));

  it('lets many entries share an anchor, whatever the file is called', async () => {
    const { contents, container } = await openAny(book(300), 'Pasted text');
    expect([container, contents.entries.length]).toEqual(['yaml', 300]);
    expect(contents.entries[299]).toMatchObject({ enabled: false, constant: true });
  });

  it('goes back as the very file, and after an edit says what is not kept', async () => {
    const opened = await openAny(book(2), 'a.yaml');
    expect((await saveAny(opened)).bytes).toEqual(book(2));
    const file = await saveAny(withEntry(opened, 0, { content: 'no' }));
    const saved = new Map([[opened.contents.book.source.blobId, file.bytes]]);
    expect(textOf(await saveAny({ ...opened, blobs: saved }))).not.toContain('content: no');
    expect([file.fileName, codes(file.report)]).toEqual(['a.yaml', ['yaml-rewritten']]);
    expect(contentsOf(await openAny(file.bytes, file.fileName))).toEqual(['no', 'It freezes.']);
  });

  it('lets a member win over a merged one, and keeps a long number', () => {
    expect(parseYaml('a: &a {x: 1, y: 2}\nb: {x: 3, <<: *a, z: 12345678901234567890}').b).toEqual({
      x: 3,
      y: 2,
      z: '12345678901234567890',
    });
  });

  const doubling = (line) =>
    Array.from({ length: 60 }, (_, n) => `a${n + 1}: &a${n + 1} ${line(`*a${n}`)}`).join('\n');
  it.each([
    [`a0: &a0 []\n${doubling((alias) => `[${alias}, ${alias}]`)}`, /aliases written out.*32 MB/],
    [`a0: &a0 {}\n${doubling((alias) => `{<<: [${alias}, ${alias}]}`)}`, /aliases written out/],
    ['a: &a [*a]', /line 1: no anchor “a”/],
    [`a: ${'['.repeat(300)}${']'.repeat(300)}`, /200 levels/],
    ['a: 1\na: 2', /line 2: “a” is given twice/],
    ['a: 1\nb: "open', /damaged at line 2/],
  ])('refuses by name (%#)', (text, cause) => expect(() => parseYaml(text)).toThrow(cause));
});

describe('a zip', () => {
  const zip = (files) =>
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, body]) => [
          name,
          typeof body === 'string' ? textBytes(body) : body,
        ]),
      ),
    );

  it('of books and cards opens as those, and names one that cannot be read', async () => {
    const opened = await openAny(
      zip({
        'all/a.json': jsonBytes(SAMPLES.marinara),
        'all/b.png': picture(dataChunk('chara', card(2))),
        'c.charx': charx(),
        'd.json': '{"entries": [',
        '__MACOSX/._a.json': 'x',
      }),
    );
    expect(opened.books.map(({ book }) => book.source.fileName)).toEqual(['a.json', 'b.png', 'c.charx']);
    expect(opened.warnings.filter(({ code }) => code === 'file-unread')).toMatchObject([
      { message: expect.stringMatching(/^d\.json: .*cut off/) },
    ]);
  });

  it('inside a zip is refused', async () => {
    await expect(openAny(zip({ 'a.json': zip({ 'b.json': '{}' }) }))).rejects.toThrow(/an archive too/);
  });

  it('of a tavern_sync project brings the texts that its index names', async () => {
    const row = (name, file) => `  - { name: ${name}, strategy: { type: constant }, file: '${file}' }\n`;
    const opened = await openAny(
      zip({
        'p/book/index.yaml': `entries:\n${row('A', 'coast\\café')}${row('B', '../合集')}${row('C', '../合集')}${row('D', 'gone')}`,
        'p/book/coast/cafe\u0301.yaml': 'open: late',
        'p/tavern_sync.yaml': 'configs:\n  book: { type: worldbook }',
        'p/README.md': '# Coast\n\nHow to build it.',
        'p/合集.txt': '# ^C\r\nThird.\r\n\r\n# ^B\r\nSecond.\r\n',
      }),
    );
    expect(contentsOf(opened)).toEqual(['open: late', 'Second.', 'Third.', '']);
    expect(opened.notes[0].message).toMatch(/not imported: .*tavern_sync.yaml.*README/);
    expect(opened.warnings).toMatchObject([
      { code: 'content-missing', message: expect.stringContaining('gone') },
    ]);
  });
});

describe('a folder', () => {
  it('of a tavern_sync project brings its texts too', async () => {
    const files = Object.entries({
      'index.yaml': 'entries:\n  - name: A\n    strategy: { type: constant }\n    file: coast/a\n',
      'coast/a.md': 'First.',
    }).map(([path, text]) => ({ path, size: text.length, read: async () => textBytes(text) }));
    const { books } = await readFolder('p', files, { newId: countingIds() });
    expect(books[0].entries).toMatchObject([{ title: 'A', content: 'First.', constant: true }]);
  });
});

describe('a WebP card', () => {
  function webp(comment, { isLittle = false, prefix = '', isNested = false }) {
    const text = textBytes(`ASCII\0\0\0${comment}`);
    const head = new Uint8Array(44);
    const view = viewOf(head);
    head.set(latin1Bytes(isLittle ? 'II' : 'MM'));
    view.setUint32(4, 8, isLittle);
    function directory(at, tag, count, value) {
      view.setUint16(at, 1, isLittle);
      view.setUint16(at + 2, tag, isLittle);
      view.setUint32(at + 6, count, isLittle);
      view.setUint32(at + 10, value, isLittle);
    }
    if (isNested) directory(8, 0x8769, 1, 26);
    directory(isNested ? 26 : 8, 0x9286, text.length, 44);
    const file = joinBytes([
      latin1Bytes(`RIFF\0\0\0\0WEBPVP8L\x01\0\0\0x\0EXIF\0\0\0\0${prefix}`),
      head,
      text,
    ]);
    viewOf(file).setUint32(26, file.length - 30, true);
    return file;
  }
  const json = JSON.stringify(card(2, BOOK));

  it.each([
    webp(json, { isLittle: true }),
    webp(textBytes(json).join(), { prefix: 'Exif\0\0', isNested: true }),
  ])('is read and written back (%#)', (bytes) => {
    const opened = open(bytes);
    expect(opened.contents.entries[0].keys).toEqual(['港']);
    expect(save(opened).bytes).toEqual(bytes);
    const file = save(withEntry(opened, 0, { content: 'It thaws.' }));
    expect([file.fileName, contentsOf(reopen(file))]).toEqual(['Maren.webp', ['It thaws.']]);
    expect(textOf(file)).not.toContain('freezes');
    expect(contentsOf(reopen(save(opened, 'card_v3', { container: 'png' })))).toEqual(['It freezes.']);
    expect(() => open(bytes.slice(0, -9))).toThrow(/cut off/);
  });
});

describe('a card', () => {
  const definition = {
    name: 'Maren',
    personality: 'A pilot.',
    description: 'By Ann.',
    first_message: 'Ahoy.',
    embedded_lorebook: BOOK,
  };

  it.each([
    { type: 'marinara_character', version: 1, data: card(2, BOOK) },
    { character: card(2, BOOK), views: 3 },
    { node: { id: 1, topics: ['sea'], definition } },
  ])('in a wrapper is read, and goes back into it (%#)', (file) => {
    const opened = open(file);
    expect(opened.character).toMatchObject({ description: 'A pilot.', firstMessage: 'Ahoy.', tags: ['sea'] });
    expect(jsonOf(save(opened))).toEqual(file);
    const edited = save(withEntry(opened, 0, { content: 'It thaws.' }));
    expect([Object.keys(jsonOf(edited)).sort(), contentsOf(reopen(edited))]).toEqual([
      Object.keys(file).sort(),
      ['It thaws.'],
    ]);
    expect(jsonOf(save(opened, 'card_v2')).spec).toBe('chara_card_v2');
  });

  it('says when its wrapper has no place for an edit', () => {
    const opened = open({ node: { definition } });
    expect(codes(save({ ...opened, character: { ...opened.character, creator: 'Ann' } }).report)).toContain(
      'wrapper-partly',
    );
  });

  const withData = (more) => ({ spec: 'chara_card_v2', data: { name: 'Maren', ...more } });

  it('has its book in its extensions only if it has no other', () => {
    const extensions = { character_book: { entries: [{ keys: ['a'], content: 'Spare.' }] } };
    expect(contentsOf(open(withData({ extensions })))).toEqual(['Spare.']);
    expect(contentsOf(open(withData({ extensions, character_book: BOOK })))).toEqual(['It freezes.']);
  });

  it.each([
    [{ extensions: { app: { books: [BOOK] } } }, 'data.extensions.app.books.0.entries'],
    [{ character_book: { items: BOOK.entries } }, 'data.character_book.items'],
    [{ lorebook: JSON.stringify(BOOK) }, 'data.lorebook'],
  ])('says where it has lore that is not read (%#)', (more, place) => {
    expect(open(withData(more)).warnings).toMatchObject([
      { code: 'lore-unplaced', message: expect.stringContaining(place) },
    ]);
  });
});

it('names the settings of a file of unknown shape', () => {
  const row = { title: 'Harbour', keys: ['harbour'], content: 'It freezes.', colour: 'blue' };
  expect(open([row]).warnings).toEqual([]);
  const { warnings } = open([
    { ...row, isActive: false, rules: { key_logic: 'NOT' }, chance: 0.5, position: 2 },
  ]);
  expect(warnings).toMatchObject([
    {
      code: 'settings-unclear',
      message: expect.stringMatching(/isActive, rules.key_logic, chance,? and position$/),
    },
  ]);
});

it('takes two Unicode forms of a folder’s name for one folder, and writes each back', () => {
  const rows = ['Café', 'Cafe\u0301'].map((folder) => ({
    title: 'A',
    keys: ['a'],
    content: 'Text.',
    folder,
  }));
  expect(open(rows).contents.folders).toHaveLength(1);
  expect(jsonOf(save(open(rows)))).toEqual(rows);
});

it.each([
  {
    internal: [
      ['<|BEGIN-VISIBLE-CHAT|>', 'Ahoy.'],
      ['Hello.', ''],
    ],
    visible: [['', 'Shown.']],
  },
  {
    data: [
      ['', 'Ahoy.'],
      ['Hello.', ''],
    ],
    data_visible: [],
  },
  {
    greeting: 'Ahoy.',
    messages: [
      { characterId: 'c', msg: 'Ahoy.' },
      { userId: 'u', handle: 'Ann', msg: 'Hello.' },
    ],
  },
  {
    histories: {
      histories: [
        {
          msgs: [
            { text: 'Ahoy.', src: { is_human: false } },
            { text: 'Hello.', src: { is_human: true } },
          ],
        },
      ],
    },
  },
])('reads a chat whose messages have no roles (%#)', (file) => {
  expect(open(file).chats[0].messages).toMatchObject([
    { role: 'assistant', content: 'Ahoy.' },
    { role: 'user', content: 'Hello.' },
  ]);
});
