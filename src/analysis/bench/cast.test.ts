import { expect, test } from 'vitest';
import { EMPTY_WORKSPACE } from '../../model/workspace';
import { booksOnOffer, castOf } from './cast';

const bindings = [
  ['open', 'character', 'maren'],
  ['open', 'world', 'coast'],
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
  booksOnOffer(catalog, { id: 'chat', ...chat }, 'open').flatMap(({ book, scope, included }) =>
    included ? `${book.id} ${scope}` : [],
  );

test('the open book’s bindings give the character and the world, which bring their books', () => {
  expect(castOf(catalog, { id: 'chat' }, 'open')).toMatchObject({
    world: { id: 'coast' },
    character: { id: 'maren' },
  });
  expect(included({})).toEqual([
    'gazetteer world',
    'open world',
    'everywhere global',
    'secrets character',
    'notes chat',
  ]);
});

test('the chat’s own choices win, and the open book cannot be left out', () => {
  const chat = {
    characterId: 'tobit',
    personaId: 'ann',
    addedBookIds: ['disabled'],
    leftOutBookIds: ['open', 'gazetteer', 'notes'],
  };
  expect(included(chat)).toEqual([
    'open world',
    'everywhere global',
    'rival character',
    'diary persona',
    'disabled global',
  ]);
});
