import { expect, test } from 'vitest';
import { SCRIPT_DIALECTS } from '../activation/apps/script-dialects';
import { tryScript } from './script-trial';

const tried = (field, script, sample, hear = (_) => undefined) =>
  tryScript({ field, script, sample, character: { name: 'Maren', defaultVariables: 'hp=10' } }, hear);

test('a script of SillyTavern’s is tried though it is off, and wherever it runs', () => {
  const heard = [];
  const script = {
    findRegex: '/\\[HP (\\d+)\\]/g',
    replaceString: '{{setvar::hp::$1}}{{char}} has $1',
    disabled: true,
    markdownOnly: true,
    placement: [5],
  };
  expect(tried('regexScripts', script, 'Ow. [HP 7]', (pattern) => void heard.push(pattern))).toMatchObject({
    ran: true,
    text: 'Ow. Maren has 7',
    changes: [{ name: 'hp', after: '7' }],
  });
  expect(heard).toEqual([script.findRegex]);
});

test('a script of RisuAI’s sets variables only if it changes the stored message', () => {
  const script = { in: '\\[-(\\d+)\\]', out: '{{addvar::hp::-$1}}ouch', type: 'editoutput' };
  expect(tried('risuScripts', script, 'A [-3]')).toMatchObject({
    text: 'A ouch',
    changes: [{ name: 'hp', after: '7' }],
  });
  expect(tried('risuScripts', { ...script, type: 'editdisplay' }, 'A [-3]').changes).toEqual([]);
});

test.each(Object.values(SCRIPT_DIALECTS))('$app skips an invalid pattern', ({ field, members, blank }) => {
  expect(tried(field, { ...blank('seed'), [members.find]: '(' }, ' ').ran).toBe(false);
  expect(tried(field, { ...blank('seed'), [members.find]: 'a' }, ' ').ran).toBe(true);
});
