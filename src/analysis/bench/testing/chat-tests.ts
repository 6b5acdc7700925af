import fc from 'fast-check';
import { APP_IDS } from '../../../model/chat';
import { newEntry } from '../../../model/entry';
import { EMPTY_WORKSPACE } from '../../../model/workspace';
import { chatTestOf } from '../chat-test';

/** One book and one chat. An entry's id is its title, and a message given as text is the user's. */
export function workspaceOf({ entries, messages, book = {}, chat = {}, character = undefined }) {
  return {
    ...EMPTY_WORKSPACE,
    books: [{ id: 'book', name: 'Book', revision: 0, ...book }],
    chats: [{ id: 'chat', name: 'Chat', bookId: 'book', characterId: character && 'character', ...chat }],
    characters: character ? [{ id: 'character', ...character }] : [],
    folders: { book: [] },
    entries: {
      book: entries.map((entry, place) =>
        newEntry({ id: entry.title, bookId: 'book', place, content: `About ${place}.`, ...entry }),
      ),
    },
    messages: {
      chat: messages.map((message, place) => ({
        id: `m${place}`,
        chatId: 'chat',
        place,
        ...(typeof message === 'string' ? { role: 'user', content: message } : message),
      })),
    },
  };
}

export const testIn = (workspace, request = {}) =>
  chatTestOf(workspace, { bookId: 'book', chat: workspace.chats[0], ...request });

export const testOf = (parts) => testIn(workspaceOf(parts));

const key = fc.constantFrom('eel', 'ferry', 'Storm', 'gale', 'bell', 'salt pan', '/gu+ll/i');
const word = fc.constantFrom(
  'eel',
  'eels',
  'ferry',
  'storm',
  'Storm',
  'gale',
  'bell',
  'salt pan',
  'gull',
  'and',
);
const text = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
const seldom = (values) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: 5 }, fc.constantFrom(...values));

const entry = fc.record({
  keys: fc.uniqueArray(key, { minLength: 1, maxLength: 2 }),
  secondaryKeys: fc.uniqueArray(key, { maxLength: 2 }),
  content: fc
    .tuple(
      seldom([
        '@@activate',
        '@@dont_activate',
        '@@dont_activate_after_match',
        '@@keep_activate_after_match',
        '@@activate_only_after 3',
      ]),
      text,
    )
    .map((lines) => lines.filter(Boolean).join('\n')),
  enabled: seldom([false]).map((value) => value ?? true),
  constant: seldom([true]),
  selective: fc.boolean(),
  selectiveLogic: seldom(['all', 'not_any', 'not_all']),
  caseSensitive: seldom([true]),
  matchWholeWords: seldom([true, false]),
  scanDepth: seldom([1, 3]),
  order: seldom([10, 200]),
  probability: seldom([30, 70]),
  sticky: seldom([2, 3]),
  cooldown: seldom([2, 3]),
  delay: seldom([2, 6]),
  group: seldom(['a', 'a', 'a, b']),
  excludeRecursion: seldom([true]),
});

/** Small books whose entries get in each other's way, under any app. */
export const anyWorkspace = fc
  .record({
    app: fc.constantFrom(...APP_IDS),
    entries: fc.array(entry, { minLength: 2, maxLength: 6 }),
    messages: fc.array(
      fc.record({
        role: fc.constantFrom('user', 'user', 'assistant'),
        content: text,
        hidden: seldom([true]),
      }),
      { minLength: 1, maxLength: 7 },
    ),
    budget: seldom([8, 14]),
    scanDepth: seldom([1, 2]),
  })
  .map(({ app, entries, messages, budget, scanDepth }) =>
    workspaceOf({
      entries: entries.map((fields, place) => ({ ...fields, title: `E${place}` })),
      messages,
      book: { tokenBudget: budget, scanDepth, recursiveScanning: true },
      chat: {
        app,
        settings: {
          sillytavern: { world_info_budget_cap: budget },
          risuai: { loreBookToken: budget },
          agnai: { memoryContextLimit: budget },
        },
      },
    }),
  );
