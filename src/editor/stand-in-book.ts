// While a card without lore is open, an empty book stands in for it in the workspace, so that it is tested, checked and
// exported as any other card is. The library gets that book only with the first change to it.
import type { BookContents } from '../model/book';
import { addRecords, editRecords, touchedBooks, type Change, type Step } from '../model/change';
import type { Id } from '../model/ids';
import type { Binding } from '../model/scopes';
import type { Catalog } from '../model/tables';
import { applyChange, type Workspace } from '../model/workspace';

const unstored = new WeakSet<Binding>();

/** The binding of the book that stands in, if one does. */
export function standInOf({ bindings }: Pick<Catalog, 'bindings'>): Binding | undefined {
  return bindings.find((binding) => unstored.has(binding));
}

export function withStandIn(workspace: Workspace, { book }: BookContents, characterId: Id): Workspace {
  const { id } = book;
  const binding: Binding = {
    id: `${id}-card`,
    bookId: id,
    scope: 'character',
    targetId: characterId,
    enabled: true,
  };
  unstored.add(binding);
  return applyChange(withoutStandIn(workspace), {
    steps: [addRecords('books', [book]), addRecords('bindings', [binding])],
  });
}

export function withoutStandIn(workspace: Workspace): Workspace {
  const standIn = standInOf(workspace);
  if (!standIn) return workspace;
  return {
    ...workspace,
    books: workspace.books.filter(({ id }) => id !== standIn.bookId),
    bindings: workspace.bindings.filter((binding) => binding !== standIn),
  };
}

/** The workspace that a change applies to: without the stand-in, if the change brings that very book. */
export function makingRoomFor(workspace: Workspace, change: Change): Workspace {
  const standIn = standInOf(workspace);
  return standIn && touchedBooks(change).has(standIn.bookId) ? withoutStandIn(workspace) : workspace;
}

/** A stand-in's id means nothing in another browser, or once its card has a book. So its new chats name the card too. */
function namingCard(workspace: Workspace, steps: readonly Step[], { bookId, targetId }: Binding): Step[] {
  const earlier = new Set(workspace.chats.flatMap((chat) => (chat.bookId === bookId ? chat.id : [])));
  const { chats } = applyChange(workspace, { steps: steps.filter(({ table }) => table === 'chats') });
  const unnamed = chats.filter(
    (chat) => chat.bookId === bookId && chat.characterId === undefined && !earlier.has(chat.id),
  );
  return unnamed.length > 0 ? [editRecords('chats', unnamed, { characterId: targetId })] : [];
}

/** A change as the library must get it. One that writes to the stand-in adds it first, and one that removes it leaves it out. */
export function storingStandIn(workspace: Workspace, change: Change): Change {
  const standIn = standInOf(workspace);
  const book = standIn && workspace.books.find(({ id }) => id === standIn.bookId);
  if (!standIn || !book) return change;
  const steps = change.steps.flatMap((step): Step[] => {
    if (step.op !== 'remove') return [step];
    const records = step.records.filter(({ id }) => id !== standIn.id && id !== book.id);
    return records.length > 0 ? [{ ...step, records } as Step] : [];
  });
  const binds = (step: Step): boolean =>
    step.table === 'bindings' &&
    (step.op === 'edit'
      ? step.edits.some(({ id }) => id === standIn.id)
      : step.records.some(({ bookId }) => bookId === book.id));
  const marks = change.history?.some(
    ({ op, table, records }) =>
      op === 'insert' && table === 'checkpoints' && records.some((row) => row.book === book.id),
  );
  const writes = touchedBooks({ ...change, steps }).has(book.id) || steps.some(binds) || marks;
  // A restore may itself bring the book, or its binding too.
  const brings = (id: Id): boolean =>
    steps.some((step) => step.op === 'add' && step.records.some((record) => record.id === id));
  const adding = [
    ...(writes && !brings(book.id) ? [addRecords('books', [book])] : []),
    ...(writes && !brings(standIn.id) ? [addRecords('bindings', [{ ...standIn }])] : []),
  ];
  return { ...change, steps: [...adding, ...steps, ...namingCard(workspace, steps, standIn)] };
}
