import { moveFocus } from '../../editor/command';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { openCard } from '../../editor/open-card';
import { newId } from '../../editor/workspace';
import { addRecords, makeChange } from '../../model/change';
import { m } from '../../model/words/message';

/** Opens a blank card in Write. */
export function startCard(editor: Editor): void {
  const id = newId();
  if (!commit(editor, makeChange(m('New card'), [addRecords('characters', [{ id, name: '' }])]))) return;
  openCard(editor, id);
  navigationStore(editor).setState({ layout: 'write' });
  moveFocus(editor, 'card');
}
