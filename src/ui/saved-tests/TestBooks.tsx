import { useState, type ReactElement } from 'react';
import { booksOnOffer, type BookOnOffer } from '../../analysis/bench/cast';
import { testedBook } from '../../analysis/saved-tests/from-chat';
import { workspaceStore } from '../../editor/workspace';
import type { SavedTest, TestedBook } from '../../model/saved-test';
import { byName } from '../kit/sorting';
import { t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { BookChoices } from '../tester/BookChoices';

/** A saved test's own list of books. */
export function TestBooks({
  test,
  onChange,
}: {
  test: SavedTest;
  onChange: (books: TestedBook[]) => void;
}): ReactElement {
  const workspace = useEditorStore(workspaceStore);
  const { books, bookId, characterId, personaId, expectations } = test;
  // A book that is unticked and ticked again is used as it was, and keeps its place in the list.
  const [atFirst] = useState(books);
  const chat = { id: '', name: '', bookId, characterId, personaId, books: atFirst };
  const placeOf = (id: string): number => {
    const place = atFirst.findIndex((tested) => tested.bookId === id);
    return place < 0 ? atFirst.length : place;
  };
  const checkedIds = new Set(expectations.map(({ entryId }) => entryId));

  function include(offer: BookOnOffer, wanted: boolean): void {
    const others = books.filter((tested) => tested.bookId !== offer.book.id);
    const added = wanted ? [atFirst[placeOf(offer.book.id)] ?? testedBook(workspace, chat, offer)] : [];
    onChange([...others, ...added].sort((a, b) => placeOf(a.bookId) - placeOf(b.bookId)));
  }

  const choices = booksOnOffer(workspace, chat)
    .sort((a, b) => placeOf(a.book.id) - placeOf(b.book.id) || byName(a.book, b.book))
    .map((offer) => {
      const { book } = offer;
      const tested = books.find((candidate) => candidate.bookId === book.id);
      return {
        book,
        included: tested !== undefined,
        note:
          tested &&
          t(
            '{scope, select, global {as a global book} world {as a world book} character {as a character book} persona {as a persona book} other {as a chat book}}',
            { scope: tested.scope },
          ),
        disabled: tested && workspace.entries[book.id]?.some(({ id }) => checkedIds.has(id)),
        onChange: (wanted: boolean) => include(offer, wanted),
      };
    });
  return (
    <BookChoices
      choices={choices}
      help={t(
        'Binding a book later does not change this list. A book stays while one of its entries is checked.',
      )}
    />
  );
}
