import { useId, useState, type FormEvent, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { showDialog } from './dialogs';
import { Field, TextInput } from './inputs';
import { t } from './words';

interface NameQuestion {
  title: string;
  /** The button's label. */
  action: string;
  name?: string;
  onName: (name: string) => void;
}

function NameDialog({
  title,
  action,
  name: first = '',
  onName,
  onClose,
}: NameQuestion & { onClose: () => void }): ReactElement {
  const [name, setName] = useState(first);
  const formId = useId();
  function submit(event: FormEvent): void {
    event.preventDefault();
    onClose();
    onName(name.trim());
  }
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" type="submit" form={formId} isDisabled={!name.trim()}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="small" footer={footer} onClose={onClose}>
      <form id={formId} onSubmit={submit}>
        <Field label={t('Name')}>
          <TextInput autoFocus value={name} onChange={setName} onFocus={(event) => event.target.select()} />
        </Field>
      </form>
    </Dialog>
  );
}

export function askForName(editor: Editor, question: NameQuestion): void {
  showDialog(editor, (close) => <NameDialog {...question} onClose={close} />);
}
