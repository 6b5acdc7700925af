import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import type { Change } from '../../model/change';
import type { Message } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { say, t } from '../kit/words';

export interface DeletionWords {
  warning: Message;
  announce: Message;
}

/** For the few deletions that undo cannot take back. */
export function confirmDeletion(
  editor: Editor,
  { warning, announce }: DeletionWords,
  deletion: Change,
): void {
  showDialog(editor, (close) => {
    function confirm(): void {
      close();
      commit(editor, deletion, { undoable: false, announce });
    }
    const footer = (
      <>
        <Button autoFocus onPress={close}>
          {t('Keep')}
        </Button>
        <Button look="primary" onPress={confirm}>
          {t('Delete for good')}
        </Button>
      </>
    );
    return (
      <Dialog title={t('Delete for good?')} size="small" footer={footer} onClose={close}>
        <p>{say(warning)}</p>
      </Dialog>
    );
  });
}
