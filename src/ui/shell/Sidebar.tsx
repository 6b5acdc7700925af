import type { ReactElement } from 'react';
import { navigationStore, openView } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { CardBooks } from '../books/CardBooks';
import { CardRows } from '../card/CardRows';
import { FolderList } from '../folders/FolderList';
import { SidebarRow, SidebarSection } from '../kit/sidebar';
import { say, t } from '../kit/words';
import { Outline } from '../outline/Outline';
import { OutlineTools } from '../outline/OutlineTools';
import { SidebarTests } from '../saved-tests/SidebarTests';
import { useEditor, useEditorStore } from '../store/use-editor';
import { BOOK_VIEWS } from './views';

function BookViews({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const view = useEditorStore(navigationStore, (navigation) => navigation.view);
  return (
    <SidebarSection title={t('This book')}>
      {BOOK_VIEWS.map(({ id, label, icon: Icon, Badge }) => (
        <SidebarRow
          key={id}
          icon={<Icon />}
          label={say(label)}
          current={id === view}
          badge={Badge && <Badge bookId={bookId} />}
          onOpen={() => openView(editor, id)}
        />
      ))}
    </SidebarSection>
  );
}

/** In Write it is `outlined`: it lists the entries as well as the folders. */
export function Sidebar({ bookId, outlined }: { bookId: Id; outlined: boolean }): ReactElement {
  const inTable = useEditorStore(navigationStore, ({ layout }) => layout === 'table');
  return (
    <nav aria-label={t('Sidebar')} className={`sidebar ${outlined ? 'sidebar-outlined' : ''}`}>
      <CardBooks bookId={bookId} />
      {outlined && <OutlineTools bookId={bookId} />}
      <CardRows />
      {outlined && <Outline bookId={bookId} />}
      {inTable && <FolderList bookId={bookId} />}
      <BookViews bookId={bookId} />
      <SidebarTests />
    </nav>
  );
}
