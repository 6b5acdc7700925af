import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import type { Change } from '../../model/change';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { t } from '../kit/words';

/** For the few deletions that undo cannot take back. */
export function confirmDeletion(editor: Editor, what: string, deletion: Change): void {
  showDialog(editor, (close) => {
    function confirm(): void {
      close();
      commit(editor, deletion, { undoable: false, announce: `Deleted ${what}` });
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
        <p>This deletes {what}. It cannot be undone.</p>
      </Dialog>
    );
  });
}
