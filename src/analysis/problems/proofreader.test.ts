import { describe, expect, test } from 'vitest';
import { readJson } from '../../formats/reading/read-json';
import { applyEdit } from '../../model/change';
import { countingIds } from '../../model/ids';
import { english } from '../../model/testing/english';
import { Analyst } from '../analyst';
import { analysed, linked } from '../testing/analysed';
import { PROBLEM_CODES } from './problem';
import { ProblemUpdates } from './problem-updates';
import { Proofreader } from './proofreader';
import { fixStep } from './fix-edits';

const problemsOf = (entries, setup?) => english(new Proofreader(analysed(entries, setup)).problems());
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const LONG = 'Salt and more salt. '.repeat(200);
const not = (keys, logic = 'not_any') => ({ secondaryKeys: keys, selective: true, selectiveLogic: logic });
const STORED = { app: 'diceframe', delivery: 'diceframe_stored' };
const WAITS = { delayUntilRecursion: 1 };

/** Each `fault` has that problem alone, about the entries `at` (by default the first). Each `near` has none. */
const CASES = {
  'never-activates': {
    'no keys': { fault: [{ keys: [] }], near: [{ keys: [], constant: true }] },
    'a blank key': { fault: [{ keys: [''] }], near: [{ keys: [], vectorized: true }] },
    'no keys, and not forced': { fault: [{ keys: [] }], near: [{ keys: [], content: '@@activate\nText' }] },
    'no keys, and switched on': { fault: [{ keys: [] }], near: [{ keys: [], enabled: false }] },
    'a key that is excluded': {
      fault: [{ keys: ['Wolf'], ...not(['wolf']) }],
      near: [{ keys: ['wolf', 'bear'], ...not(['wolf']) }],
      error: true,
    },
    'a key that holds the excluded word': {
      fault: [{ keys: ['grey wolf'], ...not(['wolf']) }],
      near: [{ keys: ['wolf'], ...not(['grey wolf']) }],
      error: true,
    },
    'not all of its own key': {
      fault: [{ keys: ['wolf'], ...not(['wolf'], 'not_all') }],
      near: [{ keys: ['wolf'], ...not(['wolf', 'bear'], 'not_all') }],
      error: true,
    },
    'an exclusion that is in force': {
      fault: [{ keys: ['wolf'], ...not(['wolf']) }],
      near: [{ keys: ['wolf'], ...not(['wolf']), selective: false }],
      error: true,
    },
    'an exclusion by decorator': {
      app: 'card',
      fault: [{ keys: ['wolf'], content: '@@exclude_keys wolf\nText' }],
      near: [{ keys: ['wolf'], content: '@@exclude_keys bear\nText' }],
      error: true,
    },
    'waiting, and never mentioned': { fault: [WAITS, {}], near: [WAITS, { content: 'See key0x.' }] },
    'waiting, with nothing to recurse': {
      fault: [WAITS, { content: 'See key0x.', preventRecursion: true }],
      near: [{ ...WAITS, constant: true }, {}],
      error: true,
    },
    'waiting, and not to be woken': {
      fault: [{ ...WAITS, excludeRecursion: true }, { content: 'See key0x.' }],
      near: [{ excludeRecursion: true }, { content: 'See key0x.' }],
      error: true,
    },
    'waiting with recursion off': {
      settings: { world_info_recursive: false },
      fault: [WAITS, { content: 'See key0x.' }],
      near: [{}, { content: 'See key0x.' }],
      error: true,
    },
    'waiting for each other': {
      fault: [{ ...WAITS, content: 'key1x' }, { ...WAITS, content: 'key0x' }, {}],
      at: [[0], [1]],
      near: [{ ...WAITS, content: 'key1x' }, { ...WAITS, content: 'key0x' }, { content: 'See key0x.' }],
    },
    'no keys and no link to it': {
      ...STORED,
      fault: [{ keys: [] }, {}],
      near: [{ keys: [] }, { links: ['0'] }],
    },
    'no chance': { fault: [{ probability: 0 }], near: [{ probability: 0, useProbability: false }] },
    'an outlet with no name': {
      fault: [{ position: 'outlet' }],
      near: [{ position: 'outlet', outletName: 'notes' }],
      error: true,
    },
  },
  'empty-content': {
    'white space': { fault: [{ content: ' \n' }], near: [{ content: '', automationId: 'ring' }] },
    'only a decorator': { fault: [{ content: '@@activate' }], near: [{ content: '{{// a note}}' }] },
  },
  'invalid-regex': {
    'an open bracket': { fault: [{ keys: ['/wol(f/i'] }], near: [{ keys: ['wol(f'] }], error: true },
    'a secondary key': { fault: [not(['/[a/'], 'any')], near: [not(['/[a]x/'], 'any')], error: true },
    'unknown flags': { fault: [{ keys: ['/wolf/x'] }], near: [{ keys: ['/home/maren'] }], error: true },
    'no closing slash': { fault: [{ keys: ['/wolf|bear'] }], near: [{ keys: ['/roll'] }], error: true },
    'a bare inner slash': {
      fault: [{ keys: ['/port/side/i'] }],
      near: [{ keys: ['/port\\/side/i'] }],
      error: true,
    },
    'a bare pattern': {
      app: 'card',
      fault: [{ keys: ['C++'], useRegex: true }],
      near: [{ keys: ['C++'] }],
      error: true,
    },
    'by Python’s rules': {
      ...STORED,
      fault: [{ keys: ['/(?<n>wolf)/'], patternDialect: 'python' }],
      near: [{ keys: ['/(?P<n>wolf)/'], patternDialect: 'python' }],
      error: true,
    },
  },
  'slow-regex': {
    'a repeated repeat': {
      fault: [{ keys: ['/(\\w+\\s?)+wolf/'] }, { content: `${'a'.repeat(60)}! wolf` }],
      near: [{ keys: ['/(\\w+\\s)+wolf/'] }],
      error: true,
    },
    'repeats that compete': { fault: [{ keys: ['/.*.*wolf/'] }], near: [{ keys: ['/wolf.*bear/'] }] },
  },
  'duplicate-key': {
    'in another case': {
      fault: [{ keys: ['Maren', 'keeper', 'maren'] }],
      near: [{ keys: ['Maren', 'maren'], caseSensitive: true }],
    },
    'among the secondary keys': {
      fault: [not(['gale', ' gale'], 'any')],
      near: [{ keys: ['gale'], ...not(['gale'], 'any') }],
    },
    'but for a space': {
      app: 'risuai',
      fault: [{ keys: ['salt pan', 'saltpan'] }],
      near: [{ keys: ['salt pan', 'salt-pan'] }],
    },
  },
  'shared-key': {
    'two entries': {
      fault: [{ keys: ['ferry', 'barge'] }, {}, { keys: ['Ferry'] }],
      at: [[0, 2]],
      near: [{ keys: ['ferry'] }, { keys: ['ferry'], enabled: false }],
    },
    'with nothing to tell them apart': {
      fault: times(2, () => ({ keys: ['ferry'], ...not(['night']) })),
      at: [[0, 1]],
      near: [
        { keys: ['ferry'], ...not(['night']) },
        { keys: ['ferry'], ...not(['night'], 'any') },
      ],
    },
    'in no group': {
      fault: times(2, () => ({ keys: ['rumour'] })),
      at: [[0, 1]],
      near: times(2, () => ({ keys: ['rumour'], group: 'talk' })),
    },
  },
  'common-key': {
    'an everyday word': { fault: [{ keys: ['ferry', 'The'] }], near: [{ keys: ['the ferry'] }] },
    'in any case': { fault: [{ keys: ['IT'] }], near: [{ keys: ['IT'], caseSensitive: true }] },
    'a key of spaces': { fault: [{ keys: ['ferry', ' '] }], near: [{ keys: ['ferry', ''] }] },
    'one letter': { fault: [{ keys: ['x'] }], near: [{ keys: ['龍'], matchWholeWords: false }] },
    'inside an everyday word': {
      fault: [{ keys: ['hat'], matchWholeWords: false }],
      near: [{ keys: ['hat'] }],
    },
    'a pattern that matches nothing too': { fault: [{ keys: ['/wolf|/'] }], near: [{ keys: ['/.*/'] }] },
    'with no second condition': {
      fault: [{ keys: ['you'] }],
      near: [{ keys: ['you'], ...not(['drown'], 'any') }],
    },
  },
  'unsplit-key': {
    'a comma': { fault: [{ keys: ['ferry, barge'] }], near: [{ keys: ['1,000 Isles', '/ar{1,2}ow/'] }] },
    'a full-width comma': {
      fault: [{ keys: ['港，灯台'], matchWholeWords: false }],
      near: [{ keys: ['Wick, Tamsin'], content: 'Filed as Wick, Tamsin.' }],
    },
  },
  'whole-word-script': {
    'Cyrillic inside longer words': {
      fault: [{ keys: ['кот'] }, {}, { keys: ['дом'] }],
      at: [[0, 2]],
      near: [{ keys: ['кот'], matchWholeWords: false }, { keys: ['café'] }],
    },
    'Chinese, which is missed beside a digit': {
      fault: [{ keys: ['灯塔'] }],
      near: [{ keys: ['灯塔'], matchWholeWords: false }],
    },
    'Japanese in a sentence': {
      app: 'diceframe',
      fault: [{ keys: ['灯台'], matchWholeWords: true }],
      near: [{ keys: ['кот'], matchWholeWords: true }],
    },
    'an accent at the end': { app: 'agnai', fault: [{ keys: ['café'] }], near: [{ keys: ['naïve'] }] },
  },
  'duplicate-content': {
    'but for white space': {
      fault: [{ content: 'It burns green.' }, { content: 'It burns\ngreen. ' }],
      at: [[0, 1]],
      near: [{ content: 'It burns green.' }, { content: 'It burns red.' }],
    },
    'in words': {
      fault: times(3, () => ({ content: 'Lore' })),
      at: [[0, 1, 2]],
      near: times(3, () => ({ content: '</lore>' })),
    },
  },
  'over-budget': {
    'the app’s': {
      fault: [{ constant: true, content: LONG }, {}, { constant: true, content: `${LONG}!` }],
      at: [[0, 2]],
      near: [{ constant: true, content: LONG }, { content: `${LONG}!` }],
    },
    'that applies': {
      fault: [{ constant: true, content: LONG + LONG }],
      near: [{ constant: true, content: LONG + LONG, ignoreBudget: true }],
    },
    'the book’s own': {
      app: 'card',
      book: { tokenBudget: 50 },
      fault: [{ constant: true, content: LONG }],
      near: [{ content: LONG }],
      error: true,
    },
  },
  'runaway-recursion': {
    'a ring': {
      fault: linked(12, (n) => [(n + 1) % 12]),
      at: [times(12, Number)],
      near: linked(4, (n) => [(n + 1) % 4]),
    },
    'a small book that is one loop': {
      fault: linked(8, () => times(8, Number)),
      at: [times(8, Number)],
      near: linked(40, (n) => (n < 8 ? times(8, Number) : [])),
    },
    'a small loop over the budget': {
      fault: linked(3, (n) => [(n + 1) % 3], LONG),
      at: [[0, 1, 2]],
      near: linked(3, (n) => [(n + 1) % 3], LONG).map((entry) => ({ ...entry, preventRecursion: true })),
    },
    'an index of the book': {
      fault: linked(20, (n) => (n ? [] : times(15, Number))),
      at: [times(15, Number)],
      near: linked(60, (n) => (n ? [] : times(15, Number))),
    },
    'within the passes allowed': {
      settings: { world_info_max_recursion_steps: 2 },
      fault: linked(14, () => times(14, Number)),
      at: [times(14, Number)],
      near: linked(14, (n) => [(n + 1) % 14]),
    },
  },
  'group-as-category': {
    'by its size': {
      fault: times(5, () => ({ group: 'Saltmere' })),
      at: [times(5, Number)],
      near: times(5, () => ({ group: 'Saltmere', keys: ['rumour'] })),
    },
    'by its name': {
      fault: times(5, (n) => ({ group: n < 3 ? 'Characters' : 'Towns' })),
      at: [
        [0, 1, 2],
        [3, 4],
      ],
      near: times(3, () => ({ group: 'weather' })),
    },
  },
  'bad-decorator': {
    'a misspelt name': {
      fault: [{ content: '@@activte\nText' }],
      near: [{ content: '@@some_app_only\n@@@activate\nText' }],
    },
    'a wrong value': {
      app: 'card',
      fault: [{ content: '@@depth deep\nText' }],
      near: [{ content: '@@depth 2\nText' }],
    },
    'below the text': {
      app: 'card',
      fault: [{ content: 'Text\n@@depth 2' }],
      near: [{ content: 'Text\n@@ -1,2 +1,2 @@' }],
    },
    'a fallback for nothing': {
      app: 'risuai',
      fault: [{ content: '@@@depth 2\nText' }],
      near: [{ content: '@@@end\nText' }],
    },
    'a space after it': {
      fault: [{ content: '@@activate \nText' }],
      near: [{ content: '@@activate\nText ' }],
    },
    'one that stops the scan': {
      app: 'risuai',
      fault: [{ content: '@@position\nText' }],
      near: [{ content: '@@position pt_top\nText' }],
      error: true,
    },
  },
  'broken-link': {
    'a deleted entry': { ...STORED, fault: [{ links: ['gone'] }], near: [{ links: ['1'] }, {}], error: true },
    'through DiceFrame’s importer': {
      app: 'diceframe',
      fault: [{ links: ['1'] }, {}],
      near: [{ links: [] }],
    },
    'a missing folder': {
      book: { folders: ['Coast'] },
      fault: [{ folderId: 'gone' }],
      near: [{ folderId: 'Coast' }],
    },
    'an injection': {
      app: 'risuai',
      fault: [{ content: '@@inject_lore Nobody\nText' }],
      near: [{ content: '@@inject_lore E1\nText' }, {}],
    },
  },
  'unclosed-block': {
    'an if': {
      fault: [{ content: '{{if $a}}Text' }],
      near: [{ content: '{{if $a}}Text{{/if}}' }],
      error: true,
    },
  },
  'constant-condition': {
    'an operator': {
      fault: [{ content: '{{if $hp > 5}}Text{{/if}}' }],
      near: [{ content: '{{if {{$hp > 5}}}}Text{{/if}}' }],
      error: true,
    },
  },
  'foreign-macro': {
    'RisuAI’s': { fault: [{ content: 'One{{br}}two' }], near: [{ content: 'One{{newline}}two' }] },
  },
  'unknown-macro': {
    misspelt: { fault: [{ content: 'It is {{weekdy}}.' }], near: [{ content: 'It is {{the day here}}.' }] },
  },
  'unset-variable': {
    'only read': {
      fault: [{ content: 'HP {{.hp}}' }],
      near: [{ content: 'HP {{.hp}}' }, { content: 'Hit.{{.hp--}}' }],
    },
  },
  'misplaced-setvar': {
    'in lore': {
      app: 'risuai',
      fault: [{ content: 'Text{{setvar::hp::1}}' }],
      near: [{ content: 'Text{{settempvar::hp::1}}' }],
    },
  },
  'comment-in-prompt': {
    'two slashes': {
      app: 'risuai',
      fault: [{ content: 'Text{{// to do}}' }],
      near: [{ content: 'Text{{comment::to do}}' }],
    },
  },
  'branch-wakes': {
    'a key in a branch': {
      app: 'risuai',
      fault: [{ content: 'Text{{#when::toggle::a}} key1x {{/when}}' }, {}],
      near: [{ content: 'Text{{#when::toggle::a}} more {{/when}}' }, {}],
    },
  },
  'ignored-by-app': {
    'a setting': {
      app: 'agnai',
      fault: [{ sticky: 3 }, {}, { sticky: 2 }],
      at: [[0, 2]],
      near: [{ sticky: 0 }],
    },
    'a ranking': {
      fault: [{ priority: 5 }, { priority: 9 }],
      at: [[0, 1]],
      near: [{ priority: 5 }, { priority: 5 }],
    },
    'a decorator': { fault: [{ content: '@@depth 2\nText' }], near: [{ content: '@@activate\nText' }] },
    'a pattern': { app: 'agnai', fault: [{ keys: ['/wolf/i'] }], near: [{ keys: ['wol*'] }] },
    'punctuation in a key': { app: 'agnai', fault: [{ keys: ['St. Ives'] }], near: [{ keys: ['St Ives'] }] },
  },
};

