import type { Editor } from '../../editor/editor';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { alterHistory } from './alter-history';

/** For the few deletions that undo cannot take back. */
export function confirmDeletion(editor: Editor, what: string, remove: () => void): void {
  showDialog(editor, (close) => {
    function confirm(): void {
      close();
      alterHistory(editor, remove, `Deleted ${what}`);
    }
    const footer = (
      <>
        <Button autoFocus onPress={close}>
          Keep
        </Button>
        <Button look="primary" onPress={confirm}>
          Delete for good
        </Button>
      </>
    );
    return (
      <Dialog title="Delete for good?" size="small" footer={footer} onClose={close}>
        <p>This deletes {what}. It cannot be undone.</p>
      </Dialog>
    );
  });
}
