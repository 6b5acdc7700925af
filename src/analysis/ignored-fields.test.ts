import { expect, test } from 'vitest';
import { APPS } from '../activation/apps/descriptions';
import { Engine } from '../activation/engine';
import { becomesSetting } from '../formats/decorator-settings';
import { newEntry } from '../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS } from '../model/entry-fields';
import { ignoredFields, isAlwaysIgnored } from './ignored-fields';

const entryWith = (fields) =>
  newEntry({ id: 'e', bookId: 'b', place: 0, keys: ['eel'], content: 'Eels.', ...fields });

test.each([
  ['sillytavern', 'sillytavern', { sticky: 2, characterNames: ['a'], useRegex: true, note: 'mine' }, []],
  ['sillytavern', 'card_v3', { sticky: 2, characterNames: ['a'] }, ['characterNames']],
  ['sillytavern', 'sillytavern', { priority: 5, tier: 'core' }, ['priority', 'tier']],
  ['sillytavern', 'sillytavern', { priority: 7, order: 7 }, []],
  ['sillytavern', 'sillytavern', { keys: ['a', 'b'], matchMode: 'all' }, []],
  ['sillytavern', 'sillytavern', { keys: ['a', 'b'], matchMode: 'not_any' }, ['matchMode']],
  ['risuai', 'risuai', { enabled: false, position: 'depth', depth: 2, scanDepth: 3 }, []],
  ['risuai', 'risuai', { position: 'note_top', caseSensitive: true }, ['position', 'caseSensitive']],
  ['risuai', 'card_v3', { enabled: false, probability: 50, scanDepth: 3 }, []],
  ['risuai', 'card_v3', { probability: 50, scanDepth: 3 }, ['scanDepth']],
  ['agnai', 'agnai', { selective: true, secondaryKeys: ['a'] }, ['secondaryKeys']],
  ['agnai', 'agnai', { constant: true }, []],
  ['agnai', 'card_v2', { constant: true, secondaryKeys: ['unused'] }, []],
  ['diceframe', 'diceframe', { sticky: 2, position: 'after_char', tier: 'core' }, ['position']],
  ['diceframe', 'card_v3', { sticky: 2, tier: 'core' }, ['sticky']],
  ['card', 'lorebook_v3', { priority: 5, cooldown: 2 }, ['cooldown']],
])('%s, given %s with %j', (app, format, fields, ignored) =>
  expect(ignoredFields(entryWith(fields), app, format)).toEqual(ignored),
);

function unusual(field) {
  const { kind, choices, assumed } = ENTRY_FIELDS[field];
  if (kind === 'choice') return Object.keys(choices).at(-1);
  return { flag: !assumed, number: 1, text: 'x', list: ['x'], links: ['other'] }[kind];
}

function outcome(app, delivery, fields) {
  const other = entryWith({ id: 'other', place: 1, keys: ['quay'], content: 'An eel.', order: 50 });
  const contents = {
    book: { id: 'b', name: '', revision: 0, recursiveScanning: true },
    folders: [],
    entries: [entryWith(fields), other],
  };
  const engine = new Engine(app, {
    books: [{ contents, scope: 'character', delivery }],
    rolls: { kind: 'fixed', value: 0.5 },
  });
  const chat = ['The quay.', 'No.', 'EEL!', 'An eel here', 'No.', 'wheels', 'No.', 'No.'].map(
    (content, index) => ({
      role: index % 2 ? 'assistant' : 'user',
      content,
    }),
  );
  return Array.from(
    engine.replay(chat, { turns: chat.map((_, index) => index + 1) }),
    ({ prompt }) => prompt,
  );
}

test('no field that is said to be ignored changes what the app’s scan does', () => {
  const obeyed = [];
  for (const { id: app, deliveries } of Object.values(APPS)) {
    for (const { id, format } of deliveries) {
      const plain = JSON.stringify(outcome(app, id, {}));
      expect(plain).toContain('Eels.');
      for (const field of ENTRY_FIELD_NAMES.filter((each) => isAlwaysIgnored(each, app, format)))
        if (JSON.stringify(outcome(app, id, { [field]: unusual(field) })) !== plain)
          obeyed.push(`${app} ${id} ${field}`);
    }
  }
  expect(obeyed).toEqual([]);
});

test('a decorator becomes a setting only where the format has one, and the entry is not its own', () => {
  expect(becomesSetting('@@depth 2', undefined, 'sillytavern')).toBe(true);
  expect(becomesSetting('@@is_greeting 2', undefined, 'sillytavern')).toBe(false);
  expect(becomesSetting('@@depth 2', undefined, 'agnai')).toBe(false);
  expect(becomesSetting('@@depth 2', { format: 'sillytavern', record: {} }, 'sillytavern')).toBe(false);
});
