import { expect, test, vi } from 'vitest';
import { APPS } from '../activation/apps/descriptions';
import { isFieldOf } from '../activation/apps/used-fields';
import { SETTINGS } from '../analysis/export/departures';
import { isAlwaysIgnored } from '../analysis/ignored-fields';
import { commit } from '../editor/commit';
import { testedApp } from '../editor/current-test';
import { setMyApp } from '../editor/my-apps';
import { openBook } from '../editor/navigation';
import { openEditor } from '../editor/testing/editors';
import { workspaceStore } from '../editor/workspace';
import { addRecords, makeChange } from '../model/change';
import { newEntry } from '../model/entry';
import { english } from '../model/testing/english';
import { m } from '../model/words/message';
import { lastPicture, rememberExport } from './export/last-exports';
import { exportOptions, usualOption } from './export/usual-export';
import { fixProblems } from './problems/problem-actions';
import { problemsStore, watchProblems } from './problems/problem-state';

const from = (format, container = 'json') => ({ source: { format, container, fileName: 'a', record: {} } });

function addBook(editor, id, more = {}, entries = []) {
  const book = { id, name: id, revision: 0, ...more };
  const rows = entries.map((entry, place) => newEntry({ id: `${id}${place}`, bookId: id, place, ...entry }));
  commit(editor, makeChange(m('New book'), [addRecords('books', [book]), addRecords('entries', rows)]));
  openBook(editor, id);
  return book;
}

test('no field that an app acts on is folded away from its authors', () => {
  for (const { id, deliveries } of Object.values(APPS)) {
    const folded = SETTINGS.filter((field) => !isFieldOf([id], field));
    const obeyed = folded.filter((field) =>
      deliveries.some(({ format }) => !isAlwaysIgnored(field, id, format)),
    );
    expect(obeyed, id).toEqual([]);
  }
});

test('a book is tested as the app that it came from, or else as the author’s', async () => {
  const editor = await openEditor();
  const opensAs = (id, more?) => (addBook(editor, id, more), testedApp(editor));
  expect(opensAs('charx', from('card_v3', 'charx'))).toBe('risuai');
  expect(opensAs('marked', { ...from('card_v2', 'png'), matchWholeWords: false })).toBe('risuai');
  expect(opensAs('novel', from('novelai'))).toBe('novelai');
  expect(opensAs('plain', from('card_v2', 'png'))).toBe('sillytavern');
  setMyApp(editor, 'agnai', true);
  expect(testedApp(editor)).toBe('agnai');
  expect(opensAs('world', from('sillytavern'))).toBe('sillytavern');
});

test('problems are listed once, with the apps that have them, and fixed for all', async () => {
  const editor = await openEditor();
  addBook(editor, 'b', {}, [{ keys: ['eel', 'eel'], content: 'Eels.', sticky: 3 }]);
  const stop = watchProblems(editor, 'b');
  const shown = () => problemsStore(editor).getState().shown;
  const expectListed = (rows) =>
    vi.waitFor(() => expect(shown()?.map(({ code, apps }) => [code, apps])).toEqual(rows), 20_000);
  await expectListed([['duplicate-key', undefined]]);
  for (const app of ['sillytavern', 'risuai', 'agnai'] as const) setMyApp(editor, app, true);
  const ignored = ['ignored-by-app', ['risuai', 'agnai']];
  await expectListed([['duplicate-key', ['sillytavern', 'risuai', 'agnai']], ignored]);
  fixProblems(editor, 'b', shown().slice(0, 1));
  await expectListed([ignored]);
  expect(workspaceStore(editor).getState().entries.b[0].keys).toEqual(['eel']);
  stop();
}, 60_000);

test('Export starts from the best file for the author’s apps, and then from last time’s choices', async () => {
  const editor = await openEditor();
  const book = addBook(editor, 'b', from('csv', 'text'));
  const usual = () => {
    const { label, target } = usualOption(editor, book, exportOptions(editor, book));
    return english([label, target.label]);
  };
  expect(usual()).toEqual(['As it came: Table', 'As it came: Table']);
  setMyApp(editor, 'sillytavern', true);
  setMyApp(editor, 'risuai', true);
  expect(usual()).toEqual(['For SillyTavern', 'SillyTavern world']);
  const binding = { id: 'i', bookId: 'b', scope: 'character' as const, targetId: 'c', enabled: true };
  commit(
    editor,
    makeChange(m('New character'), [
      addRecords('characters', [{ id: 'c', name: 'Maren' }]),
      addRecords('bindings', [binding]),
    ]),
  );
  expect(usual()).toEqual(['For SillyTavern and RisuAI', 'Character Card V3 (PNG)']);

  const { id } = exportOptions(editor, book).find(({ target }) => target.container === 'charx');
  await rememberExport(editor, 'b', { option: id, clean: false, picture: Uint8Array.of(1, 2) });
  expect(usual()[1]).toBe('Character Card V3 (CHARX)');
  expect([...(await lastPicture(editor, 'b'))]).toEqual([1, 2]);
  await rememberExport(editor, 'b', { option: id, clean: false });
  expect(await lastPicture(editor, 'b')).toBeUndefined();
});
