import type { ReactNode } from 'react';
import { create } from 'zustand';

interface OpenDialog {
  key: number;
  content: ReactNode;
  close: () => void;
}

export const useDialogs = create<{ open: OpenDialog[] }>(() => ({ open: [] }));

let opened = 0;

/** Shows a dialog above any that are open: `showDialog((close) => <RenameDialog onClose={close} />)`. */
export function showDialog(render: (close: () => void) => ReactNode): () => void {
  const key = opened++;
  const close = (): void =>
    useDialogs.setState(({ open }) => ({ open: open.filter((dialog) => dialog.key !== key) }));
  useDialogs.setState(({ open }) => ({ open: [...open, { key, content: render(close), close }] }));
  return close;
}
