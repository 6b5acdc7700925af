import { expect, test } from 'vitest';
import { english } from '../testing/english';
import { decoratorFault } from './decorator-catalogue';
import { decoratorLines } from './decorators';

const faultOf = (line) => english(decoratorFault(decoratorLines(line)[0]));

test('finds each line with its place, and tells those below the text', () => {
  const content = '\n@@depth  4 \r\n@@@role user\nText with @@depth 1\n@@activate';
  const lines = decoratorLines(content);
  expect(lines.map(({ from, to }) => content.slice(from, to))).toEqual([
    '@@depth  4 ',
    '@@@role user',
    '@@activate',
  ]);
  expect(lines).toMatchObject([
    { name: 'depth', value: '4', fallback: false, stray: false },
    { name: 'role', value: 'user', fallback: true, stray: false },
    { name: 'activate', value: '', fallback: false, stray: true },
  ]);
});

test.each(['@@activate', '@@depth -1', '@@scan_depth 0', '@@position pt_lore', '@@@exclude_keys a, b'])(
  '%s is sound',
  (line) => expect(faultOf(line)).toBeUndefined(),
);

test.each([
  ['@@depth four', '@@depth needs a whole number.'],
  ['@@activate_only_every 0', '@@activate_only_every needs a whole number from 1.'],
  ['@@activate now', '@@activate needs nothing after its name.'],
  ['@@role narrator', '@@role needs system, user or assistant.'],
  ['@@position pt_', '@@position needs before_desc, after_desc, personality, scenario or pt_name.'],
  ['@@additional_keys ,', '@@additional_keys needs keys, separated by commas.'],
  ['@@Depth 4', 'A decorator’s name is in small letters: @@depth.'],
  ['@@ depth 4', 'A decorator’s name belongs straight after the @@.'],
  ['@@constructor', 'No app has a decorator called @@constructor.'],
])('%s is at fault', (line, fault) => expect(faultOf(line)).toBe(fault));
