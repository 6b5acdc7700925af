import { expect, test } from 'vitest';
import { macrosIn } from '../../../../model/syntax/macro-tree';
import { togglesOf } from './card-variables';
import { RISUAI_SYNTAX } from './syntax';

const macros = (text) => Array.from(macrosIn(RISUAI_SYNTAX.parse(text)));
const cut = (text, span) => span && text.slice(span.from, span.to);
const faults = (text) => macros(text).flatMap(({ fault }) => fault ?? []);

test('names go by the table, and arguments by the first colon', () => {
  const text = '{{ Get_Var ::a:b::{{bot}}}} <USER> {{upper:a:b}} {{? 1:2}} {{{{user}}::x}}';
  expect(macros(text).map(({ name, args }) => [name, ...args.map((part) => cut(text, part))])).toEqual([
    ['getvar', 'a:b', '{{bot}}'],
    ['char'],
    ['user'],
    ['upper', 'a', 'b'],
    ['?', '1:2'],
    ['', '{{user}}', 'x'],
    ['user'],
  ]);
});

test('a block has its branches and both its ends', () => {
  const text = '{{#when::a::is::b}}yes{{:else}}no{{/}}';
  const [{ open, body, elseTag, elseBody, close }] = macros(text);
  expect([open, body, elseTag, elseBody, close].map((span) => cut(text, span))).toEqual([
    '{{#when::a::is::b}}',
    'yes',
    '{{:else}}',
    'no',
    '{{/}}',
  ]);
});

test.each([
  ['{{#if 1}}a', ['unclosed-block']],
  ['a{{/if}}', ['stray-close']],
  ['{{user', ['unclosed-tag']],
  ['{{#if 1}}a{{:else}}b{{/if}}', ['stray-else']],
  ['{{#when 1}}a\nb{{:else}}c{{/when}}', ['stray-else']],
  ['{{#when 1}}\na\n  {{:else}} \nc{{/when}}', []],
  ['{{#pure}}{{#x}}{{/x}}{{nothing}}{{/pure}}', []],
])('the faults of %j', (text, expected) => {
  expect(faults(text)).toEqual(expected);
});

test('finds the variables of sums and conditions, where their names are written out', () => {
  const text = '{{? $hp+@level+$stat_{{tempvar::n}}}}{{#when::route::vis::var::and::toggle::rain}}{{/}}';
  const uses = macros(text).flatMap((macro) => RISUAI_SYNTAX.variablesOf(macro));
  expect(uses.map((use) => [use.scope, use.name, cut(text, use)])).toEqual([
    ['local', 'hp', 'hp'],
    ['global', 'level', 'level'],
    ['local', 'route', 'route'],
    ['global', 'toggle_rain', 'rain'],
  ]);
});

test('toggles are those declared, and then those that are only read', () => {
  const toggles = '=Weather=group\nrain=Rain\r\nmap=Map size=select=small,large';
  const book = { source: { format: 'risuai', record: { customModuleToggle: 'theme=Theme=text' } } };
  const content = '{{#when::toggle::rain}}{{getglobalvar::toggle_lang}}{{getglobalvar::town}}{{/when}}';
  expect(togglesOf({ extensions: { risuai: { toggles } } }, [{ book, entries: [{ content }] }])).toEqual([
    { variable: 'toggle_rain', label: 'Rain', kind: 'switch', options: [] },
    { variable: 'toggle_map', label: 'Map size', kind: 'choice', options: ['small', 'large'] },
    { variable: 'toggle_theme', label: 'Theme', kind: 'text', options: [] },
    { variable: 'toggle_lang', label: 'lang', kind: 'undeclared', options: [] },
  ]);
});
