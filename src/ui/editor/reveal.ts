import { create } from 'zustand';
import type { Id } from '../../model/ids';

/** A part of an entry's stored content that the editor is to choose and scroll to, once it shows that entry. */
export const useReveal = create<{ wanted?: { entryId: Id; from: number; to: number } }>(() => ({}));

export function revealInContent(entryId: Id, { from, to }: { from: number; to: number }): void {
  useReveal.setState({ wanted: { entryId, from, to } });
}
