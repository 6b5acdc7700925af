import { moveFocus } from './command';
import { commit } from './commit';
import type { Editor } from './editor';
import { navigationStore } from './navigation';
import { openCard } from './open-card';
import { newId } from './workspace';
import { addRecords, makeChange } from '../model/change';
import { m } from '../model/words/message';

/** Opens a blank card in Write. */
export function startCard(editor: Editor): void {
  const id = newId();
  if (!commit(editor, makeChange(m('New card'), [addRecords('characters', [{ id, name: '' }])]))) return;
  openCard(editor, id);
  navigationStore(editor).setState({ layout: 'write' });
  moveFocus(editor, 'card');
}
