import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { APPS } from '../../activation/apps/descriptions';
import { Engine } from '../../activation/engine';
import { jsonOf, open } from '../../formats/testing/round-trips';
import { card } from '../../formats/testing/samples';
import { newEntry } from '../../model/entry';
import { english } from '../../model/testing/english';
import { exportBook } from '../../formats/export-book';
import { withReadings } from './export-with-report';

const RUNS = Number(process.env.LOREBENCH_PROPERTY_RUNS ?? 40);

function bookOf(patches, folders = []) {
  const entries = patches.map((patch, place) =>
    newEntry({ id: `e${place}`, bookId: 'b', place, keys: ['fog'], content: `Text ${place}.`, ...patch }),
  );
  return { book: { id: 'b', name: 'Saltmere', revision: 0 }, folders, entries };
}
const exported = (contents, format, options = {}) =>
  english(withReadings(exportBook({ contents, blobs: new Map(), format, ...options }), contents));
const said = (file) => file.report.filter(({ apps }) => apps).map(({ message }) => message);

describe('the report', () => {
  it.each(['sillytavern', 'card_v3', 'card_v2', 'lorebook_v3', 'risuai', 'agnai', 'novelai', 'diceframe'])(
    'finds nothing amiss in %s with entries that are off, always active or in any order',
    (format) => {
      const book = bookOf([{}, { enabled: false }, { constant: true, keys: [] }, { order: 7 }]);
      expect(said(exported(book, format))).toEqual([]);
    },
  );

  it.each([
    ['risuai', { keys: ['a, b'] }, ['RisuAI splits a key at its comma']],
    ['risuai', { keys: ['/fog+/i'] }, ['RisuAI does not run a pattern as it is written']],
    [
      'risuai',
      { keys: ['old mill'], matchWholeWords: true },
      ['RisuAI never finds one of the keys in ordinary text'],
    ],
    ['agnai', { keys: ['St. Ives'] }, ['Agnai never finds one of the keys in ordinary text']],
    ['agnai', { keys: ['замок'] }, ['Agnai never finds one of the keys in ordinary text']],
    ['agnai', { keys: ['why?'] }, ['Agnai takes a plain key for a pattern']],
    ['agnai', { keys: ['/fog+/i'] }, ['Agnai does not run a pattern as it is written']],
    ['card_v3', { probability: 5 }, ['DiceFrame ignores “Chance”']],
    ['card_v2', { sticky: 2 }, ['RisuAI, Agnai and DiceFrame ignore “Sticky”']],
    ['card_v3', { position: 'depth', depth: 0 }, ['DiceFrame ignores “Position”']],
    [
      'card_v3',
      { position: 'depth', depth: 2, role: 'user' },
      ['RisuAI reads “Depth” differently', 'DiceFrame ignores “Position”'],
    ],
    [
      'card_v3',
      { content: '@@is_greeting 1\nText' },
      ['SillyTavern ignores some decorators', 'DiceFrame puts decorators into the prompt as text'],
    ],
    ['sillytavern', { position: 'outlet' }, ['SillyTavern cannot use some entries']],
    ['diceframe', { order: 0 }, []],
  ])('for %s says of %j what the apps read', (format, patch, lines) =>
    expect(said(exported(bookOf([patch]), format))).toEqual(lines.map((line) => `${line}: 1 entry`)),
  );

  it('says once that a field is ignored, and what becomes of it', () => {
    expect(exported(bookOf([{ sticky: 2 }]), 'agnai').report).toMatchObject([
      { message: 'Agnai ignores “Sticky”: 1 entry', detail: expect.stringContaining('Nothing is lost') },
    ]);
  });

  it('still names the entries that lose a field and that no reading speaks of', () => {
    const { report } = exported(bookOf([{ sticky: 2 }, { sticky: 3, enabled: false }]), 'agnai', {
      clean: true,
    });
    expect(report).toMatchObject([
      { message: 'Agnai ignores “Sticky”: 1 entry', entryIds: ['e0'] },
      {
        message: 'Agnai ignores “Sticky”: 1 other entry',
        entryIds: ['e1'],
        detail: expect.stringContaining('does not hold it'),
      },
    ]);
  });

  it('names what a card that goes back as it came gets wrong', () => {
    const file = card(3);
    file.data.character_book.entries = [{ keys: ['a'], content: 'Off', enabled: false }];
    const { contents, character } = open(file);
    const same = exported(contents, 'same', { character });
    expect(jsonOf(same)).toEqual(file);
    expect(said(same)).toEqual(['RisuAI uses entries that are switched off: 1 entry']);
    expect(said(exported(contents, 'card_v3', { character }))).toEqual([]);
  });

  it('reads a PNG’s V2 copy for Agnai', () => {
    const book = bookOf([{ selective: true, secondaryKeys: ['a'] }, { constant: true }]);
    expect(said(exported(book, 'card_v3'))).toEqual([]);
    expect(said(exported(book, 'card_v3', { container: 'png' }))).toEqual([
      'Agnai ignores “Secondary keys”: 1 entry',
    ]);
  });
});

