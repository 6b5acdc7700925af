import { useState, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { ChatChoice } from './ChatChoice';
import type { Proposal } from './proposal';
import { Report } from './Report';
import { useProposal } from './use-trial';

export function TrialDialog({
  proposal: { bookId, steps, action },
  onClose,
}: {
  proposal: Proposal;
  onClose: () => void;
}): ReactElement {
  // The steps hold the values that they replace, so they must not be taken once those have changed.
  const books = useEditorStore(workspaceStore, (workspace) => workspace.books);
  const [proposedOn] = useState(books);
  function take(): void {
    onClose();
    action?.take();
  }
  const footer = action && (
    <>
      <span className="grow two-lines">{say(action.label)}</span>
      <Button onPress={onClose}>{t('Not now')}</Button>
      <Button look="primary" isDisabled={books !== proposedOn} onPress={take}>
        {t('Apply')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Before and after')} size="large" footer={footer} onClose={onClose}>
      <ChatChoice bookId={bookId} />
      <Report bookId={bookId} getVersions={useProposal(steps)} />
    </Dialog>
  );
}
