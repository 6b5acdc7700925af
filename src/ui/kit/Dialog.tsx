import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { IconButton } from './Button';
import './dialog.css';
import { ClosesOnBack } from './layers';
import { t } from './words';

interface DialogProps {
  title: string;
  /** `large` and `full` have a fixed height and no padding: their content lays itself out. */
  size?: 'small' | 'medium' | 'large' | 'full';
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, size = 'medium', footer, onClose, children }: DialogProps): ReactElement {
  return (
    <ModalOverlay isOpen onOpenChange={onClose} className="dialog-backdrop">
      <Modal className={`dialog dialog-${size}`}>
        <ClosesOnBack />
        <AriaDialog className="dialog-frame">
          <div className="dialog-head">
            <Heading slot="title" className="grow truncate">
              {title}
            </Heading>
            <IconButton icon={X} label={t('Close')} onPress={onClose} />
          </div>
          <div className="dialog-body">{children}</div>
          {footer && <div className="dialog-foot">{footer}</div>}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
