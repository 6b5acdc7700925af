import { CircleX, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '../kit/Button';
import { useDialogs } from '../kit/dialogs';
import { Guarded } from '../kit/Guarded';
import { dismissToast, showFailure, useToast } from '../kit/toasts';

function ToastRegion(): ReactElement {
  const { toast } = useToast();
  return (
    // The attribute keeps the region usable while a dialog makes the rest of the page inert.
    <div role="status" aria-label="Notice" className="toast-region" data-react-aria-top-layer>
      {toast && (
        <div className="toast row">
          {toast.failure && <CircleX className="bad" />}
          <span className="grow">{toast.text}</span>
          {toast.action && (
            <Button look="link" onPress={toast.action.run}>
              {toast.action.label}
            </Button>
          )}
          <IconButton icon={X} label="Dismiss" onPress={dismissToast} />
        </div>
      )}
    </div>
  );
}

/** Whatever shows above the page: dialogs, and the toast. */
export function Overlays(): ReactElement {
  const { open } = useDialogs();
  return (
    <>
      {open.map(({ key, content, close }) => (
        <Guarded
          key={key}
          name="The dialog"
          onFailure={(message) => {
            close();
            showFailure(message);
          }}
        >
          {content}
        </Guarded>
      ))}
      <ToastRegion />
    </>
  );
}