test('every code has cases', () => {
  // That one needs a card, and has a test file of its own.
  expect([...Object.keys(CASES), 'unlinked-card'].sort()).toEqual(PROBLEM_CODES.toSorted());
});

describe.each(Object.entries(CASES))('%s', (code, cases) => {
  describe.each(Object.entries(cases))('%s', (_, { fault, near, at = [[0]], error, ...setup }) => {
    test('is found, and its fix mends it', () => {
      const analyst = analysed(fault, setup);
      const problems = new Proofreader(analyst).problems();
      expect(
        problems.map((found) => [
          found.code,
          found.severity,
          found.entryIds.map(Number).sort((a, b) => a - b),
        ]),
      ).toEqual(at.map((places) => [code, error ? 'error' : 'warning', places]));
      if (problems[0].fix) expect(problemsOf(fixed(analyst, problems), setup)).toEqual([]);
    });

    test('is not found in the near case', () => {
      expect(problemsOf(near, setup)).toEqual([]);
    });
  });
});

function fixed({ contents: { entries } }, problems) {
  const { edits } = fixStep(
    entries,
    problems.flatMap(({ fix }) => fix?.edits ?? []),
  );
  return entries.map((entry) => edits.filter(({ id }) => id === entry.id).reduce(applyEdit, entry));
}

