import { gunzipSync, unzipSync, zipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { Bench } from '../analysis/bench/bench';
import { chatTestOf, labelsOf } from '../analysis/bench/chat-test';
import { cardFile, chatFile, folderOf, line, SECRET, userFiles } from '../analysis/testing/user-folders';
import { openFolder } from '../analysis/user-folder/open-folder';
import { commitEdit } from '../editor/commit';
import { currentRequest, unstoredChat } from '../editor/current-test';
import { openEditor } from '../editor/testing/editors';
import { undo } from '../editor/undo';
import { library, newId, workspaceStore } from '../editor/workspace';
import { readZip } from '../formats/containers/zip-file';
import { readFile } from '../formats/read-file';
import { bundleIn } from '../formats/reading/bundle';
import { newestChat } from '../formats/sillytavern-folder/chat-ends';
import { collect } from '../library/backup/backup-file';
import { rawDataOf } from '../library/testing/raw-data';
import { newStorageName } from '../library/testing/sessions';
import { bookTitle } from '../model/book';
import { m } from '../model/words/message';
import { commitImport } from './import/commit-import';
import { importFiles } from './import/import-queue';
import { importTicked, showLatestChat } from './user-folder/bring-in';
import { folderOfFiles } from './user-folder/browser-folders';

vi.mock('../workers/transfer-client', () => ({
  transferWorker: () => ({ start() {}, stop() {} }),
  readInWorker: async (_, file) =>
    readFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }, { newId }),
}));

const state = (editor) => workspaceStore(editor).getState();

function activeTitles(editor) {
  const shown = chatTestOf(state(editor), currentRequest(editor));
  const ids = new Bench().turn(shown).active.map(({ id }) => id);
  return ids
    .map(labelsOf(shown, ids))
    .map(({ title }) => title)
    .sort();
}

async function drop(editor, files, ...paths) {
  importFiles(
    editor,
    paths.map((path) => new File([files[path]], path.split('/').at(-1))),
  );
  await commitImport(editor);
}

function textIn(zip) {
  const members = Object.values(unzipSync(zip)).map((bytes) =>
    bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes,
  );
  return Buffer.concat(members).toString('latin1');
}

