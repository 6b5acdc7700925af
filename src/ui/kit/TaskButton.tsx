import { useState, type ComponentProps, type ReactElement } from 'react';
import { reportFailure } from '../../editor/toasts';
import { useEditor } from '../store/use-editor';
import { Button } from './Button';

type TaskButtonProps = Omit<ComponentProps<typeof Button>, 'onPress'> & { task: () => Promise<unknown> };

/** A button for something that takes time: it cannot be pressed again meanwhile, and it reports a failure. */
export function TaskButton({ task, ...rest }: TaskButtonProps): ReactElement {
  const editor = useEditor();
  const [running, setRunning] = useState(false);
  function run(): void {
    setRunning(true);
    void task()
      .catch((error) => reportFailure(editor, error))
      .finally(() => setRunning(false));
  }
  return <Button {...rest} isPending={running} onPress={run} />;
}
