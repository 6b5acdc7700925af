import type { Draft, DraftBook } from '../formats/draft';
import type { Book, BookContents } from '../model/book';
import { addBooks } from '../model/edits/book-changes';
import { addRecords, editRecords, type Step } from '../model/change';
import type { Chat } from '../model/chat';
import type { Id, NewId } from '../model/ids';
import { nextPlace } from '../model/edits/organise';
import { transplant } from '../model/edits/transplant';
import { Refusal } from '../model/refusal';
import type { Binding, Character, World } from '../model/scopes';
import type { Catalog } from '../model/tables';
import { m } from '../model/words/message';
import { bookContents, type Workspace } from '../model/workspace';
import { chatGrownFrom, growthSteps, settingsAfterGrowth } from './grown-chat';
import type { Choices } from './merge/changes';
import { withProfileInUse } from './profiles';

/** What to do with one of a file's books. */
export interface BookPlan {
  action: 'new' | 'update' | 'add' | 'skip';
  /** The book to update or to add to. */
  intoId?: Id;
  /** For a new book, in place of the bindings that its file gives it. */
  bindings?: readonly Pick<Binding, 'scope' | 'targetId'>[];
  /** For an update: what the author chose in its merge, and whether that is made without a base. */
  choices?: Choices;
  everyDifference?: boolean;
}

export interface ImportPlan {
  /** By the ids of the draft's books. */
  books: Readonly<Record<Id, BookPlan>>;
  /** The book that the file's chats are for. */
  chatBookId?: Id;
}

type Identified = Book | World | Character | Chat;

/** The library's record that came from the same record of an app's database, if one did. */
export function importedBefore<R extends Identified>(record: R, stored: readonly R[]): R | undefined {
  return record.origin === undefined ? undefined : stored.find(({ origin }) => origin === record.origin);
}

/** The book that this one is most likely a version of, if any has its origin, its file or its name. It is only offered. */
export function earlierVersion(book: Book, books: readonly Book[]): Book | undefined {
  const sameFile = books.filter(({ source }) => source?.digest && source.digest === book.source?.digest);
  const hasName = ({ name }: Book): boolean => name === book.name;
  return importedBefore(book, books) ?? sameFile.find(hasName) ?? sameFile[0] ?? books.find(hasName);
}

/** New books, but for those that a database has already given. One with no binding of its own joins `worldId`, unless that is the sample's. */
export function usualPlan(draft: Draft, catalog: Catalog, worldId: Id | undefined): ImportPlan['books'] {
  const isSample = catalog.worlds.find(({ id }) => id === worldId)?.isSample;
  const planFor = ({ book }: BookContents): BookPlan => {
    const known = importedBefore(book, catalog.books);
    if (known) return { action: 'skip', intoId: known.id };
    const isPlaced = book.origin !== undefined || draft.bindings.some(({ bookId }) => bookId === book.id);
    return {
      action: 'new',
      bindings: isPlaced || !worldId || isSample ? undefined : [{ scope: 'world', targetId: worldId }],
    };
  };
  return Object.fromEntries(draft.books.map((contents) => [contents.book.id, planFor(contents)]));
}

/** Adds all of a file's entries to a book. Folders with the same path are shared; no entry is touched. */
function additionSteps(
  from: DraftBook,
  plan: BookPlan | undefined,
  workspace: Workspace,
  newId: NewId,
): Step[] {
  if (plan?.action !== 'add') return [];
  const to = bookContents(workspace, plan.intoId ?? '');
  if (!to) throw new Refusal(m('The book to change is no longer in the library.'));
  const { entries, folders } = from;
  return transplant({ from, to, entries, folders, how: 'move' }, newId).filter(({ op }) => op === 'add');
}

function withRowCount(contents: BookContents): BookContents {
  const { book } = contents;
  const source = book.source && { ...book.source, rowCount: nextPlace(contents) };
  return source ? { ...contents, book: { ...book, source } } : contents;
}

/** The steps that carry out a plan, but for its updates, which are merges. The books that it changes must be loaded. */
export function importSteps(draft: Draft, plan: ImportPlan, workspace: Workspace, newId: NewId): Step[] {
  const fresh = draft.books.filter(({ book }) => plan.books[book.id]?.action === 'new');
  const freshIds = new Set(fresh.map(({ book }) => book.id));
  const ownBindings = draft.bindings.filter(({ bookId }) => freshIds.has(bookId));

  /** For each world, character and chat of the file, its id in the library once this is done. */
  const settled = new Map<Id | undefined, Id | undefined>();
  const arrives = <R extends Identified>(record: R, stored: readonly R[]): boolean => {
    const isTarget = ({ targetId }: Binding): boolean => targetId === record.id;
    const known = importedBefore(record, stored);
    // A character or a chat that is there for its books comes only with one of them.
    const comes =
      'primaryBookId' in record
        ? freshIds.has(record.primaryBookId)
        : !known && (ownBindings.some(isTarget) || !draft.bindings.some(isTarget));
    settled.set(record.id, comes ? record.id : known?.id);
    return comes;
  };
  const worlds = draft.worlds.filter((world) => arrives(world, workspace.worlds));
  const characters = draft.characters.filter((character) => arrives(character, workspace.characters));
  const growth = draft.chats.map((read) => ({ ...read, earlier: chatGrownFrom(workspace, read) }));
  const chats = growth.filter(({ chat, earlier }) => !earlier && arrives(chat, workspace.chats));

  const bindings = fresh.flatMap(({ book }): Binding[] => {
    const chosen = plan.books[book.id]?.bindings?.map((target) => ({
      ...target,
      id: newId(),
      bookId: book.id,
      enabled: true,
    }));
    return (chosen ?? ownBindings.filter(({ bookId }) => bookId === book.id)).flatMap((binding) => {
      if (!settled.has(binding.targetId)) return [binding];
      const targetId = settled.get(binding.targetId);
      return targetId === undefined ? [] : [{ ...binding, targetId }];
    });
  });
  const bookOfChat = ({ id }: Chat): Id | undefined =>
    bindings.find(({ targetId }) => targetId === id)?.bookId ?? plan.chatBookId;

  return [
    ...addBooks(fresh.map(withRowCount)),
    addRecords('worlds', worlds),
    addRecords('characters', characters),
    addRecords(
      'chats',
      chats.map(({ chat }) => withProfileInUse(workspace, { ...chat, bookId: bookOfChat(chat) })),
    ),
    addRecords(
      'messages',
      chats.flatMap(({ messages }) => messages),
    ),
    ...growth.flatMap(({ chat, messages, earlier }) =>
      earlier
        ? [
            editRecords('chats', [earlier], { settings: settingsAfterGrowth(earlier, chat) }),
            ...growthSteps(earlier.id, workspace.messages[earlier.id] ?? [], messages),
          ]
        : [],
    ),
    addRecords('bindings', bindings),
    ...draft.books.flatMap((incoming) =>
      additionSteps(incoming, plan.books[incoming.book.id], workspace, newId),
    ),
  ];
}
