import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { booksOfCard, cardBehind, openCard, standInIdsStore } from '../../editor/open-card';
import { standInOf, withoutStandIn, withStandIn } from '../../editor/stand-in-book';
import { watchChanges, workspaceStore } from '../../editor/workspace';
import { emptyBookOf } from '../../formats/card-lore';
import type { Change } from '../../model/change';
import type { Character } from '../../model/scopes';

/** A deleted book keeps its id in the bin, so the next stand-in needs another. */
function forgetDeleted(editor: Editor, { kind, steps }: Change): void {
  for (const step of kind === 'undo' ? [] : steps) {
    for (const { id } of step.table === 'books' && step.op === 'remove' ? step.records : []) {
      const card = cardBehind(editor, id);
      if (card) standInIdsStore(editor).setState({ [card.id]: undefined });
    }
  }
}

/** Gives a card without lore its stand-in for as long as it is open. Returns how to stop. */
export function keepStandInBook(editor: Editor): () => void {
  const store = workspaceStore(editor);
  let madeFrom: Character | undefined;
  function settle(): void {
    const { bookId } = navigationStore(editor).getState();
    const workspace = store.getState();
    const stored = withoutStandIn(workspace);
    const card = stored.books.some(({ id }) => id === bookId) ? undefined : cardBehind(editor, bookId);
    if (!card || bookId === undefined) return store.setState(stored, true);
    if (booksOfCard(stored, card.id).length > 0) return openCard(editor, card.id);
    const isCurrent = madeFrom?.name === card.name && madeFrom.source === card.source;
    if (isCurrent && standInOf(workspace)?.bookId === bookId) return;
    madeFrom = card;
    store.setState(withStandIn(workspace, emptyBookOf(card, bookId), card.id), true);
  }
  const stops = [
    navigationStore(editor).subscribe(({ bookId }, before) => bookId !== before.bookId && settle()),
    watchChanges(editor, (change) => {
      forgetDeleted(editor, change);
      settle();
    }),
  ];
  settle();
  return () => {
    for (const stop of stops) stop();
    store.setState(withoutStandIn, true);
  };
}
