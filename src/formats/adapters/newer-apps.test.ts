import { expect, it } from 'vitest';
import { codes, jsonOf, open, reopen, save, withEntry } from '../testing/round-trips';
import { SAMPLES } from '../testing/samples';

function changed(id, change) {
  const file = structuredClone(SAMPLES[id]);
  change(file);
  return file;
}

const lumiverseCardEntries = [
  { selectiveLogic: 'not_any', position: 'outlet', outletName: 'news' },
  { position: 'depth', depth: 2, role: 'user', group: 'boats', enabled: false },
];
const rikkaHubEntries = [
  {
    position: 'depth',
    depth: 1,
    role: 'assistant',
    order: 95,
    matchWholeWords: false,
    excludeRecursion: true,
  },
  { position: 'depth', depth: 1, role: 'user', order: 100, constant: true },
];

it.each([
  [
    'marinara',
    [
      { selectiveLogic: 'not_any', position: 'depth', role: 'user', useProbability: true },
      { selectiveLogic: 'any', position: 'after_char' },
    ],
    [],
  ],
  [
    'marinara-world',
    [{ selectiveLogic: 'any', position: 'depth', useProbability: true }, { selectiveLogic: 'not_all' }],
    [],
  ],
  [
    'marinara-old-world',
    [{ selectiveLogic: 'all', position: 'depth', useProbability: true }, { selectiveLogic: 'any' }],
    [],
  ],
  [
    'lumiverse',
    [
      { selectiveLogic: 'all', position: 'outlet', order: 5 },
      { enabled: false, useRegex: true },
    ],
    ['position-approximate'],
  ],
  [
    'lumiverse-world',
    [{ selectiveLogic: 'not_any', position: 'outlet', preventRecursion: true }, { role: 'user' }],
    ['logic-unclear'],
  ],
  ['lumiverse-card_v2', lumiverseCardEntries, []],
  ['lumiverse-bare-book', lumiverseCardEntries, []],
  ['rikkahub', rikkaHubEntries, []],
  ['kelivo', rikkaHubEntries, []],
  [
    'aventuras-story',
    [
      {
        keys: ['Harbour', 'quay', 'ice'],
        content: 'It freezes.',
        note: 'It is mined.',
        priority: 70,
        matchWholeWords: true,
      },
      { enabled: false, matchWholeWords: false },
    ],
    [],
  ],
  [
    'tavern_sync',
    [
      {
        title: '1912',
        keys: ['harbour', '7'],
        selective: true,
        selectiveLogic: 'not_all',
        position: 'before_examples',
        excludeRecursion: true,
        delayUntilRecursion: 2,
        sticky: 2,
        group: 'a, b',
      },
      { constant: true, enabled: false },
    ],
    [],
  ],
  [
    'tavern_sync-zh',
    [
      { vectorized: true, position: 'depth', role: 'assistant' },
      { probability: 40, keys: ['渡船'] },
    ],
    [],
  ],
])('%s is read by its own meaning', (id, entries, warnings) => {
  const opened = open(SAMPLES[id]);
  expect(opened.contents.entries).toMatchObject(entries);
  expect(codes(opened.warnings)).toEqual(warnings);
});

it('a Marinara folder that is off silences every level under it', () => {
  const { entries } = jsonOf(save(open(SAMPLES.marinara), 'sillytavern'));
  expect(Object.values(entries)).toMatchObject([{ disable: true, useProbability: true }, { disable: false }]);
});

it('says what a Marinara book leaves open, and what cannot be run', () => {
  const file = changed('marinara', ({ data }) => {
    data.lorebook.enabled = false;
    Object.assign(data.entries[1], {
      selective: true,
      secondaryKeys: ['a', 'b'],
      ephemeral: 2,
      tagFilterMode: 'include',
    });
  });
  const { warnings } = open(file);
  expect(codes(warnings)).toEqual(['book-off', 'logic-unclear', 'conditions-not-run']);
  expect(warnings[2].message).toMatch(/ephemeral and tagFilterMode/);
});

it('a Marinara world that is converted is SillyTavern’s from then on', () => {
  const back = reopen(save(open(SAMPLES['marinara-old-world']), 'sillytavern', { clean: true }));
  expect(back.format).toBe('sillytavern');
  expect(back.contents.entries[0]).toMatchObject({ selectiveLogic: 'all', position: 'depth' });
});

it.each(['lumiverse', 'lumiverse-card_v3'])('stale settings in %s go to no other format', (id) => {
  const { extensions } = jsonOf(save(open(SAMPLES[id]), 'card_v3')).data.character_book.entries[0];
  expect(extensions.selectiveLogic).toBe(id === 'lumiverse' ? 3 : 2);
  for (const name of ['scan_depth', 'depth', 'selective_logic']) expect(extensions).not.toHaveProperty(name);
});

it('a book that was stored under a vaguer layout still goes back as it came', () => {
  const { entries } = SAMPLES['marinara-old-world'];
  const opened = open({ entries });
  opened.contents.book.source.record.extensions = SAMPLES['marinara-old-world'].extensions;
  expect(opened.contents.entries[0].position).toBe('note_top');
  expect(jsonOf(save(opened)).entries).toEqual(entries);
});

it('tavern_sync keeps its folders through an edit, and gets no member of ours', () => {
  const opened = open(SAMPLES.tavern_sync);
  const folderId = opened.contents.folders[1].id;
  const { entries } = jsonOf(save(withEntry(opened, 1, { folderId, position: 'depth', tags: ['sea'] })));
  expect(entries).toEqual([
    SAMPLES.tavern_sync.entries[0],
    {
      folder: 'Empty',
      entries: [
        { ...SAMPLES.tavern_sync.entries[2], position: { type: 'at_depth', depth: 4, role: 'system' } },
      ],
    },
  ]);
});
