import { CircleCheck } from 'lucide-react';
import { createContext, use, useMemo, type ReactElement, type ReactNode } from 'react';
import type { Id } from '../../model/ids';
import { numeral } from '../../model/words/message';
import { say, t } from '../kit/words';
import { liveStore } from '../store/live';
import { useSettledEntries } from '../store/settled';
import { useFolderTree } from '../store/use-book';
import { useEditorStore } from '../store/use-editor';
import { countByFolder } from './folder-counts';
import { ALL_ENTRIES } from './folder-dragging';

type Counts = ReadonlyMap<Id, number>;

/** The counts go round the tree, which would otherwise be built again whenever the test's result changes. */
const CountsContext = createContext<{ all?: Counts; active?: Counts }>({});

export function CountsProvider({ bookId, children }: { bookId: Id; children: ReactNode }): ReactElement {
  const tree = useFolderTree(bookId);
  const entries = useSettledEntries(bookId);
  const states = useEditorStore(liveStore, (live) => live.states);
  const all = useMemo(() => countByFolder(tree, entries).set(ALL_ENTRIES, entries.length), [tree, entries]);
  const active = useMemo(
    () =>
      countByFolder(
        tree,
        entries.filter(
          ({ id, folderId }) =>
            folderId !== undefined && states.get(id)?.state === 'active' && !states.get(id)?.isSilent,
        ),
      ),
    [tree, entries, states],
  );
  return <CountsContext value={{ all, active }}>{children}</CountsContext>;
}

export function FolderBadge({ id }: { id: Id }): ReactElement {
  const counts = use(CountsContext);
  const active = counts.active?.get(id);
  return (
    <span className="sidebar-badge">
      {active ? (
        <span
          className="folder-active good"
          role="img"
          aria-label={t('{count, number} active', { count: active })}
          title={t('{count, number} active', { count: active })}
        >
          <CircleCheck className="good" />
          {say(numeral(active))}
        </span>
      ) : null}
      {say(numeral(counts.all?.get(id) ?? 0))}
    </span>
  );
}
