import { Book, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { bookTitle } from '../../model/book';
import { IconButton } from '../kit/Button';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { openBook, useNavigation } from '../store/navigation';
import { useWorkspace } from '../store/workspace';
import { startBook } from './book-commands';

export function Shelf(): ReactElement {
  const books = useWorkspace((workspace) => workspace.books);
  const bookId = useNavigation((navigation) => navigation.bookId);
  return (
    <SidebarSection title="Library" tools={<IconButton icon={Plus} label="New book" onPress={startBook} />}>
      {books.map((book) => (
        <SidebarRow
          key={book.id}
          icon={Book}
          label={bookTitle(book)}
          current={book.id === bookId}
          onOpen={() => openBook(book.id)}
        />
      ))}
    </SidebarSection>
  );
}
