import { expect, test } from 'vitest';
import { EMPTY_WORKSPACE } from '../../model/workspace';
import { booksOnOffer, castOf, speakersOf } from './cast';

const bindings = [
  ['home', 'character', 'maren'],
  ['home', 'world', 'coast'],
  ['everywhere', 'global'],
  ['secrets', 'character', 'maren'],
  ['rival', 'character', 'tobit'],
  ['diary', 'persona', 'ann'],
  ['notes', 'chat', 'chat'],
  ['disabled', 'global', undefined, false],
].map(([bookId, scope, targetId, enabled = true], id) => ({ id: `${id}`, bookId, scope, targetId, enabled }));

const catalog = {
  ...EMPTY_WORKSPACE,
  bindings,
  books: [...new Set(['gazetteer', ...bindings.map(({ bookId }) => bookId)])].map((id) => ({ id, name: id })),
  worlds: [{ id: 'coast', name: 'Coast', primaryBookId: 'gazetteer' }],
  characters: ['tobit', 'maren'].map((id) => ({ id, name: id })),
  personas: [{ id: 'ann', name: 'Ann' }],
};

const included = (chat) =>
  booksOnOffer(catalog, { id: 'chat', bookId: 'home', ...chat }).flatMap(({ book, scope, included }) =>
    included ? `${book.id} ${scope}` : [],
  );

test('the bindings of the chat’s book give the character and the world, which bring their books', () => {
  expect(castOf(catalog, { id: 'chat', bookId: 'home' })).toMatchObject({
    world: { id: 'coast' },
    character: { id: 'maren' },
  });
  expect(included({})).toEqual([
    'gazetteer world',
    'home world',
    'everywhere global',
    'secrets character',
    'notes chat',
  ]);
});

test('the chat’s own choices win', () => {
  const chat = {
    characterId: 'tobit',
    personaId: 'ann',
    addedBookIds: ['disabled'],
    leftOutBookIds: ['home', 'gazetteer', 'notes'],
  };
  expect(included(chat)).toEqual([
    'everywhere global',
    'rival character',
    'diary persona',
    'disabled global',
  ]);
});

test('a card or persona with no name yet leaves the speaker’s name to the chat', () => {
  const cast = { character: { name: '' }, persona: { name: '' } };
  const messages = [{ role: 'assistant', name: 'Maren', content: 'Mind the step.' }];
  expect(speakersOf(cast, messages)).toMatchObject({ user: 'User', assistant: 'Maren' });
});
