import { expect, test } from 'vitest';
import { finish } from '../timeline/job';
import { Bench } from './bench';
import { greetingLore } from './greeting-lore';
import { testOf } from './testing/chat-tests';

const character = { name: 'Maren', firstMessage: 'The ferry waits.', alternateGreetings: ['Eels!', 'Well?'] };
const LORE = [
  { title: 'Ferry', keys: ['ferry'] },
  { title: 'Eels', keys: ['eels'] },
  { title: 'Town', constant: true },
];

function woken(app, entries) {
  const chatTest = testOf({ entries, messages: ['Eels on the ferry.'], character, chat: { app } });
  return finish(greetingLore(new Bench(), chatTest)).map((labels) => labels.map(({ title }) => title));
}

test('each greeting wakes its own lore, whatever the chat says and is always active', () => {
  expect(woken('sillytavern', LORE)).toEqual([['Ferry'], ['Eels'], []]);
});

test.each(['risuai', 'card'])('lore for one greeting only is listed under it, for %s', (app) => {
  const third = { title: 'Third', constant: true, content: '@@is_greeting 2\nShe is cross.' };
  expect(woken(app, [...LORE, third])).toEqual([['Ferry'], ['Eels'], ['Third']]);
});
