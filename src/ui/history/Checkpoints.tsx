import { Flag, History, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import { KEPT_AUTOMATIC_CHECKPOINTS } from '../../library/history/prune';
import type { Checkpoint } from '../../library/history/versions';
import { checkpointDeletion } from '../../model/edits/history-changes';
import type { Id } from '../../model/ids';
import { m, moment } from '../../model/words/message';
import { Button, IconButton } from '../kit/Button';
import { showDialog } from '../kit/dialogs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { CheckpointDialog } from './CheckpointDialog';
import { confirmDeletion } from './confirm-deletion';
import { CHECKPOINT_COMMAND } from './history-commands';
import { useHistory } from './use-history';
import { Waiting } from './Waiting';

function CheckpointRow({ id, name, time, automatic }: Checkpoint): ReactElement {
  const editor = useEditor();
  const title = automatic ? t('Before: {step}', { step: name }) : say(name);
  const deletionWords = {
    warning: m('This deletes the checkpoint “{title}”. It cannot be undone.', { title }),
    announce: m('Deleted the checkpoint “{title}”', { title }),
  };
  return (
    <div className="history-item row">
      {automatic ? <History className="soft" /> : <Flag />}
      <div className="grow">
        <div className="truncate">{automatic ? title : <strong>{title}</strong>}</div>
        <div className="soft small">
          {automatic ? t('{when} · automatic', { when: moment(time) }) : say(moment(time))}
        </div>
      </div>
      <Button
        onPress={() =>
          showDialog(editor, (close) => <CheckpointDialog id={id} title={title} onClose={close} />)
        }
      >
        {t('Restore…')}
      </Button>
      <IconButton
        icon={Trash2}
        label={t('Delete the checkpoint')}
        onPress={() => confirmDeletion(editor, deletionWords, checkpointDeletion(id))}
      />
    </div>
  );
}

export function Checkpoints({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { value: checkpoints, cause } = useHistory('bookCheckpoints', bookId);
  return (
    <>
      <div className="history-bar row wrap">
        <p className="soft history-note">
          {t('Every named checkpoint is kept, and the latest {count, number} automatic ones.', {
            count: KEPT_AUTOMATIC_CHECKPOINTS,
          })}
        </p>
        <Button icon={Flag} onPress={() => runCommand(editor, CHECKPOINT_COMMAND)}>
          {t('New checkpoint')}
        </Button>
      </div>
      {!checkpoints && <Waiting cause={cause} />}
      {checkpoints?.length === 0 && (
        <EmptyState icon={Flag} title={t('No checkpoints yet')}>
          <p>
            {t(
              'Make one before a rewrite, and you can bring the whole book back to it. Lorebench makes its own before an import into the book, a bulk edit or a replace.',
            )}
          </p>
        </EmptyState>
      )}
      {checkpoints && checkpoints.length > 0 && (
        <VirtualList label={t('Checkpoints')} items={checkpoints} rowHeight={54}>
          {(checkpoint) => <CheckpointRow key={checkpoint.id} {...checkpoint} />}
        </VirtualList>
      )}
    </>
  );
}