test('secrets and backups are never opened, and only the named settings are kept', async () => {
  const storageName = newStorageName();
  const editor = await openEditor({ storageName });
  const [files, opened] = [userFiles(), []];
  const open = await openFolder(folderOf(files, opened));
  expect(opened).toEqual(['', 'worlds/', 'characters/', 'User Avatars/', 'settings.json']);
  await importTicked(editor, open, { worlds: open.listing.worlds, cards: open.listing.cards });
  await showLatestChat(editor, open);
  await drop(editor, files, 'settings.json');
  expect(opened.filter((path) => /secrets|backups/.test(path))).toEqual([]);

  await library(editor).saveNow();
  const backup = await collect((sink) => library(editor).backups.write(sink));
  for (const zip of [await rawDataOf(storageName), new Uint8Array(await backup.arrayBuffer())]) {
    const text = textIn(zip);
    expect(['/gong/', 'thaw', SECRET, 'unheard_of'].map((word) => text.includes(word))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  }
});

test('a zip of the folder opens without its secrets and backups', async () => {
  const members = Object.entries(userFiles()).map(([path, data]) => [
    path,
    new Uint8Array(Buffer.from(data)),
  ]);
  const { files } = await bundleIn(await readZip(zipSync(Object.fromEntries(members))));
  const names = files.map(({ name }) => name);
  expect(names).toContain('Sea.json');
  expect(names.filter((name) => name.startsWith('secrets'))).toEqual([]);
});

test('a chat that is locked to a bare picture does not get the selected persona’s book', async () => {
  const editor = await openEditor();
  const files = {
    ...userFiles(),
    'User Avatars/bare.png': '',
    'chats/Maren1/Dive.jsonl': chatFile({ persona: 'bare.png' }, line('A bell.', true)),
  };
  await showLatestChat(editor, await openFolder(folderOf(files)));
  expect(activeTitles(editor)).toEqual(['Hatch', 'Rope', 'Tide']);
});

test('books arrive bound, and the latest chat grows in place, even on a double click', async () => {
  const editor = await openEditor();
  const files = userFiles();
  const open = await openFolder(folderOf(files));
  await importTicked(editor, open, { worlds: ['Sea', 'Past'], cards: ['Maren1'] });
  const bound = () =>
    state(editor)
      .bindings.map(
        ({ bookId, scope }) => `${bookTitle(state(editor).books.find(({ id }) => id === bookId))} ${scope}`,
      )
      .sort();
  const bindings = ['Deck Nine character', 'Extra character', 'Night chat', 'Past persona', 'Sea global'];
  expect(bound()).toEqual(bindings);

  await showLatestChat(editor, open);
  expect(activeTitles(editor)).toEqual(['Hatch', 'Moon', 'Rope', 'Tide', 'Wreck']);
  const [{ id }] = state(editor).chats;
  const [first] = state(editor).messages[id];
  files['chats/Maren1/Dive.jsonl'] = chatFile(
    {},
    line('Hello.'),
    line('A gong!', true),
    line('Swiped.'),
    line('The kraken?', true),
    line('A bell.'),
  );
  await Promise.all([showLatestChat(editor, open), showLatestChat(editor, open)]);
  expect([state(editor).chats.length, state(editor).messages[id].length, bound()]).toEqual([1, 5, bindings]);
  expect(state(editor).messages[id][0]).toBe(first);
  expect(activeTitles(editor)).toEqual(['Kraken']);
  undo(editor);
  expect(state(editor).messages[id].at(-1).content).toBe('The kraken hears.');
});

test('a card that was edited in the app is merged, again and again', async () => {
  const editor = await openEditor();
  const files = userFiles();
  const open = await openFolder(folderOf(files));
  await showLatestChat(editor, open);
  commitEdit(editor, m('Edit'), 'characters', state(editor).characters[0], { personality: 'Mine.' });
  const [{ pictureId }] = state(editor).characters;
  for (const scenario of ['A storm.', 'A calm.']) {
    files['characters/Maren1.png'] = cardFile('Deck: Nine?', { scenario });
    await showLatestChat(editor, open);
    expect(state(editor).characters).toMatchObject([
      { scenario, personality: 'Mine.', pictureId, inApp: { fileStem: 'Maren1' } },
    ]);
  }
});

test('dropped settings are the profile of new and imported chats, and a dropped chat grows in place', async () => {
  const editor = await openEditor();
  const files = userFiles();
  const path = 'chats/Maren1/Dive.jsonl';
  await drop(editor, files, path, 'settings.json', 'worlds/Sea.json');
  const [sea] = state(editor).books;
  const profiled = {
    addedBookIds: [sea.id],
    tokenizer: 'cl100k',
    settings: { sillytavern: { max_context: 4095 } },
    variables: { global: { season: 'thaw' } },
  };
  expect([unstoredChat(editor, sea.id), ...state(editor).chats]).toMatchObject([profiled, profiled]);

  await drop(editor, { [path]: `${files[path]}\n${JSON.stringify(line('More.', true))}` }, path);
  expect(Object.values(state(editor).messages).map(({ length }) => length)).toEqual([4]);
  await drop(editor, { [path]: chatFile({}, line('Another story.')) }, path);
  expect(state(editor).chats).toHaveLength(2);
});

test('a directory input gives the newest chat by the date of its last line, in any spelling', async () => {
  const dates = {
    A: 'March 4, 2031 5:05pm',
    B: 'March 4, 2031 11:05am',
    C: '2031-3-3 @17h 05m 00s 000ms',
    D: '2031-03-01T12:00:00.000Z',
  };
  const files = Object.entries(dates).map(([name, date]) =>
    Object.assign(
      new File([`${chatFile({}, line('Long. '.repeat(5000), false, date))}\n`], `${name}.jsonl`),
      {
        webkitRelativePath: `default-user/chats/Maren/${name}.jsonl`,
      },
    ),
  );
  const newestOf = async (some) => (await newestChat(folderOfFiles(some), ['Maren'])).name;
  expect([await newestOf(files), await newestOf(files.slice(2))]).toEqual(['A', 'C']);
});
