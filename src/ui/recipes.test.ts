import { beforeEach, expect, test } from 'vitest';
import { RECIPES } from '../analysis/recipes/recipes';
import { runCommand } from '../editor/command';
import { commit } from '../editor/commit';
import { setMyApp } from '../editor/my-apps';
import { openBook } from '../editor/navigation';
import { openEditor } from '../editor/testing/editors';
import { undo } from '../editor/undo';
import { library, workspaceStore } from '../editor/workspace';
import { collect } from '../library/backup/backup-file';
import { addRecords, makeChange } from '../model/change';
import { newEntry } from '../model/entry';
import { inEnglish } from '../model/words/language';
import { addEntry } from './entries/entry-actions';
import { FROM_SELECTION_COMMAND, noteSelectedText } from './entries/selected-text';
import { deleteTemplate, saveTemplate } from './entries/templates';
import { runChecks } from './publish/checks';
import { isBroken } from './saved-tests/outcomes';
import { addRecipe } from './recipes/add-recipe';

const QUAY = { title: 'Quay', keys: ['quay'], content: 'It freezes.', sticky: 2 };
let editor;

const workspace = () => workspaceStore(editor).getState();

beforeEach(async () => {
  editor = await openEditor();
  commit(
    editor,
    makeChange('Start', [
      addRecords('books', [{ id: 'coast', name: 'Coast', revision: 0 }]),
      addRecords('entries', [newEntry({ id: 'quay', bookId: 'coast', place: 0, fileId: 4, ...QUAY })]),
      addRecords('characters', [{ id: 'maren', name: 'Maren', firstMessage: 'Mind the step.' }]),
      addRecords('bindings', [
        { id: 'tie', bookId: 'coast', scope: 'character', targetId: 'maren', enabled: true },
      ]),
    ]),
  );
  openBook(editor, 'coast');
  for (const app of ['sillytavern', 'risuai']) setMyApp(editor, app, true);
});

test('all the recipes work together and bring no problem, and each is one undo step', async () => {
  const before = workspace();
  for (const recipe of RECIPES) addRecipe(editor, recipe);
  const { problems, outcomes } = await runChecks(editor, 'coast');
  expect([outcomes.length, outcomes.filter(isBroken)]).toEqual([12, []]);
  expect(
    problems
      .filter(({ entryIds }) => !entryIds.includes('quay'))
      .map(({ code, message }) => `${code}: ${inEnglish(message)}`),
  ).toEqual([]);
  RECIPES.forEach(() => undo(editor));
  expect(workspace()).toMatchObject({ tests: [], characters: before.characters, entries: before.entries });
  expect(workspace().characters[0].regexScripts).toBeUndefined();
});

test('what a recipe says twice hides no other entry’s problem', async () => {
  addRecipe(
    editor,
    RECIPES.find(({ id }) => id === 'reminder'),
  );
  addEntry(editor, { ...QUAY, title: 'Bell', keys: ['bell'], content: 'It rings.', cooldown: 3 });
  const { problems } = await runChecks(editor, 'coast');
  expect(problems).toContainEqual(expect.objectContaining({ code: 'ignored-by-app', subject: 'cooldown' }));
});

test('a template starts entries, comes back from the bin, and is in a backup', async () => {
  saveTemplate(editor, workspace().entries.coast[0], 'Place');
  const [template] = workspace().templates;
  addEntry(editor, template.entry);
  expect(workspace().entries.coast).toMatchObject([{ id: 'quay' }, QUAY]);
  expect(workspace().entries.coast[1].fileId).toBeUndefined();

  deleteTemplate(editor, template);
  commit(editor, makeChange('Restore', await library(editor).query('stepsFromBin', [template.id], '~', '')));
  const file = await collect((sink) => library(editor).backups.write(sink));
  editor = await openEditor();
  const { backups } = library(editor);
  commit(editor, await backups.prepare(await backups.read(file, true)));
  expect(workspace().templates).toMatchObject([{ name: 'Place', entry: QUAY }]);
});

test.each([
  [' the Green Light ', { title: 'the Green Light', keys: ['the Green Light'], content: '' }],
  [
    'The ferry sank, long ago.\nNo one says why.',
    { title: 'The ferry sank', keys: [], content: 'The ferry sank, long ago.\nNo one says why.' },
  ],
  ['港は霧に包まれていた。', { title: '港は霧に包まれていた', content: '港は霧に包まれていた。' }],
])('the selected text %j becomes one entry, at a second press too', (text, made) => {
  noteSelectedText(editor, 'quay', text);
  runCommand(editor, FROM_SELECTION_COMMAND);
  runCommand(editor, FROM_SELECTION_COMMAND);
  expect(workspace().entries.coast).toMatchObject([QUAY, made]);
});
