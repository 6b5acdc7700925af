import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { newId, workspaceStore } from '../../editor/workspace';
import { addRecords, editRecords, makeChange, type Step } from '../../model/change';
import { removeBook } from '../../model/edits/book-changes';
import type { Id } from '../../model/ids';
import type { World } from '../../model/scopes';
import { m, sentences } from '../../model/words/message';
import { applyChange, bookContents } from '../../model/workspace';
import { loadToDelete, ownerRemoval } from '../books/book-actions';
import { nameOf } from '../books/owners';
import type { Work } from './works';

/** One change for all. A card takes its own book along; a world's primary book stays. */
export async function deleteWorks(editor: Editor, works: readonly Work[]): Promise<void> {
  const { worlds } = workspaceStore(editor).getState();
  const going = works.filter(({ id }) => !worlds.some(({ primaryBookId }) => primaryBookId === id));
  const bookIds = going.flatMap(({ book, isBookShared }) => (book && !isBookShared ? book.id : []));
  await Promise.all(bookIds.map((id) => loadToDelete(editor, id)));

  const [count, name] = [going.length, going[0] ? nameOf(going[0]) : ''];
  const label = m('{count, plural, =1 {Delete “{name}”} other {Delete # items}}', { count, name });
  // Each is planned on what the others leave, since two may share a binding or a chat.
  let workspace = workspaceStore(editor).getState();
  const steps: Step[] = [];
  function plan(more: Step[]): void {
    steps.push(...more);
    workspace = applyChange(workspace, makeChange(label, more));
  }
  for (const id of bookIds) {
    const contents = bookContents(workspace, id);
    if (contents) plan(removeBook(workspace, contents));
  }
  for (const { character } of going)
    if (character) plan(ownerRemoval(workspace, { kind: 'character', id: character.id }));

  const kept =
    going.length < works.length &&
    m(
      '{count, plural, one {# book is the primary book of a world, and was kept} other {# books are the primary books of worlds, and were kept}}. Delete the world first, or make another of its books primary.',
      { count: works.length - going.length },
    );
  const deleted = m('{count, plural, =1 {Deleted “{name}”.} other {Deleted # items.}}', { count, name });
  if (count > 0) commit(editor, makeChange(label, steps), { announce: sentences(deleted, kept) });
  else if (kept) showToast(editor, { text: kept });
}

/** A card is in a world by its book, so one without lore has nothing to bind. */
export function bindToWorld(editor: Editor, works: readonly Work[], world: Pick<World, 'id' | 'name'>): void {
  const bookIds = new Set<Id>(works.flatMap(({ book }) => book?.id ?? []));
  const bound = workspaceStore(editor)
    .getState()
    .bindings.filter(({ bookId, targetId }) => targetId === world.id && bookIds.has(bookId));
  const added = [...bookIds]
    .filter((id) => !bound.some(({ bookId }) => bookId === id))
    .map((bookId) => ({ id: newId(), bookId, scope: 'world' as const, targetId: world.id, enabled: true }));
  const [count, name] = [added.length + bound.filter(({ enabled }) => !enabled).length, nameOf(world)];
  const bare = works.filter(({ book }) => !book).length;
  const report = sentences(
    m(
      '{count, plural, =0 {No more books were bound to “{name}”.} one {Bound # book to “{name}”.} other {Bound # books to “{name}”.}}',
      { count, name },
    ),
    bare > 0 && m('{bare, plural, one {# card has} other {# cards have}} no lore to bind.', { bare }),
  );
  const steps = [addRecords('bindings', added), editRecords('bindings', bound, { enabled: true })];
  if (count > 0) commit(editor, makeChange(m('Bind to “{name}”', { name }), steps), { announce: report });
  else showToast(editor, { text: report });
}
