import { CircleX, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { dismissToast, showFailure, toastStore } from '../../editor/toasts';
import { Button, IconButton } from '../kit/Button';
import { dialogsStore } from '../kit/dialogs';
import { Guarded } from '../kit/Guarded';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';

function ToastRegion(): ReactElement {
  const editor = useEditor();
  const { toast } = useEditorStore(toastStore);
  return (
    // The attribute keeps the region usable while a dialog makes the rest of the page inert.
    <div role="status" aria-label={t('Notice')} className="toast-region" data-react-aria-top-layer>
      {toast && (
        <div className="toast row">
          {toast.failure && <CircleX className="bad" />}
          <span className="grow">{say(toast.text)}</span>
          {toast.action && (
            <Button look="link" onPress={toast.action.run}>
              {say(toast.action.label)}
            </Button>
          )}
          <IconButton icon={X} label={t('Dismiss')} onPress={() => dismissToast(editor)} />
        </div>
      )}
    </div>
  );
}

/** Whatever shows above the page: dialogs, and the toast. */
export function Overlays(): ReactElement {
  const editor = useEditor();
  const { open } = useEditorStore(dialogsStore);
  return (
    <>
      {open.map(({ key, content, close }) => (
        <Guarded
          key={key}
          name={t('The dialog')}
          onFailure={(message) => {
            close();
            showFailure(editor, message);
          }}
        >
          {content}
        </Guarded>
      ))}
      <ToastRegion />
    </>
  );
}
