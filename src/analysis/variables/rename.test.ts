import { expect, test } from 'vitest';
import { addRecords, invertChange } from '../../model/change';
import { newEntry } from '../../model/entry';
import { apply, withBook } from '../../model/testing/books';
import { applyChange, EMPTY_WORKSPACE } from '../../model/workspace';
import { holdersOf } from './holders';
import { knownVariables } from './known-variables';
import { renameVariable } from './rename';

const CHAT = { id: 'chat', name: 'Chat', bookId: 'book' };
const HP = { scope: 'local', name: 'hp' } as const;

const entryIn = (bookId, values) => newEntry({ id: `in ${bookId}`, bookId, place: 0, ...values });
const bound = (bookId) =>
  ({ id: bookId, bookId, scope: 'character', targetId: 'card', enabled: true }) as const;

function library({ entry = {}, card = {}, chat = {}, more = [] }) {
  const books = ['book', 'second', 'stranger'].reduce(
    (all, id) => withBook(id, {}, {}, all),
    EMPTY_WORKSPACE,
  );
  return apply(books, [
    addRecords('entries', [entryIn('book', entry)]),
    addRecords('characters', [{ id: 'card', name: 'Maren', ...card }]),
    addRecords('bindings', [bound('book'), bound('second')]),
    addRecords('chats', [{ ...CHAT, ...chat }]),
    ...more,
  ]);
}

function rename(before, app, name, variable: Parameters<typeof renameVariable>[2] = HP) {
  const renaming = renameVariable(holdersOf(before, 'book', CHAT), app, variable, name);
  return { ...renaming, after: applyChange(before, renaming.change) };
}

const renamedText = (content, app, name, variable?) =>
  rename(library({ entry: { content } }), app, name, variable).after.entries.book[0].content;

/** In these, NAME is to be renamed, and nothing else. */
test.each([
  ['sillytavern', '{{getvar::NAME}} {{ SetVar :: NAME :: hp }} {{incvar NAME}} {{getvarkey::NAME::hp}}'],
  ['sillytavern', '{{.NAME}}{{.NAME++}}{{.NAME -= {{.NAME}}}}{{if !.NAME}}hp{{else}}{{.NAME ?? 1}}{{/if}}'],
  ['sillytavern', '{{if {{.NAME > 5}}}}\r\n.hp{{/if}} {{$hp}} {{getglobalvar::hp}} {{.hp2}} {{.HP}}'],
  ['risuai', '{{getvar::NAME}} {{set_var:NAME:hp}} {{? $NAME*2+$hp2+@hp}} {{calc::$NAME}} {{tempvar::hp}}'],
  ['risuai', '{{#when::var::NAME}}a{{/}}{{#when::NAME::vis::hp}}{{getvar::NAME}}{{:else}}$hp{{/when}}'],
  ['risuai', '{{#if {{? $NAME>1}}}}{{#pure}}{{getvar::hp}}{{/pure}}{{/if}} {{.hp}} {{getvar:: hp}}'],
])('%s: %s', (app, text) => {
  expect(renamedText(text.replaceAll('NAME', 'hp'), app, 'health')).toBe(text.replaceAll('NAME', 'health'));
});

function everywhere(name) {
  const read = `{{getvar::${name}}}`;
  const card = {
    description: read,
    alternateGreetings: ['Hello', read],
    regexScripts: [{ findRegex: '{{getvar::hp}}', replaceString: `{{.${name} = $1}}`, trimStrings: [read] }],
    risuScripts: [{ in: 'hp', out: `{{? $${name}+$1}}`, odd: [1] }],
    defaultVariables: `hp2=1\n${name}=10\nother=hp`,
    toggles: 'hp=Show hp',
  };
  const setUp = {
    settings: { sillytavern: { note_prompt: read, world_info_depth: 3 } },
    variables: { local: { [name]: '5', other: 'hp' }, global: { toggle_hp: '1' } },
    regex: { allowCard: true, global: [{ replaceString: read }] },
  };
  const message = { role: 'user', content: `{{setvar::${name}::3}}`, variables: { [name]: '3' } } as const;
  const saved = { id: 'test', name: 'hp', bookId: 'book', apps: [], books: [], roll: 0, expectations: [] };
  return library({
    entry: { title: 'hp', content: read, keys: ['hp', read], secondaryKeys: [read] },
    card,
    chat: setUp,
    more: [
      addRecords('entries', [
        entryIn('second', { content: read }),
        entryIn('stranger', { content: '{{getvar::hp}}' }),
      ]),
      addRecords('messages', [{ ...message, id: 'message', chatId: 'chat', place: 0 }]),
      addRecords('tests', [
        {
          ...saved,
          ...setUp,
          character: { name: 'Maren', description: read },
          persona: { name: 'Ann' },
          messages: [message],
          expectedValues: [{ scope: 'local', name, value: 'hp' }],
        },
      ]),
    ],
  });
}

