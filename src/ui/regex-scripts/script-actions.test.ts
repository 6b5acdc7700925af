import { expect, test } from 'vitest';
import { SCRIPT_DIALECTS } from '../../activation/apps/script-dialects';
import { commit } from '../../editor/commit';
import { openEditor } from '../../editor/testing/editors';
import { undo } from '../../editor/undo';
import { workspaceStore } from '../../editor/workspace';
import { cardExtras } from '../../formats/adapters/card-body';
import { addRecords, makeChange } from '../../model/change';
import { m } from '../../model/words/message';
import { addScript, deleteScript, editScript, moveScript, switchScript } from './script-actions';

const STATUS = { comment: 'Status', in: 'a', out: 'b', type: 'editdisplay', unknown: [1] };
const HURT = { comment: 'Hurt', in: 'c', out: 'd', type: 'editinput' };

test('a card is written with the edits to its scripts, and with nothing else changed', async () => {
  const editor = await openEditor();
  const character = { id: 'card', name: 'Maren', risuScripts: [STATUS, HURT] };
  commit(editor, makeChange(m('Import'), [addRecords('characters', [character])]));
  const list = { characterId: 'card', dialect: SCRIPT_DIALECTS.risuScripts };
  const at = (index) => ({ ...list, index });
  const expectWritten = (...customScripts) =>
    expect(cardExtras(workspaceStore(editor).getState().characters[0]).extensions).toStrictEqual({
      risuai: { customScripts },
    });

  switchScript(editor, at(0), false);
  expectWritten({ ...STATUS, type: 'disabled' }, HURT);
  moveScript(editor, at(0), 1);
  switchScript(editor, at(1), true);
  expectWritten(HURT, STATUS);

  addScript(editor, list);
  editScript(editor, at(2), () => ({ in: 'e' }), 'in');
  deleteScript(editor, at(0), 'Hurt');
  const added = { comment: '', in: 'e', out: '', type: 'editoutput' };
  expectWritten(STATUS, added);
  undo(editor);
  expectWritten(HURT, STATUS, added);
});
