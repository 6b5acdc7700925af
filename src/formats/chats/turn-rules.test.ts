import { expect, it } from 'vitest';
import { brokenTurnRules } from './turn-rules';

const user = { role: 'user', content: 'Tide?' };
const reply = { role: 'assistant', content: 'High.' };
const call = { role: 'assistant', content: '', functionCall: { name: 'tide', arguments: '{}' } };
const result = { role: 'function', name: 'tide', content: '{"high":true}' };

it.each([
  ['a valid chat', [user, call, result, reply, user], []],
  ['hidden messages', [user, { ...user, hidden: true }, reply, user], []],
  ['no messages', [], ['length 0']],
  ['an even number', [user, reply], ['length 1']],
  ['two turns of the user', [user, user, user], ['alternation 1']],
  ['a system message', [{ role: 'system', content: 'Be brief.' }], ['alternation 0']],
  ['a result first', [result], ['opening 0', 'function-name 0']],
  ['a result under another name', [user, call, { ...result, name: 'wind' }], ['function-name 2']],
  ['a result with no call', [user, reply, result], ['function-name 2']],
  ['an empty reply', [user, { ...reply, content: '' }, user], ['content 1']],
  ['a blank request', [{ ...user, content: ' ' }], ['content 0']],
])('judges %s', (_, messages, expected) => {
  expect(brokenTurnRules(messages).map(({ rule, index }) => `${rule} ${index}`)).toEqual(expected);
});
