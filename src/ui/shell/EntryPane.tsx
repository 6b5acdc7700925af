import { PenLine } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { navigationStore, selectionStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { BulkEditor } from '../bulk/BulkEditor';
import { EntryEditor } from '../editor/EntryEditor';
import { EmptyState } from '../kit/notices';
import { t } from '../kit/words';
import { useEntry } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';

/** The open entry, or a bulk edit when several are chosen. */
export function EntryPane({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const entryId = useEditorStore(navigationStore, (navigation) => navigation.entryId);
  const entry = useEntry(bookId, entryId);
  const several = useEditorStore(selectionStore, ({ ids }) => ids.size > 1);
  const editing = entry !== undefined && !several;
  useEffect(() => {
    if (!editing) navigationStore(editor).setState({ writing: false });
  }, [editor, editing]);
  if (several) return <BulkEditor bookId={bookId} />;
  if (entry) return <EntryEditor entry={entry} />;
  return (
    <EmptyState icon={PenLine} title={t('No entry is open')}>
      <p>{t('Choose one in the table to edit it, or several to change them together.')}</p>
    </EmptyState>
  );
}
