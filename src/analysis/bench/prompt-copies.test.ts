import fc from 'fast-check';
import { expect, test } from 'vitest';
import { APPS } from '../../activation/apps/descriptions';
import { brokenTurnRules } from '../../formats/chats/turn-rules';
import { APP_IDS } from '../../model/chat';
import { english } from '../../model/testing/english';
import { Bench } from './bench';
import { copyPrompt } from './prompt-copies';
import { layOutPrompt } from './prompt-layout';
import { outlinePrompt } from './prompt-outline';
import { anyWorkspace, testIn, testOf } from './testing/chat-tests';

const always = (title, fields) => ({ title, content: title, constant: true, ...fields });
const call = { name: 'tide', arguments: '{}', thoughts: 'Look it up.' };
const scene = testOf({
  character: { name: 'Maren', description: '{{char}} keeps the light.' },
  entries: [
    always('After', { position: 'after_char' }),
    always('Second', { order: 2 }),
    always('First', { order: 1 }),
    always('Deep', { position: 'depth', depth: 1 }),
    always('Spare', { position: 'outlet', outletName: 'spare' }),
  ],
  messages: [
    { role: 'assistant', content: 'Hello, {{user}}.' },
    { role: 'user', content: 'Unsaid.', hidden: true },
    { role: 'user', name: 'Ann', content: 'Is the tide in?' },
    { role: 'assistant', content: '', functionCall: call },
    { role: 'function', name: 'tide', content: 'High.' },
  ],
});
const copy = (kind, of = scene) => copyPrompt(new Bench(), of, kind);

test('lays the lore out among the card and the messages', () => {
  expect(JSON.parse(copy('openai').text).messages).toEqual([
    { role: 'system', content: 'First\nSecond' },
    { role: 'system', content: 'Maren keeps the light.' },
    { role: 'system', content: 'After' },
    { role: 'assistant', content: 'Hello, Ann.' },
    { role: 'user', name: 'Ann', content: 'Is the tide in?' },
    { role: 'system', content: 'Deep' },
    {
      role: 'assistant',
      content: '',
      tool_calls: [{ id: 'call_7_1', type: 'function', function: { name: 'tide', arguments: '{}' } }],
    },
    { role: 'tool', tool_call_id: 'call_7_1', content: 'High.' },
  ]);
  expect(copy('text').text).toContain('After\n\nMaren: Hello, Ann.\n\nAnn: Is the tide in?');
});

test('for ERNIE, moves lore from between a call and its result, and says what it added', () => {
  const { text, notes } = copy('ernie');
  expect(JSON.parse(text)).toEqual({
    system: 'First\nSecond\nMaren keeps the light.\nAfter',
    messages: [
      { role: 'user', content: 'Continue.' },
      { role: 'assistant', content: 'Hello, Ann.' },
      { role: 'user', content: 'Is the tide in?\nDeep' },
      { role: 'assistant', content: '', function_call: call },
      { role: 'function', name: 'tide', content: 'High.' },
    ],
  });
  expect(english(notes)).toEqual(['The user message “Continue.” was added at the start.']);
});

test('under any app, the ERNIE copy obeys the turn rules and holds all the lore', () => {
  fc.assert(
    fc.property(anyWorkspace, (workspace) => {
      const chatTest = testIn(workspace);
      const { text } = copy('ernie', chatTest);
      expect(brokenTurnRules(JSON.parse(text).messages)).toEqual([]);
      for (const piece of new Bench().turn(chatTest).prompt)
        expect(text).toContain(JSON.stringify(piece.text).slice(1, -1));
    }),
    { seed: 3, numRuns: 200 },
  );
});

test.each(APP_IDS)('%s has a place for each slot but those that the user’s prompt must ask for', (app) => {
  const prompt = Object.keys(APPS[app].slots).map((slot) => ({ slot, text: slot, entryId: slot }));
  const { elsewhere } = layOutPrompt({ ...scene, app }, { prompt, messageCount: 5 });
  expect(elsewhere.map(({ pieces }) => pieces[0].slot)).toEqual(
    Object.keys(APPS[app].slots).filter((slot) => /^(outlet|inject_)/.test(slot)),
  );
});

test('the outline folds a long run of messages, and shows what the budget cut', () => {
  const rows = outlinePrompt(
    new Bench(),
    testOf({
      entries: [always('Kept', { order: 2 }), always('Dropped', { order: 1, content: 'x'.repeat(99) })],
      messages: Array(50).fill('Hello.'),
      chat: { settings: { sillytavern: { world_info_budget_cap: 10 } } },
    }),
  );
  expect(english(rows).map((row) => row.label ?? `${row.kind} ${row.entry.title}`)).toEqual([
    'Before the character',
    'lore Kept',
    ...['1 · User', '2 · User', '3 · User', '44 more messages', '48 · User', '49 · User', '50 · User'],
    'Cut by the budget',
    'cut Dropped',
  ]);
});
