import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { commit } from '../../editor/commit';
import { openContents } from '../../editor/open-book';
import { library, newId } from '../../editor/workspace';
import { restoreCheckpoint } from '../../library/history/restore-changes';
import type { CheckpointDifference } from '../../library/history/versions';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { Dialog } from '../kit/Dialog';
import { EmptyState } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { VirtualList } from '../kit/VirtualList';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { DifferenceRow } from './DifferenceRow';
import { useHistory } from './use-history';
import { Waiting } from './Waiting';

function Effect({ past, now, moved }: CheckpointDifference): ReactElement {
  if (!past) return <Chip tone="warn">{t('Goes to the bin')}</Chip>;
  return now ? (
    <Chip>{t('Changes back')}</Chip>
  ) : (
    <Chip tone="good">{moved ? t('Comes back as a copy') : t('Comes back')}</Chip>
  );
}

interface CheckpointDialogProps {
  id: Id;
  title: string;
  onClose: () => void;
}

/** Shows what restoring a checkpoint would do, before it is done. */
export function CheckpointDialog({ id, title, onClose }: CheckpointDialogProps): ReactElement {
  const editor = useEditor();
  const { value: differences, cause } = useHistory('differencesSince', id);
  async function restore(): Promise<void> {
    const latest = await library(editor).query('differencesSince', id);
    const change = restoreCheckpoint(latest, openContents(editor)?.entries ?? [], newId);
    if (commit(editor, change, { announce: m('Restored “{title}”', { title }) })) onClose();
  }
  const footer = (
    <>
      <span className="soft grow">
        {Boolean(differences?.length) &&
          t(
            '{count, plural, one {# difference} other {# differences}}. The book as it is now gets a checkpoint first.',
            { count: differences?.length ?? 0 },
          )}
      </span>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <TaskButton look="primary" isDisabled={!differences?.length} task={restore}>
        {t('Restore')}
      </TaskButton>
    </>
  );
  return (
    <Dialog title={t('Restore “{title}”', { title })} size="large" footer={footer} onClose={onClose}>
      {!differences && <Waiting cause={cause} />}
      {differences?.length === 0 && (
        <EmptyState icon={CircleCheck} title={t('The book is as it was at this checkpoint')} />
      )}
      {differences && differences.length > 0 && (
        <VirtualList label={t('Differences')} items={differences} rowHeight={64}>
          {(difference) => (
            <DifferenceRow difference={difference} backwards>
              <Effect {...difference} />
            </DifferenceRow>
          )}
        </VirtualList>
      )}
    </Dialog>
  );
}
