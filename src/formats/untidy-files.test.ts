import { describe, expect, it } from 'vitest';
import { joinBytes } from './containers/bytes';
import { MAX_ENTRIES, MAX_FILE_BYTES } from './limits';
import { codes, jsonOf, meaningOf, open, reopen, save, textBytes, withEntry } from './testing/round-trips';
import { card, SAMPLES } from './testing/samples';

const ROW = { uid: 0, key: ['café', 'quay'], content: 'See http://a.b, “now”]', order: 7, disable: true };
const world = (row = {}) => ({ entries: { 0: { ...ROW, ...row } } });
const TEXT = JSON.stringify(world(), null, 2);
const meaning = (file) => meaningOf(open(file).contents);

describe('a file as people save it reads like a clean one', () => {
  it.each([
    ['a byte order mark', `\ufeff${TEXT}`],
    ['CRLF', TEXT.replaceAll('\n', '\r\n')],
    ['nulls', world({ keysecondary: null, comment: null, probability: null, characterFilter: null })],
    ['an id as text', world({ uid: '0' })],
    ['an empty key', world({ key: ['café', '', 'quay'], keysecondary: [''] })],
  ])('%s, with no warning', (_, file) => {
    expect(meaning(file)).toEqual(meaning(TEXT));
    expect(open(file).warnings).toEqual([]);
  });

  it.each([
    ['UTF-16', new Uint8Array(Buffer.from(`\ufeff${TEXT}`, 'utf16le'))],
    ['big-endian UTF-16 with no mark', new Uint8Array(Buffer.from(TEXT, 'utf16le').swap16())],
    ['Windows-1252', new Uint8Array(Buffer.from(TEXT.replace('“', '\x93').replace('”', '\x94'), 'latin1'))],
    ['trailing commas', TEXT.replace('true', 'true, /* last */').replace('"quay"', '"quay",')],
    ['comments', `// Lore\n${TEXT.replace('7,', '7, // the "order"')}\n/* end */`],
    ['a code fence', `Here it is:\n\`\`\`json\n${TEXT}\n\`\`\`\nEnjoy "it".`],
    ['a code fence on one line', `\`\`\`json ${JSON.stringify(world())}\`\`\``],
    ['a comment that ends in CR', `// Lore\n${TEXT}`.replaceAll('\n', '\r')],
    ['no-break spaces', TEXT.replaceAll('  ', '\u00a0\u00a0')],
    ['two byte order marks, and padding', `\ufeff\ufeff${TEXT}\0\0\x1a`],
    ['NaN', TEXT.replace('7,', '7, "depth": NaN, "sticky": -Infinity,')],
    ['entries as a list', { entries: [ROW] }],
    ['a gap in the entries', { entries: { 0: ROW, 1: null } }],
    ['keys as one string', world({ key: 'café, quay' })],
    ['a list in quotes', world({ key: '["café", "quay"]', keysecondary: '[]' })],
    ['numbers and flags as text', world({ order: '7', disable: 'TRUE', constant: 'false' })],
  ])('%s, with the repair reported', (_, file) => {
    expect(meaning(file)).toEqual(meaning(TEXT));
    expect(new Set(codes(open(file).warnings))).toEqual(new Set(['repaired']));
  });

  it('keeps the other accents when one byte of marked UTF-8 is bad', () => {
    const [before, after] = `\ufeff${TEXT}`.split('now');
    const { contents, warnings } = open(
      joinBytes([textBytes(before), Uint8Array.of(0xff), textBytes(after)]),
    );
    expect(contents.entries[0].keys[0]).toBe('café');
    expect(codes(warnings)).toEqual(['repaired']);
  });

  it.each([
    '9007199254740993',
    '-1234567890123456789',
    '1000000000000000000000000',
    '1e400',
    '9007199254740992',
    '"9007199254740993"',
  ])('writes %s back digit for digit, also by way of a picture', (number) => {
    const opened = open(TEXT.replace('7,', `7, "stamp": ${number},`));
    const viaCard = reopen(save(opened, 'card_v3', { container: 'png' }));
    expect(opened.warnings).toEqual([]);
    for (const { bytes } of [save(withEntry(opened, 0, { order: 8 })), save(viaCard, 'sillytavern')]) {
      expect(/"stamp": ([^,\n]*)/.exec(new TextDecoder().decode(bytes))[1]).toBe(number);
    }
  });

  it('reads long numbers in the fields that it shows, and tells such ids apart', () => {
    const row = (id) => `{"id":${id},"keys":["a"],"content":"b","insertion_order":${id}}`;
    const text = `[${row('9007199254740993')},${row('9007199254740992')}]`;
    const opened = open(text);
    expect(opened.warnings).toEqual([]);
    expect(opened.contents.entries[0]).toMatchObject({ fileId: '9007199254740993', order: 2 ** 53 });
    expect(new TextDecoder().decode(save(opened).bytes).replace(/\s/g, '')).toBe(text);
  });

  it('repairs a long number that stands for a key, as it does a short one', () => {
    const opened = open(TEXT.replace('"quay"', '123456789012345678'));
    expect(codes(opened.warnings)).toEqual(['repaired']);
    expect(jsonOf(save(opened, 'sillytavern')).entries[0].key).toEqual(['café', '123456789012345678']);
  });

  it('reads a line break typed inside quotes', () => {
    expect(open(TEXT.replace('See ', 'See\n')).contents.entries[0].content).toMatch(/^See\nhttp/);
  });

  it('keeps both rows of one name', () => {
    const row = (content) => JSON.stringify({ ...ROW, content });
    const { contents, warnings } = open(`{"entries": {"0": ${row('a')}, "0": ${row('b')}}}`);
    expect(contents.entries.map(({ content }) => content).sort()).toEqual(['a', 'b']);
    expect(codes(warnings)).toEqual(['repaired', 'duplicate-id']);
  });

  it('goes back untidy as the same file, and tidy under the format’s name', () => {
    const untidy = { entries: [{ ...ROW, key: 'café, quay', order: '7' }] };
    expect(jsonOf(save(open(untidy)))).toEqual(untidy);
    expect(jsonOf(save(open(untidy), 'sillytavern'))).toEqual(world());
  });

  it('treats __proto__ as data', () => {
    const text = '{"entries": {"__proto__": {"key": ["a"], "content": "b", "__proto__": {"disable": true}}}}';
    const opened = withEntry(open(text), 0, { title: 'c' });
    expect(opened.contents.entries[0].enabled).toBe(true);
    expect(JSON.stringify(jsonOf(save(opened)))).toBe(
      JSON.stringify(JSON.parse(text)).replace('}}}}', '},"comment":"c"}}}'),
    );
  });

  it('ignores what a file claims to carry if it is not of our making', () => {
    const lorebench = { fields: { keys: 5, id: 'x', position: 'sideways', note: 'Kept' } };
    const [entry] = open(world({ extensions: { lorebench } })).contents.entries;
    expect(entry).toMatchObject({ keys: ROW.key, note: 'Kept' });
    expect(entry).not.toHaveProperty('position');
  });
});

