import { CircleCheck } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { workDifferences, type Difference } from '../../analysis/releases/differences';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import { standInOf } from '../../editor/stand-in-book';
import { changeCountStore, workspaceStore } from '../../editor/workspace';
import type { Release } from '../../model/release';
import { Chip } from '../kit/Chip';
import { Dialog } from '../kit/Dialog';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { t } from '../kit/words';
import { useQuestion } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { DifferenceRow } from './DifferenceRow';
import { releasedWork } from './past-contents';
import { Waiting } from './Waiting';

async function differencesSince(editor: Editor, release: Release): Promise<Difference[]> {
  const released = await releasedWork(editor, release);
  const workspace = workspaceStore(editor).getState();
  const card = workspace.characters.find(({ id }) => id === release.characterId);
  const open = openContents(editor);
  // The book that stands in for a card without lore is no new book.
  return workDifferences(released, {
    contents: standInOf(workspace)?.bookId === open?.book.id ? undefined : open,
    card,
  });
}

function Outcome({ past, now }: Difference): ReactElement {
  if (!past) return <Chip tone="good">{t('Added')}</Chip>;
  return now ? <Chip>{t('Changed')}</Chip> : <Chip tone="warn">{t('Removed')}</Chip>;
}

/** What has happened to the open book and its card since a release. */
export function ReleaseComparison({
  release,
  onClose,
}: {
  release: Release;
  onClose: () => void;
}): ReactElement {
  const editor = useEditor();
  const { version } = release;
  const { value: differences, cause } = useQuestion(
    useMemo(
      () => ({
        reads: () => [changeCountStore(editor).getState()],
        ask: () => differencesSince(editor, release),
      }),
      [editor, release],
    ),
  );
  return (
    <Dialog title={t('Changes since {version}', { version })} size="large" onClose={onClose}>
      {!differences && <Waiting cause={cause} />}
      {differences?.length === 0 && (
        <EmptyState icon={CircleCheck} title={t('Nothing has changed since {version}', { version })} />
      )}
      {differences && differences.length > 0 && (
        <VirtualList label={t('Differences')} items={differences} rowHeight={64}>
          {(difference) => (
            <DifferenceRow difference={difference}>
              <Outcome {...difference} />
            </DifferenceRow>
          )}
        </VirtualList>
      )}
    </Dialog>
  );
}
