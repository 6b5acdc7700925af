import { expect, test } from 'vitest';
import { english } from '../model/testing/english';
import { notSimulatedCaveat, notSimulatedIn } from './not-simulated';

const inEntry = (content, more = {}) => notSimulatedIn([{ id: 'a', title: '', content, ...more }]);
const inCard = (extensions, more = {}) => notSimulatedIn([], { name: 'Bo', extensions, ...more });
const summary = (found) => Object.fromEntries(found.map(({ kind, variables }) => [kind, variables]));

test.each([
  ["<% setvar('mood', 'grim'); incvar(\"day\") %>", { ejs: ['mood', 'day'] }],
  ["<%= getvar('stat_data.Bo.trust') %>", { ejs: [], mvu: ['stat_data.Bo.trust'] }],
  ["<UpdateVariable>\n_.set('Bo.hp', 3, 4);", { mvu: ['Bo.hp'] }],
  ['{{get_chat_variable::gold}}', { 'tavern-helper': [] }],
  ['/echo hi | /setvar key=gold 5', { 'slash-commands': ['gold'] }],
  ['setChatVar(id, "route", "sea")', { lua: ['route'] }],
  ['Up to <50% and/or a trigger. {{setvar::a::1}} See a/trigger.', {}],
])('recognises what is in %j', (content, expected) => {
  expect(summary(inEntry(content))).toEqual(expected);
});

test('an entry’s title and its automation id count too', () => {
  expect(summary(inEntry('', { title: '[InitVar]', automationId: 'go' }))).toEqual({
    mvu: [],
    'slash-commands': [],
  });
});

test('a card’s scripts are found, and its empty lists are not', () => {
  const triggerscript = [
    { effect: [{ type: 'triggerlua', code: "setChatVar(triggerId, 'hp', 1)" }] },
    {
      effect: [
        { type: 'v2SetVar', var: 'day' },
        { type: 'v2Random', outputVar: 'luck' },
      ],
    },
  ];
  const tavern_helper = { scripts: [{ content: 'insertOrAssignVariables({ gold: 1 })' }] };
  expect(summary(inCard({ risuai: { triggerscript }, tavern_helper }))).toEqual({
    'tavern-helper': ['gold'],
    lua: ['hp'],
    triggers: ['day', 'luck'],
  });
  const blank = [{ effect: [{ type: 'v2Header', code: '' }] }, { effect: [] }];
  expect(inCard({ risuai: { triggerscript: blank }, tavern_helper: { scripts: [] } })).toEqual([]);
  expect(inCard({ risuai: {} }, { source: { container: 'charx' } })).toMatchObject([
    { kind: 'module', isInCard: true },
  ]);
});

test('the caveat names the variables to set by hand', () => {
  expect(english(inEntry("<% setvar('mood', 1) %>").map(notSimulatedCaveat))).toEqual([
    {
      kind: 'not-run',
      code: 'ejs',
      text: 'The test does not run EJS templates. You can set “mood” by hand.',
    },
  ]);
});
