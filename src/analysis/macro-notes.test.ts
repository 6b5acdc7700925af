import { expect, test } from 'vitest';
import { syntaxOf } from '../activation/apps/syntaxes';
import { APP_IDS } from '../model/chat';
import { macrosIn } from '../model/syntax/macro-tree';
import { english } from '../model/testing/english';
import { macroNote, macroStanding } from './macro-notes';
import { macroOffers, variableBeingTyped } from './macro-offers';

const macrosOf = (text, app) => Array.from(macrosIn(syntaxOf(app).parse(text)));
const noteOn = (text, app) => english(macroNote(macrosOf(text, app)[0], text, app));

test.each([
  ['{{lastMessage}}', 'sillytavern', 'obeyed'],
  ['{{lastMessage}}', 'card', 'ignored'],
  ['{{User}}', 'agnai', 'obeyed'],
  ['{{user}}', 'diceframe', 'ignored'],
  ['{{usr}}', 'sillytavern', 'ignored'],
  ['{{incvar::hp}}', 'risuai', 'ignored'],
  ['{{img::map}}', 'risuai', 'unsure'],
  ['{{if .hp}} hurt', 'sillytavern', 'faulty'],
  ['{{#if 1}} hurt', 'risuai', 'faulty'],
  ['{{user', 'card', 'faulty'],
])('%s in %s is %s', (text, app, standing) => {
  expect(noteOn(text, app).standing).toBe(standing);
});

test('the older spelling of a macro is marked only for an app that obeys it', () => {
  expect(noteOn('<USER>', 'sillytavern').standing).toBe('obeyed');
  expect(macrosOf('<USER>', 'agnai')).toEqual([]);
});

test('a note says what is wrong, and where the macro does work', () => {
  expect(noteOn('{{if .hp}} hurt', 'sillytavern').help).toMatch(/no closing tag.*\{\{\/if\}\}/);
  expect(noteOn('{{.hp++}}', 'risuai')).toMatchObject({
    help: 'In RisuAI it stays as it is written.',
    apps: 'Known to work in SillyTavern.',
  });
});

test.each(APP_IDS)('what is offered for %s is what it obeys', (app) => {
  const wrong = macroOffers(app).filter(({ example, label, blanks }) => {
    const [macro] = macrosOf(example, app);
    const isObeyed = macroStanding(macro, app) === 'obeyed' || macro.fault === 'stray-else';
    const breaksSnippet = blanks.some(({ from, to }) => /[{}]/.test(example.slice(from, to)));
    return !isObeyed || !example.startsWith(`{{${label}`) || breaksSnippet;
  });
  expect(wrong.map(({ example }) => example)).toEqual([]);
});

test('the blanks of an offer are its arguments and its branches', () => {
  const { example, blanks } = macroOffers('sillytavern').find(({ label }) => label === 'if');
  expect(blanks.map(({ from, to }) => example.slice(from, to))).toEqual(['.name', 'text']);
});

test.each([
  ['sillytavern', 'So {{getvar::h', { scope: 'local', name: 'h' }],
  ['sillytavern', '{{setglobalvar::', { scope: 'global', name: '' }],
  ['sillytavern', '{{if {{.de', { scope: 'local', name: 'de' }],
  ['sillytavern', '{{if !$', { scope: 'global', name: '' }],
  ['risuai', '{{#if {{? 1+$h', { scope: 'local', name: 'h' }],
  ['risuai', '{{#when::toggle::go', { name: 'toggle_go', impliedPrefix: 'toggle_' }],
])('in %s, a variable is being typed at the end of %s', (app, before, variable) => {
  expect(variableBeingTyped(before, app)).toMatchObject(variable);
});

test.each(['{{setvar::hp::', '{{getvar::hp}} and', 'It costs $', '{{roll::'])('none is in %s', (before) => {
  expect(variableBeingTyped(before, 'sillytavern')).toBeUndefined();
});