test('several fixes of one entry add up, and change nothing when they are made again', () => {
  const analyst = analysed([
    { keys: ['ferry, barge', 'Barge2', 'barge2', 'the', 'barge2'], content: '@@dont-Activate x\nText' },
  ]);
  const problems = new Proofreader(analyst).problems();
  const entries = fixed(analyst, problems);
  expect(entries[0]).toMatchObject({
    keys: ['ferry', 'barge', 'Barge2'],
    content: '@@dont_activate x\nText',
  });
  expect(fixed({ contents: { entries } }, problems)).toEqual(entries);
});

test('an entry in a folder that is off has no problems', () => {
  const { contents } = analysed([{ keys: [], folderId: 'Drafts' }], { book: { folders: ['Drafts'] } });
  const folders = contents.folders.map((folder) => ({ ...folder, off: true }));
  expect(
    new Proofreader(new Analyst('sillytavern', { contents: { ...contents, folders } })).problems(),
  ).toEqual([]);
});

describe('a card, as the app would import it', () => {
  function problemsOfCard(app, ...rows) {
    const entries = rows.map((row, n) => ({
      keys: [`key${n}x`],
      content: `Fact ${n}.`,
      enabled: true,
      insertion_order: 1,
      ...row,
    }));
    const file = {
      spec: 'chara_card_v3',
      spec_version: '3.0',
      data: { name: 'Maren', character_book: { entries } },
    };
    const draft = readJson(file, 'card.json', { newId: countingIds() });
    const problems = new Proofreader(new Analyst(app, { contents: draft.books[0] })).problems();
    return problems.map(({ code, entryIds }) => [code, entryIds.map((id) => draft.rowIds.indexOf(id))]);
  }

  test('loses the first of two entries with one id in SillyTavern alone', () => {
    expect(problemsOfCard('sillytavern', { id: 7 }, { id: 7 })).toEqual([['never-activates', [0]]]);
    expect(problemsOfCard('card', { id: 7 }, { id: 7 })).toEqual([]);
  });

  test('has its patterns without slashes taken for text by SillyTavern', () => {
    const withKeys = (...keys) => ({ keys, use_regex: true });
    const rows = [withKeys('wol(f|ves)'), withKeys('/bears?/', 'Tom (the elder)', 'Why not?')];
    expect(problemsOfCard('sillytavern', ...rows)).toEqual([['ignored-by-app', [0]]]);
  });

  test('has its disabled entries used by RisuAI alone', () => {
    expect(problemsOfCard('risuai', {}, { enabled: false })).toEqual([['ignored-by-app', [1]]]);
    expect(problemsOfCard('sillytavern', {}, { enabled: false })).toEqual([]);
  });

  test('has its always-active entries cancelled by use_regex under the card rules alone', () => {
    const row = {
      keys: [],
      constant: true,
      use_regex: true,
      extensions: { position: 0, display_index: 0, exclude_recursion: false },
    };
    expect(problemsOfCard('card', row)).toEqual([['never-activates', [0]]]);
    expect(problemsOfCard('sillytavern', row)).toEqual([]);
  });
});

test('a pattern that was stopped at its deadline is named, whatever its shape', () => {
  const { contents } = analysed([{ keys: ['/wolf/'] }]);
  const analyst = new Analyst('sillytavern', { contents }, { watch: { skip: new Set(['/wolf/']) } });
  expect(new Proofreader(analyst).problems()).toMatchObject([{ code: 'slow-regex', severity: 'error' }]);
});

test('a reader is told only of the codes that changed since the edition that it has', () => {
  const updates = new ProblemUpdates();
  const first = problemsOf([{ keys: [] }, { content: '' }]);
  const second = problemsOf([{ keys: [] }, {}]);
  expect(Object.keys(updates.since(first, undefined, 'a').changed)).toEqual(PROBLEM_CODES);
  expect(updates.since(second, 'a', 'b').changed).toEqual({ 'empty-content': [] });
  expect(updates.since(second, 'a', 'c').changed['never-activates']).toEqual(second);
});