describe('cards', () => {
  it.each([undefined, null, {}, []])('opens one whose book is %j without a book, and adds none', (book) => {
    const json = JSON.parse(JSON.stringify({ ...card(2), data: { ...card(2).data, character_book: book } }));
    const opened = open(json);
    expect(opened.contents).toMatchObject({ book: { name: 'Maren' }, entries: [] });
    expect([opened.books, opened.bindings]).toEqual([[], []]);
    expect(jsonOf(save(opened))).toEqual(json);
  });

  it('keeps ids that collide with a row’s place, and warns of them', () => {
    const json = card(2, {
      entries: [
        { keys: ['a'], content: 'a' },
        { id: 0, keys: ['b'], content: 'b' },
      ],
    });
    expect(codes(open(json).warnings)).toEqual(['duplicate-id']);
    expect(jsonOf(save(open(json)))).toEqual(json);
    expect(jsonOf(save(open(json), 'card_v3')).data.character_book.entries.map(({ id }) => id)).toEqual([
      1, 0,
    ]);
  });

  it('does not take SillyTavern’s use_regex at its word', () => {
    const entries = [{ position: 0, display_index: 0 }, {}].map((extensions) => ({
      keys: ['a?'],
      use_regex: true,
      extensions,
    }));
    expect(open(card(3, { entries })).contents.entries.map(({ useRegex }) => useRegex)).toEqual([
      undefined,
      true,
    ]);
  });

  it('writes an edit to the character in both places', () => {
    const opened = open(card(3));
    const json = jsonOf(save({ ...opened, character: { ...opened.character, name: 'Oss' } }));
    expect(json).toEqual({
      ...card(3),
      name: 'Oss',
      data: { ...card(3).data, name: 'Oss', extensions: { world: 'Saltmere' } },
    });
  });
});

