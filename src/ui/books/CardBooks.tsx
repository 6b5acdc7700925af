import { Book } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { openBook } from '../../editor/navigation';
import { workspaceStore } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import type { Catalog } from '../../model/tables';
import { bookOptions } from '../kit/record-options';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';

function booksOfSameCards({ books, bindings }: Catalog, bookId: Id): Catalog['books'] {
  const inUse = bindings.filter(({ scope, enabled }) => scope === 'character' && enabled);
  const cards = new Set(inUse.filter((binding) => binding.bookId === bookId).map(({ targetId }) => targetId));
  const ids = new Set(inUse.filter(({ targetId }) => cards.has(targetId)).map((binding) => binding.bookId));
  return books.filter(({ id }) => ids.has(id));
}

/** Shown only where the open book's card has others. */
export function CardBooks({ bookId }: { bookId: Id }): ReactElement | undefined {
  const editor = useEditor();
  const books = useEditorStore(
    workspaceStore,
    useShallow((workspace) => booksOfSameCards(workspace, bookId)),
  );
  if (books.length < 2) return undefined;
  return (
    <SidebarSection title={t('Books')}>
      {bookOptions(books).map(({ value, label }) => (
        <SidebarRow
          key={value}
          icon={<Book />}
          label={label}
          current={value === bookId}
          onOpen={() => openBook(editor, value)}
        />
      ))}
    </SidebarSection>
  );
}
