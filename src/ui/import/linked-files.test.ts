import { expect, test, vi } from 'vitest';
import { usualPlan } from '../../analysis/import-plan';
import { commit } from '../../editor/commit';
import { fileLinksStore, linkFile, linksLoaded } from '../linked-file/file-links';
import { mergeFile, sideOf } from '../merge/merging';
import { openEditor } from '../../editor/testing/editors';
import { toastStore } from '../../editor/toasts';
import { redo, undo } from '../../editor/undo';
import { library, workspaceStore } from '../../editor/workspace';
import { unzipSync } from 'fflate';
import { cardWithAssets, charx, dataChunk, jsonBytes, picture } from '../../formats/testing/containers';
import { makeChunk, plainPng, writePng } from '../../formats/containers/png';
import { card } from '../../formats/testing/samples';
import { newStorageName } from '../../library/testing/sessions';
import { addRecords, editRecords, makeChange } from '../../model/change';
import { inEnglish } from '../../model/words/language';
import { m } from '../../model/words/message';
import { noteExport } from '../export/note-export';
import { commitImport } from './commit-import';
import { importQueueStore } from './import-queue';
import { handlesOf } from '../linked-file/handles';
import { draftOf } from '../linked-file/held-file';
import { countLacking } from '../linked-file/lacking';
import { troubleStore } from '../linked-file/link-state';
import { noticeChanges, restoreFile, saveToFile } from '../linked-file/sync';

// The worker's jobs, in this thread.
vi.mock('../../workers/transfer-client', async () => {
  const { readAnyFile } = await import('../../formats/read-any-file');
  const { exportWithReport } = await import('../../analysis/export/export-with-report');
  const newId = (await import('../../model/ids')).randomIds();
  return {
    transferWorker: () => ({ stop() {} }),
    readInWorker: async (_, file, { table }) =>
      readAnyFile({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }, { newId, table }),
    exportInWorker: (_, request) => exportWithReport(request),
  };
});

