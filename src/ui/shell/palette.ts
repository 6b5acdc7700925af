import type { Editor } from '../../editor/editor';
import type { CommandGroup } from '../kit/command';
import { showPalette } from '../palette/Palette';
import { BOOK_VIEWS } from './views';

/** Apart from the commands, so that the first screen loads neither the palette nor the views that it lists. */
export function openPalette(editor: Editor, commands: readonly CommandGroup[]): void {
  showPalette(editor, commands, BOOK_VIEWS);
}
