import { describe, expect, it } from 'vitest';
import { duplicateBook, mergeBooks } from '../../model/edits/book-changes';
import { makeChange } from '../../model/change';
import { APP_IDS } from '../../model/chat';
import { newEntry } from '../../model/entry';
import { countingIds } from '../../model/ids';
import { english } from '../../model/testing/english';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../../model/workspace';
import { testOfChat } from '../saved-tests/from-chat';
import { underApp } from '../saved-tests/run';
import { chatOfTest } from '../saved-tests/to-chat';
import { Bench } from './bench';
import { chatTestOf } from './chat-test';
import { reportTurn } from './turn-report';

const BOOK_IDS = ['diary', 'secrets', 'weather', 'stray'];
const chat = { id: 'chat', name: 'Chat', bookId: 'diary' };

/** Maren has two books, one is global and one is bound to nothing. The chat was written for her diary. */
function library({ off = '', entry = {} } = {}) {
  return {
    ...EMPTY_WORKSPACE,
    books: BOOK_IDS.map((id) => ({ id, name: id, revision: 0 })),
    folders: Object.fromEntries(BOOK_IDS.map((id) => [id, []])),
    entries: Object.fromEntries(
      BOOK_IDS.map((bookId) => [
        bookId,
        [newEntry({ id: `in ${bookId}`, bookId, place: 0, keys: ['rain'], content: bookId, ...entry })],
      ]),
    ),
    characters: [{ id: 'maren', name: 'Maren' }],
    bindings: [
      { bookId: 'diary', scope: 'character', targetId: 'maren' },
      { bookId: 'secrets', scope: 'character', targetId: 'maren' },
      { bookId: 'weather', scope: 'global' },
    ].map((binding) => ({ ...binding, id: `to ${binding.bookId}`, enabled: binding.bookId !== off })),
    chats: [chat],
    messages: { chat: [{ id: 'm', chatId: 'chat', place: 0, role: 'user', content: 'rain' }] },
  };
}

const after = (workspace, steps) => applyChange(workspace, makeChange('', steps));
const uses = ({ setup }) => setup.books.map(({ contents, scope }) => `${contents.book.id} ${scope}`);
const usesIn = (workspace, shown = chat) =>
  uses(chatTestOf(workspace, { bookId: shown.bookId, chat: shown }));

describe('a chat’s cast', () => {
  it.each(BOOK_IDS)('is the same with %s open', (bookId) => {
    const test = chatTestOf(library(), { bookId, chat });
    expect(uses(test)).toEqual(['diary character', 'secrets character', 'weather global']);
    expect(test.setup.character.name).toBe('Maren');
  });

  it('loses a book whose binding is off, and nothing else', () => {
    expect(usesIn(library({ off: 'diary' }))).toEqual(['secrets character', 'weather global']);
    const withTobit = { ...library({ off: 'diary' }), characters: [{ id: 'tobit', name: 'Tobit' }] };
    expect(usesIn(withTobit, { ...chat, characterId: 'tobit' })).toEqual(['weather global']);
  });

  it('takes such a book by hand, in the way that it is bound', () => {
    expect(usesIn(library({ off: 'diary' }), { ...chat, addedBookIds: ['diary'] })).toContain(
      'diary character',
    );
  });

  it('has a duplicate or its original, never both, and the lore again once they are merged', () => {
    const start = library();
    const newId = countingIds();
    const copy = { id: 'copy', name: 'Copy', chatName: 'First chat' };
    const both = after(start, duplicateBook(start, bookContents(start, 'weather'), copy, newId));
    expect(uses(chatTestOf(both, { bookId: 'copy', chat }))).toEqual(usesIn(start));
    expect(usesIn(both, both.chats[1])).toEqual(['copy global']);
    const merged = after(
      both,
      mergeBooks(both, bookContents(both, 'copy'), bookContents(both, 'weather'), newId),
    );
    expect(usesIn(merged, merged.chats[1])).toEqual(['weather global']);
  });

  it('is saved in a test that is kept with the chat’s book, whichever is open', () => {
    const savedWith = (bookId) => testOfChat(library(), { bookId, chat }, 'test');
    expect(savedWith('weather')).toEqual(savedWith('diary'));
  });
});

describe('the delivery', () => {
  const deliveries = ({ setup }) => setup.books.map(({ delivery }) => delivery);
  const under = (app, shown = chat) =>
    deliveries(chatTestOf(library(), { bookId: 'diary', chat: shown, app }));

  it('is the card for a character’s book, in each app that takes cards', () => {
    expect(Object.fromEntries(APP_IDS.map((app) => [app, under(app).slice(1)]))).toEqual({
      sillytavern: ['card_v3', 'sillytavern'],
      risuai: ['card_v3', 'risuai'],
      agnai: ['card_v2', 'agnai'],
      diceframe: ['card_v3', 'diceframe'],
      card: ['card_v3', 'lorebook_v3'],
      novelai: ['novelai', 'novelai'],
    });
  });

  it('is the author’s choice, where there is one', () => {
    expect(under('risuai', { ...chat, deliveries: { risuai: 'risuai' } })).toEqual([
      'risuai',
      'risuai',
      'risuai',
    ]);
  });

  it('is kept by a saved test, and by the chat that is opened from it', () => {
    const workspace = library();
    const opened = (test) =>
      deliveries(
        chatTestOf(workspace, {
          bookId: 'diary',
          chat: chatOfTest(workspace, test, 'agnai', countingIds()).chat,
        }),
      );
    const test = testOfChat(workspace, { bookId: 'diary', chat }, 'test');
    expect(deliveries(underApp(workspace, test, 'agnai'))).toEqual(['card_v2', 'card_v2', undefined]);
    expect(opened(test)).toEqual(['card_v2', 'card_v2', 'agnai']);
    const namingNone = { ...test, books: test.books.map(({ deliveries, ...book }) => book) };
    expect(opened(namingNone)).toEqual(['agnai', 'agnai', 'agnai']);
  });
});

it('a chat that is opened from a saved test lists an entry that must fire and is off', () => {
  const workspace = library({ entry: { enabled: false } });
  const expectations = ['in weather', 'deleted'].map((entryId) => ({ entryId, title: '', fires: true }));
  const test = { ...testOfChat(workspace, { bookId: 'diary', chat }, 'test'), expectations };
  const opened = chatOfTest(workspace, test, 'sillytavern', countingIds());
  const shown = chatTestOf(after(workspace, opened.steps), { bookId: 'diary', chat: opened.chat });
  expect(english(reportTurn(new Bench(), shown).missing)).toMatchObject([
    { id: 'in weather', brief: '“rain” found. Switched off' },
  ]);
});
