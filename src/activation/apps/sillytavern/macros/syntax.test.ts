import fc from 'fast-check';
import { expect, test } from 'vitest';
import { macrosIn } from '../../../../model/syntax/macro-tree';
import { SILLYTAVERN_SYNTAX as syntax } from './syntax';

const macrosOf = (text) => Array.from(macrosIn(syntax.parse(text)));

test('a block gives the places of its tags and its branches', () => {
  const text = 'A {{if {{.hp > 5}}}}well{{else}}<USER> is hurt{{/if}}.';
  const [block, ...inner] = macrosOf(text);
  const parts = [block.open, block.body, block.elseTag, block.elseBody, block.close];
  expect(parts.map(({ from, to }) => text.slice(from, to))).toEqual([
    '{{if {{.hp > 5}}}}',
    'well',
    '{{else}}',
    '<USER> is hurt',
    '{{/if}}',
  ]);
  expect(inner.map(({ name }) => name)).toEqual(['.>', 'user']);
});

test('every spelling of a variable is found, with the place of its name alone', () => {
  const text =
    '{{setVar:: hp ::1}} {{$gold += {{.tip}}}} {{if ! .met}}x{{/if}} {{flushglobalvar old}} {{getvar::a{{user}}}}';
  const uses = macrosOf(text).flatMap((macro) => syntax.variablesOf(macro));
  expect(uses.map(({ from, to, scope, reads, sets }) => [text.slice(from, to), scope, reads, sets])).toEqual([
    ['hp', 'local', false, true],
    ['gold', 'global', true, true],
    ['tip', 'local', true, false],
    ['met', 'local', true, false],
    ['old', 'global', false, true],
  ]);
});

test.each([
  ['{{if .hp}} well', 'unclosed-block'],
  ['{{getvar::hp', 'unclosed-tag'],
  ['well {{/if}}', 'stray-close'],
  ['well {{else}}', 'stray-else'],
  ['{{setvar:hp:1}}', 'argument-count'],
])('%s has the fault %s', (text, fault) => {
  expect(macrosOf(text)).toMatchObject([{ fault }]);
});

test('each example in the table is that macro, written rightly', () => {
  for (const [name, { example }] of syntax.macros)
    expect(macrosOf(example)[0]).toMatchObject({ name, fault: name === 'else' ? 'stray-else' : undefined });
});

test('whatever is written, the tree covers the text once and in order', () => {
  const piece = fc.constantFrom(
    ...'{{ }} { :: : if /if else // .x = a <user> {{if_a}} {{/if}} {{else}} _'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const text = pieces.join('').replaceAll('_', ' ');
      expect(
        syntax
          .parse(text)
          .map(({ from, to }) => text.slice(from, to))
          .join(''),
      ).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
