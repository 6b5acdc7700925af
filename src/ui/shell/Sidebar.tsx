import type { ReactElement } from 'react';
import type { Id } from '../../model/ids';
import { Shelf } from '../books/Shelf';
import { FolderList } from '../folders/FolderList';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { SidebarTests } from '../saved-tests/SidebarTests';
import { openView, useNavigation } from '../store/navigation';
import { BOOK_VIEWS } from './views';

function BookViews({ bookId }: { bookId: Id }): ReactElement {
  const view = useNavigation((navigation) => navigation.view);
  return (
    <SidebarSection title="This book">
      {BOOK_VIEWS.map(({ id, label, icon: Icon, Badge }) => (
        <SidebarRow
          key={id}
          icon={<Icon />}
          label={label}
          current={id === view}
          badge={Badge && <Badge bookId={bookId} />}
          onOpen={() => openView(id)}
        />
      ))}
    </SidebarSection>
  );
}

/** `bookId` is the open book, once it is loaded. */
export function Sidebar({ bookId }: { bookId: Id | undefined }): ReactElement {
  return (
    <nav aria-label="Library" className="sidebar">
      <Shelf />
      {bookId !== undefined && (
        <>
          <FolderList key={bookId} bookId={bookId} />
          <BookViews bookId={bookId} />
          <SidebarTests bookId={bookId} />
        </>
      )}
    </nav>
  );
}
