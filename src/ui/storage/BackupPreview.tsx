import { useMemo, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import type { Backup } from '../../library/backup/backups';
import { bookTitle } from '../../model/book';
import type { Id } from '../../model/ids';
import { counted } from '../../model/wording';
import { Callout } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';

export function BackupPreview({ backup }: { backup: Backup }): ReactElement {
  const { books, entries, worlds, characters, chats } = backup.records;
  const beside = useEditorStore(workspaceStore, (workspace) => workspace.books.length > 0);
  const entryCounts = useMemo(() => {
    const counts = new Map<Id, number>();
    for (const { bookId } of entries) counts.set(bookId, (counts.get(bookId) ?? 0) + 1);
    return counts;
  }, [entries]);
  const facts = Object.entries({
    book: books,
    entry: entries,
    world: worlds,
    character: characters,
    chat: chats,
  })
    .filter(([, records]) => records.length > 0)
    .map(([noun, records]) => counted(records.length, noun));
  return (
    <>
      <div className="import-head stack">
        <div>
          <h3>{t('A backup of a library')}</h3>
          <p className="soft">{[...facts, 'versions, checkpoints and the bin'].join(' · ')}</p>
        </div>
        {beside && (
          <Callout>
            {backup.renamed && 'Some of it is here already, so it comes in as a copy. '}
            It is added beside your library, and replaces nothing.
          </Callout>
        )}
      </div>
      <VirtualList label={t('Books in the backup')} items={books} rowHeight={36}>
        {(book) => (
          <div className="import-entry row">
            <strong className="truncate">{say(bookTitle(book))}</strong>{' '}
            <span className="soft">{counted(entryCounts.get(book.id) ?? 0, 'entry')}</span>
          </div>
        )}
      </VirtualList>
    </>
  );
}
