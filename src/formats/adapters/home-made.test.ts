import { describe, expect, it } from 'vitest';
import { jsonOf, open, reopen, save, withEntry } from '../testing/round-trips';

const [title, keys, content] = ['Harbour', ['harbour', 'quay'], 'It freezes.'];

describe.each([
  ['a bare list', (row) => [row]],
  ['under “entries”', (row) => ({ entries: [row] })],
  ['under “lore”', (row) => ({ lore: [row] })],
])('home-made rows, %s', (_, fileOf) => {
  it.each([
    { title, keywords: keys, content },
    { name: title, keywords: keys, content },
    { title, keys, content },
    { title, key: 'harbour, quay', content },
    { title, key: keys, content },
    { title, keys, text: content },
    { title, keywords: keys, entry: content },
    { title, keywords: keys, content, type: 'place', insertion_order: 3 },
    { name: title, triggers: keys, content },
    { name: title, keys, description: content },
    { Title: title, 'Trigger words': 'harbour, quay', Text: content },
    { title, aliases: keys, role: 'port', content },
    { 标题: title, 关键词: keys, 内容: content },
  ])('%j is shown whole, and goes back as it came', (row) => {
    const opened = open(fileOf(row));
    expect(opened).toMatchObject({ format: 'lorebook_v3', warnings: [] });
    expect(opened.contents.entries).toMatchObject([{ title, keys, content }]);
    expect(opened.contents.entries[0].patternDialect).toBeUndefined();
    expect(jsonOf(save(opened))).toEqual(fileOf(row));
    expect(jsonOf(save(opened, 'sillytavern')).entries[0]).toMatchObject({
      comment: title,
      key: keys,
      content,
    });
  });
});

it('writes an edit under the row’s own names, and leaves a second text alone', () => {
  const row = { Name: title, Keywords: 'harbour, quay', content, description: 'Cold.' };
  const opened = open([row]);
  expect(jsonOf(save(withEntry(opened, 0, { title: 'A', keys: ['b', 'c'], content: 'D' })))).toEqual([
    { Name: 'A', Keywords: 'b, c', content: 'D', description: 'Cold.' },
  ]);
  expect(opened.notes).toMatchObject([
    { code: 'kept-fields', message: expect.stringMatching(/: description$/) },
  ]);
  expect(JSON.stringify(opened.contents).split(content)).toHaveLength(2);
});

it.each(['name', 'Name'])('does not write a second name beside a title that is kept as “%s”', (member) => {
  const edited = withEntry(open([{ [member]: title, keys, description: content }]), 0, { name: 'Quay' });
  const { extensions, ...row } = jsonOf(save(edited))[0];
  expect(row).toEqual({ [member]: title, keys, description: content });
  expect(reopen(save(edited)).contents.entries).toMatchObject([{ title, name: 'Quay' }]);
});

it.each([
  ['diceframe', [{ name: title, type: 'location', keywords: keys, content }]],
  ['diceframe', [{ name: title, keywords: keys, content, tier: 'core' }]],
  ['aidungeon', [{ keys: 'harbour', entry: content, description: 'Cold.' }]],
  ['kobold', [{ key: 'harbour', content }]],
  ['sillytavern', { entries: { 0: { uid: 0, key: keys, content, title } } }],
  ['agnai', { kind: 'memory', entries: [{ keywords: keys, entry: content, title }] }],
])('leaves a file of %s to its own adapter', (format, file) => {
  expect(open(file).format).toBe(format);
});
