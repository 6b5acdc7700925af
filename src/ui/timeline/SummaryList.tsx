import type { ReactElement } from 'react';
import type { SummaryRow } from '../../analysis/timeline/summaries';
import { navigationStore } from '../../editor/navigation';
import { VirtualList } from '../kit/VirtualList';
import { say } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { openFromTest } from '../tester/open-from-test';

export function SummaryList({ label, rows }: { label: string; rows: readonly SummaryRow[] }): ReactElement {
  const editor = useEditor();
  const openId = useEditorStore(navigationStore, ({ entryId }) => entryId);
  return (
    <VirtualList label={label} items={rows}>
      {(row) => (
        <div className="result-row" aria-current={row.id === openId || undefined}>
          <button type="button" className="result-entry" onClick={() => openFromTest(editor, row)}>
            <span className="result-title truncate">{say(row.title)}</span>{' '}
            {row.share !== undefined && (
              <span className="share-bar">
                <span style={{ width: `${row.share * 100}%` }} />
              </span>
            )}
            <span className="soft truncate number" title={say(row.note)}>
              {say(row.note)}
            </span>
          </button>
        </div>
      )}
    </VirtualList>
  );
}