class FakeHandle {
  permission = 'granted';
  #whileWriting;
  constructor(name, data) {
    this.name = name;
    this.data = data;
  }
  get text() {
    return Buffer.from(this.data).toString();
  }
  whileWriting(act) {
    this.#whileWriting = act;
  }
  async requestPermission() {
    return this.permission;
  }
  async getFile() {
    if (this.data === undefined) throw new DOMException('', 'NotFoundError');
    return new File([this.data], this.name);
  }
  async createWritable() {
    let waiting;
    return {
      write: async (bytes) => void ((waiting = bytes), this.#whileWriting?.()),
      close: async () => void (this.data = waiting),
      abort: async () => {},
    };
  }
}

const world = (eel, cod = 'Dull.') =>
  JSON.stringify(
    {
      entries: [
        ['Eel', eel],
        ['Cod', cod],
      ].reduce(
        (rows, [comment, content], uid) => ({ ...rows, [uid]: { uid, key: [comment], comment, content } }),
        {},
      ),
    },
    null,
    4,
  );

async function linked(name, data, options) {
  const editor = await openEditor(options);
  const handle = new FakeHandle(name, data);
  const state = () => workspaceStore(editor).getState();
  const link = () => fileLinksStore(editor).getState().links[0];
  const entries = () => state().entries[state().books[0].id];
  async function drop(source, intoId) {
    const file = await source.getFile();
    const draft = await draftOf(editor, { name, bytes: source.data });
    const books = intoId
      ? { [draft.books[0].book.id]: { action: 'update', intoId } }
      : usualPlan(draft, state());
    handlesOf(editor).set(file, Promise.resolve(source));
    importQueueStore(editor).setState({
      files: [{ key: 1, file, reading: { status: 'read', draft, plan: { books } } }],
    });
    await commitImport(editor);
  }
  await drop(handle);
  const ask = {
    merge: vi.fn(async (_, target, draft) => {
      const { steps, blobs } = await (await mergeFile(editor, target, sideOf(draft))).prepare();
      return commit(editor, makeChange(m('Edit'), steps), { blobs });
    }),
    lose: vi.fn(async () => true),
  };
  const change = (table, record, patch) =>
    commit(editor, makeChange(m('Edit'), [editRecords(table, [record], patch)]));
  return {
    ...{ editor, handle, ask, link, entries, state, drop },
    edit: (patch) => change('entries', entries()[0], patch),
    editCard: (patch) => change('characters', state().characters[0], patch),
    save: () => saveToFile(editor, link().id, ask),
    count: () => countLacking(editor, link()),
    said: () => inEnglish(toastStore(editor).getState().toast.text),
    trouble: () => troubleStore(editor).getState()[link().id],
    losses: () => ask.lose.mock.calls.flatMap(([, , losses]) => losses.map(({ code }) => code)),
    reread: () => draftOf(editor, { name, bytes: handle.data }),
  };
}

test('a save changes only the edit, can be restored, and the link outlasts a reload', async () => {
  const storageName = newStorageName();
  const { editor, handle, ask, link, edit, save, count, said } = await linked('fish.json', world('Long.'), {
    storageName,
  });
  expect(await count()).toBe(0);
  edit({ content: 'Wet.' });
  expect(await count()).toBe(1);
  await Promise.all([save(), save()]);
  expect([handle.text, await count(), link().earlier.length]).toEqual([world('Wet.'), 0, 1]);
  await restoreFile(editor, link().id, link().earlier[0], ask);
  expect([handle.text, await count()]).toEqual([world('Long.'), 1]);
  await save();
  expect(said()).toContain('Reload SillyTavern');
  undo(editor);
  await save();
  expect(handle.text).toBe(world('Long.'));
  expect([ask.merge.mock.calls, ask.lose.mock.calls]).toEqual([[], []]);

  await library(editor).takeOver();
  const reloaded = await openEditor({ storageName });
  await linksLoaded(reloaded);
  expect(await countLacking(reloaded, fileLinksStore(reloaded).getState().links[0])).toBe(0);
});

test('changes that have not been merged are never overwritten', async () => {
  const { editor, handle, ask, link, edit, save, trouble } = await linked('fish.json', world('Long.'));
  edit({ content: 'Wet.' });
  handle.data = world('Long.', 'Grey.');
  ask.merge.mockResolvedValueOnce(false).mockResolvedValueOnce(false);
  for (let focus = 0; focus < 2; focus++) await noticeChanges(editor, link().id, () => ask);
  expect(ask.merge).toHaveBeenCalledTimes(1);
  await save();
  expect([handle.text, trouble()]).toEqual([world('Long.', 'Grey.'), 'changed']);

  handle.whileWriting(() => (handle.data = world('Long.', 'Pale.')));
  await save();
  expect([handle.text, trouble()]).toEqual([world('Long.', 'Pale.'), 'changed']);
  handle.whileWriting(undefined);
  await save();
  expect([handle.text, trouble()]).toEqual([world('Wet.', 'Pale.'), undefined]);

  handle.data = '{"entries": {';
  await save();
  expect(handle.text).toBe('{"entries": {');
  await restoreFile(editor, link().id, link().earlier.at(-1), ask);
  expect(handle.text).toBe(world('Long.', 'Grey.'));
});

test.each([
  ['after a save keeps what the save wrote as the base', true, [1, 1]],
  ['with no save since offers it again', false, [0, 2]],
])('undoing a merge %s', async (_, saves, [lacking, merges]) => {
  const { editor, handle, ask, link, edit, save, count } = await linked('fish.json', world('Long.'));
  handle.data = world('Long.', 'Grey.');
  await noticeChanges(editor, link().id, () => ask);
  edit({ content: 'Oops.' });
  if (saves) await save();
  for (const step of saves ? [undo, undo, redo] : [undo, undo]) step(editor);
  expect(await count()).toBe(lacking);
  await save();
  expect([handle.text, ask.merge.mock.calls.length]).toEqual([world('Long.', 'Grey.'), merges]);
});

test('merging another copy neither moves the link nor makes its file look changed', async () => {
  const { handle, ask, link, drop, save, count } = await linked('fish.json', world('Long.'));
  await drop(new FakeHandle('fish.json', world('Long.', 'Grey.')), link().id);
  expect(await count()).toBe(1);
  await save();
  expect([handle.text, ask.merge.mock.calls]).toEqual([world('Long.', 'Grey.'), []]);
});

test('linking again, as the folder does, keeps the base of the linked file', async () => {
  const { editor, handle, link, drop, save } = await linked('fish.json', world('Long.'));
  await drop(new FakeHandle('fish.json', world('Long.', 'Grey.')), link().id);
  await linkFile(editor, link(), handle);
  handle.data = world('Wet.');
  await save();
  expect(handle.text).toBe(world('Wet.', 'Grey.'));
});

test('an app that writes its old copy back does not undo a saved edit unasked', async () => {
  const { handle, edit, save } = await linked('fish.json', world('Long.'));
  edit({ content: 'Wet.' });
  await save();
  handle.data = world('Wet and cold.');
  await save();
  expect(handle.text).toBe(world('Wet and cold.'));
  edit({ content: 'Wet and cold. It bites.' });
  await save();
  handle.data = world('Wet and cold.', 'Grey.');
  await save();
  expect(handle.text).toBe(world('Wet and cold. It bites.', 'Grey.'));
});

test('nor does it undo an edit to a card', async () => {
  const { handle, editCard, save, state } = await linked('card.json', JSON.stringify(card(2)));
  const old = card(2);
  editCard({ description: 'She sails.' });
  await save();
  handle.data = JSON.stringify({ ...old, data: { ...old.data, scenario: 'A storm.' } });
  await save();
  expect(state().characters).toMatchObject([{ description: 'She sails.', scenario: 'A storm.' }]);
});

test.each([
  ['fish.json', world],
  ['fish.csv', (eel, cod = 'Dull.') => `Title,Content\nEel,${eel}\nCod,${cod}\n`],
])('an export is a base for %s, whether or not the file descends from it', async (fileName, spelt) => {
  const { editor, link, edit } = await linked('fish.json', world('Long.'));
  for (const content of ['Thin.', 'Wet.']) {
    edit({ content });
    await noteExport(editor, link().id, { fileName, bytes: Buffer.from(spelt(content)) });
  }
  async function conflictsOf(text) {
    const file = sideOf(await draftOf(editor, { name: fileName, bytes: text }));
    return (await mergeFile(editor, { bookId: link().id }, file)).changes.map(({ conflict }) => conflict);
  }
  expect(await conflictsOf(spelt('Wet and cold.'))).toEqual([undefined]);
  expect(await conflictsOf(spelt('Thin.', 'Grey.'))).toEqual(['unknown', undefined]);
  if (spelt === world) expect(await conflictsOf(world('Long.', 'Grey.'))).toEqual(['unknown', undefined]);
});

test('a refusal, a failed write and a missing file each leave the edit waiting', async () => {
  const { handle, edit, save, count, said, trouble } = await linked('fish.json', world('Long.'));
  edit({ content: 'Wet.' });
  handle.permission = 'denied';
  await save();
  expect(trouble()).toBe('no-access');
  handle.permission = 'granted';
  handle.whileWriting(() => {
    throw new Error('The disk is full.');
  });
  await save();
  expect([handle.text, said()]).toEqual([world('Long.'), expect.stringContaining('The disk is full.')]);
  handle.data = undefined;
  await save();
  expect([trouble(), await count()]).toEqual(['missing', 1]);
});

test.each([
  ['fish.json', world('Long.')],
  ['fish.csv', 'Title,Content\r\nEel,Long.\r\nCod,Dull.\r\n'],
])('private notes stay out of %s, which is said once beforehand', async (name, text) => {
  const { handle, ask, edit, save, count, losses } = await linked(name, text);
  edit({ content: 'Wet.', note: 'Secret' });
  ask.lose.mockResolvedValueOnce(false);
  await save();
  expect([handle.text, losses()]).toEqual([text, ['notes-left-out']]);
  await save();
  edit({ content: 'Cold.' });
  await save();
  expect([handle.text, await count(), ask.lose.mock.calls.length]).toEqual([
    text.replace('Long', 'Cold'),
    0,
    2,
  ]);
});

test.each([
  ['card.png', picture(dataChunk('chara', card(2)), dataChunk('ccv3', card(3))), 'png'],
  ['card.charx', charx(), 'charx'],
  ['card.json', JSON.stringify(card(2)), 'json'],
])('%s stays that kind of card', async (name, data, container) => {
  const { handle, edit, editCard, save, count, reread, losses } = await linked(name, data);
  await save();
  expect(handle.data).toBe(data);
  edit({ content: 'Wet.' });
  editCard({ description: 'She sails.' });
  await save();
  const draft = await reread();
  expect(draft).toMatchObject({ container, characters: [{ description: 'She sails.' }] });
  expect([draft.books[0].entries[0].content, await count()]).toEqual(['Wet.', 0]);
  expect(losses().includes('module-dropped')).toBe(container === 'charx');
});

test('Markdown is laid out anew, which is said, and takes no note either', async () => {
  const { handle, edit, save, losses } = await linked('fish.md', '## Eel\nLong.\n## Cod\nDull.');
  edit({ content: 'Wet.', note: 'Secret' });
  await save();
  expect(losses()).toEqual(['notes-left-out', 'laid-out-anew']);
  expect(handle.text).toContain('Wet.');
  expect(handle.text).not.toContain('Secret');
});

test('a column that was added elsewhere stays', async () => {
  const { handle, edit, save } = await linked('fish.csv', 'Title,Content\nEel,Long.\nCod,Dull.\n');
  handle.data = 'Cook,Title,Content\nAnn,Eel,Long.\nBo,Cod,Dull.\n';
  edit({ content: 'Wet.' });
  await save();
  expect(handle.text).toBe('Cook,Title,Content\nAnn,Eel,Wet.\nBo,Cod,Dull.\n');
});

test('members that an app has filled in stay', async () => {
  const { handle, edit, save, count } = await linked('fish.json', world('Long.'));
  const filled = (text) =>
    text
      .replaceAll(
        '"comment"',
        '"sticky": 0, "role": null, "disable": false, "group": "", "keysecondary": [], "odd": 1, "comment"',
      )
      .replace('{', '{"theirs": true,');
  handle.data = filled(world('Long.'));
  edit({ content: 'Wet.' });
  await save();
  expect([handle.text, await count()]).toEqual([filled(world('Wet.')), 0]);
});

test('an entry that was made here, saved and edited there stays one entry', async () => {
  const { editor, handle, entries, save, count } = await linked('fish.json', world('Long.'));
  const made = {
    ...entries()[1],
    id: 'gar',
    place: entries()[1].place + 1,
    title: 'Gar',
    keys: ['gar'],
    content: 'Sharp.',
  };
  commit(
    editor,
    makeChange(m('Edit'), [addRecords('entries', [{ ...made, source: undefined, fileId: undefined }])]),
  );
  await save();
  expect(await count()).toBe(0);
  const theirs = (handle.data = handle.text.replace('Sharp.', 'Bony.'));
  await save();
  expect(entries().map(({ content }) => content)).toEqual(['Long.', 'Dull.', 'Bony.']);
  expect([handle.text, await count()]).toEqual([theirs, 0]);
});

test('an asset that was changed or added elsewhere stays', async () => {
  const { handle, editCard, save } = await linked('card.charx', charx());
  const theirs = cardWithAssets();
  theirs.data.assets.push({ type: 'emotion', name: 'sad', ext: 'png', uri: 'embeded://assets/기쁨.png' });
  handle.data = charx({ 'assets/기쁨.png': Uint8Array.of(1, 2), 'card.json': jsonBytes(theirs) });
  editCard({ description: 'She sails.' });
  await save();
  expect(unzipSync(handle.data)['assets/기쁨.png']).toEqual(Uint8Array.of(1, 2));
  expect(JSON.parse(Buffer.from(unzipSync(handle.data)['card.json']).toString()).data).toMatchObject({
    description: 'She sails.',
    assets: theirs.data.assets,
  });
});

/** A picture of one colour. */
const painted = (red, ...chunks) =>
  writePng({
    chunks: plainPng()
      .chunks.map((chunk) => (chunk.type === 'PLTE' ? makeChunk('PLTE', Uint8Array.of(red, 0, 0)) : chunk))
      .concat(chunks),
  });

test.each([
  ['card.png', (red) => painted(red, dataChunk('chara', card(2)))],
  ['card.charx', (red) => charx({ 'assets/main.png': painted(red) })],
])(
  'a picture that was changed in %s is merged, and clashes with the author’s own',
  async (name, fileWith) => {
    const { editor, handle, ask, link, state, editCard, save, count, reread } = await linked(
      name,
      fileWith(1),
    );
    const pictureOf = ({ characters: [{ source }] }) => source.media.picture;
    const first = state().characters[0].pictureId;
    handle.data = fileWith(2);
    const theirs = await reread();
    editCard({ description: 'She sails.' });
    await save();
    const { pictureId } = state().characters[0];
    await library(editor).saveNow();
    expect(await library(editor).readBlob(pictureId)).toEqual(
      theirs.blobs.get(theirs.characters[0].pictureId),
    );
    expect([pictureOf(await reread()), await count()]).toEqual([pictureOf(theirs), 0]);
    expect(ask.merge).toHaveBeenCalledOnce();

    editCard({ pictureId: first });
    const later = sideOf(await draftOf(editor, { name, bytes: fileWith(3) }));
    const { changes } = await mergeFile(editor, { ...link(), isLinked: true }, later);
    expect(changes.filter(({ kind }) => kind === 'picture')).toMatchObject([{ conflict: 'both' }]);
  },
);

test('changed assets are one change, which brings their archive into the library', async () => {
  const { editor, handle, ask, link, state, reread } = await linked('card.charx', charx());
  handle.data = charx({ 'assets/기쁨.png': Uint8Array.of(1, 2) });
  const { changes } = await mergeFile(editor, link(), sideOf(await reread()));
  expect(changes).toMatchObject([{ field: 'assets', conflict: undefined }]);
  await noticeChanges(editor, link().id, () => ask);
  await library(editor).saveNow();
  expect(await library(editor).readBlob(state().characters[0].source.blobId)).toEqual(handle.data);
});

test('a card without lore is linked too', async () => {
  const text = JSON.stringify({
    spec: 'chara_card_v2',
    spec_version: '2.0',
    data: { name: 'Maren', description: 'Rows.' },
  });
  const { handle, editCard, save, count } = await linked('maren.json', text);
  editCard({ description: 'Sails.' });
  expect(await count()).toBe(1);
  await save();
  expect([handle.text, await count()]).toEqual([text.replace('Rows', 'Sails'), 0]);
});
