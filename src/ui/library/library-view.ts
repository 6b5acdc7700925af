import { editorPart, editorStore, remembered } from '../../editor/editor';
import type { Section, WorkOrder } from './works';

export type LibraryLook = 'grid' | 'list';

export const libraryLookStore = remembered<{ order: WorkOrder; look: LibraryLook }>('library-look', {
  order: 'edited',
  look: 'grid',
});

/** It outlasts a visit to a book, but not a reload, which would hide works for no reason that the author recalls. */
export const libraryFilterStore = editorStore<{ section: Section; text: string }>(() => ({
  section: 'everything',
  text: '',
}));

/** So that Back returns to the tile that was opened. */
export const libraryScroll = editorPart(() => ({ listing: '', top: 0 }));
