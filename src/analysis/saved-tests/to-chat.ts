import { addRecords, type Step } from '../../model/change';
import type { AppId, Chat } from '../../model/chat';
import type { Id, NewId } from '../../model/ids';
import type { SavedTest } from '../../model/saved-test';
import type { Binding } from '../../model/scopes';
import { applyChange, type Workspace } from '../../model/workspace';
import { booksOnOffer } from '../bench/cast';

/** The library's record of someone in a test, made if there is none and the name alone would not do. */
function recordFor<R extends { id: Id; name: string }>(
  records: readonly R[],
  id: Id | undefined,
  standIn: Omit<R, 'id'> & { name: string },
  isNeeded: boolean,
  newId: NewId,
): { id?: Id; made: R[] } {
  if (records.some((record) => record.id === id)) return { id, made: [] };
  const hasMore = Object.entries(standIn).some(([field, value]) => field !== 'name' && value);
  const made = isNeeded || hasMore ? [{ ...standIn, id: newId() } as R] : [];
  return { id: made[0]?.id, made };
}

/** A sample chat that plays as a saved test does, for the author to look into and go on with. */
export function chatOfTest(
  workspace: Workspace,
  test: SavedTest,
  app: AppId | undefined,
  newId: NewId,
): { chat: Chat; steps: Step[] } {
  const { name, bookId, books, messages, settings, tokenizer, timers, variables, regex, expectations } = test;
  const id = newId();
  const uses = (scope: Binding['scope']): boolean => books.some((book) => book.scope === scope);
  const isUnnamed = (role: string, usual: string, given: string): boolean =>
    (messages.find((message) => message.role === role && message.name)?.name ?? usual) !== given;
  const character = recordFor(
    workspace.characters,
    test.characterId,
    test.character,
    uses('character') || isUnnamed('assistant', 'Character', test.character.name),
    newId,
  );
  const persona = recordFor(
    workspace.personas,
    test.personaId,
    test.persona,
    uses('persona') || isUnnamed('user', 'User', test.persona.name),
    newId,
  );
  const newTargets: Partial<Record<Binding['scope'], Id>> = {
    chat: id,
    character: character.made[0]?.id,
    persona: persona.made[0]?.id,
  };
  const bindings = books.flatMap(({ bookId: boundId, scope }) =>
    newTargets[scope]
      ? { id: newId(), bookId: boundId, scope, targetId: newTargets[scope], enabled: true }
      : [],
  );
  const people = [
    addRecords('characters', character.made),
    addRecords('personas', persona.made),
    addRecords('bindings', bindings),
  ];
  const bare: Chat = {
    id,
    name,
    bookId,
    app,
    characterId: character.id,
    personaId: persona.id,
    settings,
    tokenizer,
    timers,
    variables,
    regex,
    books,
    expectations,
    rolls: { kind: 'fixed', value: test.roll },
  };
  const offered = booksOnOffer(applyChange(workspace, { steps: people }), bare);
  const wanted = new Set(books.map((book) => book.bookId));
  const chat = {
    ...bare,
    addedBookIds: offered.flatMap(({ book, brought }) => (!brought && wanted.has(book.id) ? book.id : [])),
    leftOutBookIds: offered.flatMap(({ book, brought }) => (brought && !wanted.has(book.id) ? book.id : [])),
  };
  const placed = messages.map((message, place) => ({ ...message, id: newId(), chatId: id, place }));
  return { chat, steps: [addRecords('chats', [chat]), addRecords('messages', placed), ...people] };
}
