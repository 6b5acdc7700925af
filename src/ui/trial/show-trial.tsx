import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { IconButton } from '../kit/Button';
import { showDialog } from '../kit/dialogs';
import { onDemand } from '../kit/on-demand';
import { t } from '../kit/words';
import type { Proposal } from './proposal';

const TrialDialog = onDemand(async () => (await import('./TrialDialog')).TrialDialog);

/** Shows what a change would do to the chosen chats and the saved tests, before it is made. */
export function showTrial(editor: Editor, proposal: Proposal): void {
  showDialog(editor, (close) => <TrialDialog proposal={proposal} onClose={close} />);
}

/** Stands beside a button that makes a change, and shows its trial. */
export function TrialButton(props: { onPress: () => void; isDisabled?: boolean }): ReactElement {
  return <IconButton icon={Scale} label={t('Try it on my chats')} {...props} />;
}