const sometimes = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });
const logic = sometimes('any', 'all', 'not_any', 'not_all');
const settings = fc.record({
  enabled: fc.constantFrom(true, true, true, false),
  folderId: fc.constantFrom(undefined, undefined, undefined, 'on', 'off'),
  constant: fc.constantFrom(undefined, false, false, true),
  keys: fc.subarray(['fog', 'mill'], { minLength: 1 }),
  matchMode: sometimes('any', 'any', 'all'),
  secondaryKeys: fc.subarray(['eel', 'quay']),
  selective: sometimes(true, false),
  selectiveLogic: logic,
  caseSensitive: sometimes(true, false),
  matchWholeWords: sometimes(true, false),
  scanDepth: sometimes(1, 3),
  probability: sometimes(0, 5, 60, 100),
  useProbability: sometimes(true, false),
  delay: sometimes(0, 20),
  position: sometimes('after_char', 'depth'),
  depth: sometimes(0, 2),
  role: sometimes('system', 'user'),
});

const COMBINE = {
  any: (hits) => hits.some(Boolean),
  all: (hits) => hits.every(Boolean),
  not_any: (hits) => !hits.some(Boolean),
  not_all: (hits) => !hits.every(Boolean),
};
const CHAT_LENGTH = 8;
const ROLL = 0.5;

/** What an entry says, read the obvious way. Nothing where it leaves the answer to the app's own settings. */
function meansToFire(entry, { words, age, spelling }) {
  const chance = entry.useProbability === false ? 100 : (entry.probability ?? 100);
  if (!entry.enabled || entry.folderId === 'off' || chance < ROLL * 100 || entry.delay > CHAT_LENGTH)
    return false;
  if (entry.constant) return true;
  const rule = { plain: false, capitals: entry.caseSensitive, inside: entry.matchWholeWords }[spelling];
  if (rule === undefined || (age > 0 && entry.scanDepth === undefined)) return undefined;
  const hits = (keys) => keys.map((key) => words.includes(key) && !rule && age < (entry.scanDepth ?? 1));
  const isGated = entry.selective && entry.secondaryKeys.length > 0;
  return (
    COMBINE[entry.matchMode ?? 'any'](hits(entry.keys)) &&
    (!isGated || COMBINE[entry.selectiveLogic ?? 'any'](hits(entry.secondaryKeys)))
  );
}

function meansToPlace({ position, depth = 4, role = 'system' }) {
  return position === 'depth'
    ? { slot: expect.stringMatching(/^(depth|chat_from_end)$/), depth, role }
    : { slot: position };
}

const SPELLINGS = {
  plain: (word) => word,
  capitals: (word) => word.toUpperCase(),
  inside: (word) => `x${word}x`,
};
const MOMENTS = [
  [],
  ['fog'],
  ['fog', 'mill'],
  ['fog', 'mill', 'eel'],
  ['fog', 'mill', 'eel', 'quay'],
].flatMap((words) => [
  ...Object.keys(SPELLINGS).map((spelling) => ({ words, spelling, age: 0 })),
  { words, spelling: 'plain', age: 2 },
]);

function chatOf({ words, spelling, age }) {
  return Array.from({ length: CHAT_LENGTH }, (_, place) => ({
    role: place % 2 ? 'user' : 'assistant',
    content:
      place === CHAT_LENGTH - 1 - age ? `so ${words.map(SPELLINGS[spelling]).join(' ')} is` : 'nothing',
  }));
}

const FOLDERS = [
  { id: 'on', bookId: 'b', place: -2, name: 'On' },
  { id: 'off', bookId: 'b', place: -1, name: 'Off', off: true },
];
const READERS = Object.values(APPS).flatMap(({ id, deliveries, isSpecification }) =>
  deliveries
    .filter(({ isStored }, place) => !isStored && (place === 0 || !isSpecification))
    .map(({ format }) => ({ app: id, format })),
);

it.each(READERS)(
  'in $format, each field acts as meant in $app, or the report names it',
  ({ app, format }) => {
    let compared = 0;
    const property = fc.property(
      fc.array(settings, { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      (patches, clean) => {
        const book = bookOf(patches, FOLDERS);
        const file = exported(book, format, { clean });
        // The app is given the file itself, as a scenario gives it.
        const { contents } = open(file.bytes);
        const engine = new Engine(app, {
          books: [{ contents, scope: 'character', delivery: format }],
          rolls: { kind: 'fixed', value: ROLL },
        });
        const prompts = MOMENTS.map((moment) => engine.firstTurn(chatOf(moment)).prompt);
        for (const entry of book.entries) {
          const named = file.report.filter(
            ({ apps, entryIds }) => apps?.includes(app) && entryIds.includes(entry.id),
          );
          if (named.some(({ code }) => code !== 'field-ignored')) continue;
          const left = { ...entry };
          for (const { field } of named) left[field] = field === 'secondaryKeys' ? [] : undefined;
          MOMENTS.forEach((moment, at) => {
            const fires = meansToFire(left, moment);
            if (fires === undefined) return;
            const piece = prompts[at].find(({ text }) => text.includes(entry.content));
            expect(piece !== undefined, JSON.stringify([entry.id, moment])).toBe(fires);
            if (piece && left.position) expect(piece).toMatchObject(meansToPlace(left));
            compared++;
          });
        }
      },
    );
    fc.assert(property, { seed: 12, numRuns: RUNS });
    expect(compared).toBeGreaterThan(RUNS * 10);
  },
);
