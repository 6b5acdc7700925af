import { expect, test } from 'vitest';
import { english } from '../testing/english';
import { macroInfo, MACROS, macroSpans } from './macro-catalogue';

const macrosIn = (text) => macroSpans(text).map(({ from, to }) => text.slice(from, to));

test('finds macros, inner ones first, and passes over loose braces', () => {
  expect(macrosIn('}} {{pick:{{user}},<BOT>}} {{{char}}} {{open')).toEqual([
    '{{user}}',
    '<BOT>',
    '{{pick:{{user}},<BOT>}}',
    '{{char}}',
  ]);
});

test('knows a macro in any case, with spaces or arguments', () => {
  expect(macroInfo('{{ Roll::d6 }}')).toBe(MACROS.get('roll'));
  expect(macroInfo('{{//roll}}')).toBe(MACROS.get('//'));
  expect(english(macroInfo('<USER>')).help).toBe('An older spelling of {{user}}.');
  expect(macroInfo('{{character}}')).toBeUndefined();
});
