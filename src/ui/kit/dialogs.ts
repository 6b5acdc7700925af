import type { ReactNode } from 'react';
import { editorStore, type Editor } from '../../editor/editor';

interface OpenDialog {
  key: number;
  content: ReactNode;
  close: () => void;
}

export const dialogsStore = editorStore<{ open: OpenDialog[]; nextKey: number }>(() => ({
  open: [],
  nextKey: 0,
}));

/** Shows a dialog above any that are open: `showDialog((close) => <RenameDialog onClose={close} />)`. */
export function showDialog(editor: Editor, render: (close: () => void) => ReactNode): () => void {
  const key = dialogsStore(editor).getState().nextKey;
  const close = (): void =>
    dialogsStore(editor).setState(({ open }) => ({ open: open.filter((dialog) => dialog.key !== key) }));
  dialogsStore(editor).setState(({ open }) => ({
    open: [...open, { key, content: render(close), close }],
    nextKey: key + 1,
  }));
  return close;
}

/** Shows a dialog that ends in yes or no. Closing it in any other way, as when it fails, is a no. */
export function askInDialog(
  editor: Editor,
  render: (end: (isYes: boolean) => void) => ReactNode,
): Promise<boolean> {
  return new Promise((resolve) => {
    const closeIt = showDialog(editor, (close) =>
      render((isYes) => {
        resolve(isYes);
        close();
      }),
    );
    const stop = dialogsStore(editor).subscribe(({ open }) => {
      if (open.some(({ close }) => close === closeIt)) return;
      stop();
      resolve(false);
    });
  });
}