it.each([
  [
    'chub',
    'entries.1',
    { keys: ['quay'], enabled: false, order: 3, title: 'Quay', probability: 5 },
    {
      key: ['quay'],
      keys: ['quay'],
      disable: true,
      enabled: false,
      order: 3,
      insertion_order: 3,
      comment: 'Quay',
      name: 'Quay',
      extensions: { probability: 5 },
    },
  ],
  [
    'agnai',
    'entries.0',
    { content: 'a', keys: ['b'] },
    { entry: 'a', content: 'a', keywords: ['b'], keys: ['b'] },
  ],
  ['janitor', '0', { keys: ['a', 'b'] }, { key: ['a', 'b'], keysRaw: 'a, b', keywordsRaw: 'a, b' }],
  ['bare-book', 'entries.0', { order: 9, position: 'before_char' }, { insertionOrder: 9, position: 0 }],
  [
    'diceframe-download',
    'native_backup.data.entries.1',
    { content: 'a', keys: ['b'], tier: 'archived' },
    { content: 'a', keywords: ['b'], tier: 'archived' },
  ],
])('changes every spelling in %s', (sample, path, patch, expected) => {
  const json = jsonOf(save(withEntry(open(SAMPLES[sample]), 0, patch)));
  expect(path.split('.').reduce((value, name) => value[name], json)).toMatchObject(expected);
});

it.each([
  ['risuai', 'type'],
  ['agnai', 'kind'],
  ['lorebook_v3', 'spec'],
  ['novelai', 'lorebookVersion'],
])('knows a file of %s by its rows when it lacks its %s', (format, marker) => {
  expect(open({ ...SAMPLES[format], [marker]: undefined }).format).toBe(format);
});

it('tells bare lists apart by their settings, however their keys are written', () => {
  const tavern = open([{ ...ROW, key: 'café, quay' }]);
  expect(tavern.format).toBe('sillytavern');
  expect(tavern.contents.entries[0]).toMatchObject({ keys: ROW.key, order: 7, enabled: false });
  const kobold = open([{ key: ROW.key, content: 'a', widisabled: true }]);
  expect(kobold.format).toBe('kobold');
  expect(kobold.contents.entries[0]).toMatchObject({ keys: ROW.key, enabled: false });
});

it('warns of an entry whose text is under another name', () => {
  expect(open(world({ content: undefined, Text: 'Warm.' })).warnings).toMatchObject([
    { code: 'content-elsewhere', message: expect.stringContaining('Text') },
  ]);
  expect(open(world({ description: 'An inn.' })).warnings).toEqual([]);
});

it('keeps the words of content that is written as an object', () => {
  expect(open(world({ content: { look: 'tall' } })).contents.entries[0].content).toContain('"look": "tall"');
});

it('stores an entry’s text once', () => {
  for (const sample of [SAMPLES.agnai, SAMPLES.sillytavern, SAMPLES['diceframe-download']]) {
    const { contents } = open(sample);
    expect(JSON.stringify(contents).split(contents.entries[0].content)).toHaveLength(2);
  }
});

it.each(
  [
    ['', /empty/],
    [TEXT.slice(0, TEXT.indexOf('http')), /cut off at line 9/],
    [TEXT.slice(0, -2), /cut off at line 13/],
    [TEXT.replace('7,', '7'), /damaged at line 11: a comma is missing/],
    [`{"entries": ${'['.repeat(100_000)}`, /limit of 200 levels/],
    [`{"entries": [${'{"key":[]},'.repeat(MAX_ENTRIES)}{}]}`, /more entries than the limit of 150,000/],
    [{ entries: [ROW, 'later'] }, /Item 2 of the entries/],
    [{ temperature: 1 }, /not a lorebook.*temperature/],
    [new Uint8Array(MAX_FILE_BYTES + 1), /limit of 512 MB/],
  ].map(([file, cause]) => [cause, () => open(file)]),
)('refuses with %s', (cause, read) => expect(read).toThrow(cause));
