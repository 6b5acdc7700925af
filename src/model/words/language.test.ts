import { expect, test } from 'vitest';
import { inEnglish, Language } from './language';
import { anyOf, firstFew, inQuotes, m, sentences, series } from './message';

test('plurals, numbers and choices follow their values', () => {
  const said = (count, on) =>
    inEnglish(
      m('{count, plural, one {# entry} other {# entries}} {on, select, true {on} other {off}}', {
        count,
        on,
      }),
    );
  expect([said(1, true), said(1200, false)]).toEqual(['1 entry on', '1,200 entries off']);
});

test('lists are joined by the language, and may be cut short', () => {
  const keys = ['a', 'b', 'c'];
  expect(inEnglish(m('Keys: {keys}', { keys }))).toBe('Keys: a, b and c');
  expect(inEnglish(anyOf(firstFew(keys.map(inQuotes), 1)))).toBe('“a” or 2 more');
  expect(inEnglish(series(keys))).toBe('a, b, c');
  expect(inEnglish(sentences(m('One.'), false, undefined, m('Two.')))).toBe('One. Two.');
});

test('an author’s text is never read as a message', () => {
  const name = "{count} <b>it's</b> #";
  expect([inEnglish(name), inEnglish(m('Delete {name}', { name }))]).toEqual([name, `Delete ${name}`]);
});

test('a message inside another is translated too', () => {
  const german = new Language(
    'de',
    (id) => ({ 'Undo: {step}': '{step} rückgängig', Rename: 'Umbenennen' })[id],
  );
  expect(german.say(m('Undo: {step}', { step: m('Rename') }))).toBe('Umbenennen rückgängig');
});
