import { useState, type ReactElement, type ReactNode } from 'react';
import type { Choices } from '../../analysis/merge/changes';
import type { Merge } from '../../analysis/merge/merge';
import { wordsOf } from '../../model/refusal';
import type { WorkIds } from '../../model/release';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { t } from '../kit/words';
import { TestsVerdict } from './TestsVerdict';

interface ChangesDialogProps {
  title: string;
  ids: WorkIds;
  /** Unset while it is being worked out. */
  merge?: Merge;
  choices?: Choices;
  /** Commits the merge and closes the dialog. What it throws is shown. */
  onMerge: () => Promise<void>;
  onClose: () => void;
  /** Ends in a `ChangeList`. */
  children: ReactNode;
}

/** The frame of any merge: its changes, the saved tests' verdict, and the two ways out. */
export function ChangesDialog({
  title,
  ids,
  merge,
  choices,
  onMerge,
  onClose,
  children,
}: ChangesDialogProps): ReactElement {
  const [merging, setMerging] = useState(false);
  const [failure, setFailure] = useState<string>();
  function start(): void {
    setMerging(true);
    onMerge()
      .catch((error: unknown) => setFailure(t('Nothing was merged. {cause}', { cause: wordsOf(error) })))
      .finally(() => setMerging(false));
  }
  const footer = (
    <>
      <div className="grow merge-verdict">
        {failure ? (
          <p role="alert" className="bad">
            {failure}
          </p>
        ) : (
          merge && <TestsVerdict ids={ids} merge={merge} choices={choices} />
        )}
      </div>
      <Button onPress={onClose}>{t('Not now')}</Button>
      <Button look="primary" isDisabled={!merge} isPending={merging} onPress={start}>
        {t('Merge')}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="large" footer={footer} onClose={onClose}>
      {children}
    </Dialog>
  );
}
