import { useMemo, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import type { Backup } from '../../library/backup/backups';
import { bookTitle } from '../../model/book';
import type { Id } from '../../model/ids';
import { m, sentences } from '../../model/words/message';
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
  const facts = [
    books.length > 0 && t('{count, plural, one {# book} other {# books}}', { count: books.length }),
    entries.length > 0 && t('{count, plural, one {# entry} other {# entries}}', { count: entries.length }),
    worlds.length > 0 && t('{count, plural, one {# world} other {# worlds}}', { count: worlds.length }),
    characters.length > 0 &&
      t('{count, plural, one {# character} other {# characters}}', { count: characters.length }),
    chats.length > 0 && t('{count, plural, one {# chat} other {# chats}}', { count: chats.length }),
    t('versions, checkpoints and the bin'),
  ];
  return (
    <>
      <div className="import-head stack">
        <div>
          <h3>{t('A backup of a library')}</h3>
          <p className="soft">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        {beside && (
          <Callout>
            {say(
              sentences(
                backup.renamed && m('Some of it is here already, so it comes in as a copy.'),
                m('It is added beside your library, and replaces nothing.'),
              ),
            )}
          </Callout>
        )}
      </div>
      <VirtualList label={t('Books in the backup')} items={books} rowHeight={36}>
        {(book) => (
          <div className="import-entry row">
            <strong className="truncate">{say(bookTitle(book))}</strong>{' '}
            <span className="soft">
              {t('{count, plural, one {# entry} other {# entries}}', {
                count: entryCounts.get(book.id) ?? 0,
              })}
            </span>
          </div>
        )}
      </VirtualList>
    </>
  );
}
