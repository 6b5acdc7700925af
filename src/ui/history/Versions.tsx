import { History } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { commit } from '../../editor/commit';
import { navigationStore } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import { workspaceStore } from '../../editor/workspace';
import { restoreVersion } from '../../library/history/restore-changes';
import { KEPT_VERSIONS } from '../../library/history/versions';
import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { WrittenRecord, WrittenTable } from '../../model/record-kinds';
import { m, moment } from '../../model/words/message';
import { Button } from '../kit/Button';
import { optionsOf, Select } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEntry } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import './history.css';
import { RecordDiff } from './RecordDiff';
import { useHistory } from './use-history';
import { Waiting } from './Waiting';

const LISTED_ENTRIES = 50;
const COMPARISONS = { next: m('Show each change'), now: m('Compare with now') };
type Comparison = keyof typeof COMPARISONS;

interface VersionListProps {
  table: WrittenTable;
  record: WrittenRecord;
  comparison?: Comparison;
}

export function VersionList({ table, record, comparison = 'next' }: VersionListProps): ReactElement {
  const editor = useEditor();
  const { value: versions, cause } = useHistory('recordVersions', table, record.id);
  if (!versions) return <Waiting cause={cause} />;
  if (versions.length === 0) {
    return (
      <EmptyState icon={History} title={t('No earlier versions yet')}>
        <p>
          {t('Edit it, and what it said before is kept here: the latest {count, number} versions.', {
            count: KEPT_VERSIONS,
          })}
        </p>
      </EmptyState>
    );
  }
  return (
    <VirtualList label={t('Versions')} items={versions} rowHeight={80}>
      {({ time, label, record: earlier }, index) => {
        const restoring = restoreVersion(table, record, earlier);
        return (
          <div className="history-item stack">
            <div className="row">
              <strong className="truncate">{t('Before: {step}', { step: label })}</strong>
              <span className="soft grow truncate">{say(moment(time))}</span>
              <Button
                isDisabled={restoring.steps.length === 0}
                onPress={() => commit(editor, restoring, { announce: m('Restored the earlier version') })}
              >
                {t('Restore')}
              </Button>
            </div>
            <RecordDiff
              table={table}
              before={earlier}
              after={(comparison === 'next' && versions[index - 1]?.record) || record}
            />
          </div>
        );
      }}
    </VirtualList>
  );
}

/** The versions of the entry that is open in the editor. */
export function Versions({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const entry = useEntry(
    bookId,
    useEditorStore(navigationStore, ({ entryId }) => entryId),
  );
  const [comparison, setComparison] = useState<Comparison>('next');
  const { value: edited = [] } = useHistory('editedEntries', bookId, LISTED_ENTRIES);
  const entries = workspaceStore(editor).getState().entries[bookId];
  const options = Array.from(new Set([entry?.id, ...edited]), (value) => {
    const listed = findEntry(entries, value);
    return listed ? { value: listed.id, label: say(entryTitle(listed)) } : [];
  }).flat();
  return (
    <>
      <div className="history-bar row wrap">
        <Select
          aria-label={t('Versions of')}
          className="history-entry"
          value={entry?.id ?? ''}
          options={entry ? options : [{ value: '', label: t('Recently edited entries') }, ...options]}
          onChange={(entryId) => navigationStore(editor).setState({ entryId })}
        />
        <Select
          aria-label={t('Comparison')}
          value={comparison}
          options={optionsOf(COMPARISONS)}
          onChange={setComparison}
        />
      </div>
      {entry ? (
        <VersionList key={entry.id} table="entries" record={entry} comparison={comparison} />
      ) : (
        <EmptyState icon={History} title={t('No entry is open')}>
          <p>{t('Choose one above, or open one from the table, to see what it said before.')}</p>
        </EmptyState>
      )}
    </>
  );
}