test('one change reaches all that shares the book’s variables, and can be undone', () => {
  const before = everywhere('hp');
  const { after, change, places, joins } = rename(before, 'sillytavern', 'health');
  expect(after).toEqual(everywhere('health'));
  expect({ places, joins }).toEqual({ places: 22, joins: 0 });
  expect(knownVariables(holdersOf(before, 'book', CHAT), 'sillytavern')).toEqual([
    { ...HP, places },
    { scope: 'local', name: 'hp2', places: 1 },
    { scope: 'local', name: 'other', places: 3 },
    { scope: 'global', name: 'toggle_hp', places: 3 },
  ]);
  expect(applyChange(after, invertChange(change))).toEqual(before);
});

test('a toggle is renamed with and without its prefix, and must keep it', () => {
  const content = '{{#when::toggle::gore}}a{{/}}{{getglobalvar::toggle_gore}}';
  const before = library({ entry: { content }, card: { toggles: 'gore=Gore' } });
  const gore = { scope: 'global', name: 'toggle_gore' } as const;
  const { after } = rename(before, 'risuai', 'toggle_blood', gore);
  expect(after.entries.book[0].content).toBe(content.replaceAll('gore', 'blood'));
  expect(after.characters[0].toggles).toBe('blood=Gore');
  expect(() => rename(before, 'risuai', 'blood', gore)).toThrow('must start with “toggle_”');
});

test.each([
  ['sillytavern', '{{.hp > 5}}', 'hit points', '{{.hp > 5}}'],
  ['sillytavern', '{{if .hp}}a{{/if}}', '체력', '{{if .hp}}'],
  ['sillytavern', '{{getvar::hp}}', 'a::b', 'a::b'],
  ['sillytavern', '{{getvar::hp}}', 'a}}', 'a}}'],
  ['risuai', '{{? $hp+1}}', 'hit-points', '{{? $hp+1}}'],
  ['risuai', '{{getvar:hp}}', 'a:b', '{{getvar:hp}}'],
  ['risuai', '{{getvar::hp}}', '', '“”'],
])('%s refuses to turn %s into “%s”', (app, content, name, named) => {
  expect(() => renamedText(content, app, name)).toThrow(named);
});

test('a name is refused only where its spelling cannot take it', () => {
  expect(renamedText('{{getvar::hp}}', 'sillytavern', '체력 1')).toBe('{{getvar::체력 1}}');
  expect(() => rename(library({ card: { defaultVariables: 'hp=1' } }), 'risuai', 'a=b')).toThrow('hp=1');
  // To RisuAI, $n in a replacement is a line break.
  const scripted = library({ card: { risuScripts: [{ out: '{{? $hp}}' }] } });
  expect(() => rename(scripted, 'risuai', 'nerve')).toThrow('{{? $hp}}');
});

test('of two starting values, the one that had the name stays', () => {
  const before = library({ chat: { variables: { local: { life: '9', hp: '1' }, global: { hp: '2' } } } });
  expect(rename(before, 'sillytavern', 'life').after.chats[0].variables).toEqual({
    local: { life: '9' },
    global: { hp: '2' },
  });
});

test('it tells when two variables would become one, which those of two scopes do not', () => {
  const before = library({ entry: { content: '{{.hp}} {{.life}} {{.life++}} {{$luck}}' } });
  expect(rename(before, 'sillytavern', 'life').joins).toBe(2);
  expect(rename(before, 'sillytavern', 'luck').joins).toBe(0);
});
