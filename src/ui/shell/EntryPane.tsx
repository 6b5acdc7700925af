import { PenLine, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { navigationStore, selectionStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { BulkEditor } from '../bulk/BulkEditor';
import { EntryEditor, EntryPage } from '../editor/EntryEditor';
import { addEntry } from '../entries/entry-actions';
import { Button } from '../kit/Button';
import { EmptyState } from '../kit/notices';
import { t } from '../kit/words';
import { useEntry } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';

/** The open entry, as a whole page or beside something else, or a bulk edit when several are chosen. */
export function EntryPane({ bookId, asPage }: { bookId: Id; asPage: boolean }): ReactElement {
  const editor = useEditor();
  const entryId = useEditorStore(navigationStore, (navigation) => navigation.entryId);
  const entry = useEntry(bookId, entryId);
  const several = useEditorStore(selectionStore, ({ ids }) => ids.size > 1);
  if (several) return <BulkEditor bookId={bookId} />;
  if (entry) return asPage ? <EntryPage entry={entry} /> : <EntryEditor entry={entry} />;
  return (
    <EmptyState icon={PenLine} title={t('No entry is open')}>
      <p>{t('Choose one from the book, or start another.')}</p>
      <Button icon={Plus} onPress={() => addEntry(editor)}>
        {t('Start an entry')}
      </Button>
    </EmptyState>
  );
}
