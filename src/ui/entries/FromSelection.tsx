import type { ReactElement } from 'react';
import { runCommand } from '../../editor/command';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { say } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { FROM_SELECTION_COMMAND, selectedTextStore } from './selected-text';

/** Shown while text is selected in this entry or message. */
export function FromSelection({ ownerId }: { ownerId: Id }): ReactElement | undefined {
  const editor = useEditor();
  if (!useEditorStore(selectedTextStore, (selected) => selected.ownerId === ownerId)) return undefined;
  return (
    // A press would otherwise end the selection, and take the button away, before it became a click.
    <span className="from-selection" onMouseDownCapture={(event) => event.preventDefault()}>
      <Button look="link" onPress={() => runCommand(editor, FROM_SELECTION_COMMAND)}>
        {say(FROM_SELECTION_COMMAND.label)}
      </Button>
    </span>
  );
}
