import { create } from 'zustand';
import type { Id } from '../../model/ids';

/** Asks the content editor to take the focus once it shows the entry, and perhaps to choose a part of the stored text. */
export const useReveal = create<{ wanted?: { entryId: Id; span?: { from: number; to: number } } }>(
  () => ({}),
);

export function focusContent(entryId: Id, span?: { from: number; to: number }): void {
  useReveal.setState({ wanted: { entryId, span } });
}
