import { beforeEach, expect, test } from 'vitest';
import { commit } from '../editor/commit';
import { openEditor } from '../editor/testing/editors';
import { undo } from '../editor/undo';
import { loadedBook, workspaceStore } from '../editor/workspace';
import { addBook, addCharacter } from '../library/testing/sessions';
import { addRecords, editRecords, makeChange, removeRecords } from '../model/change';
import { releaseAddition } from '../model/edits/release-changes';
import { keepMoment } from './improve/moments';
import { stepsBackTo } from './improve/past-versions';
import { aboutChats, chosenChats, figuresOf, requestFor, tickChats } from './trial/improving';
import { testsAcross } from './trial/run-saved-tests';

let editor;
const workspace = () => workspaceStore(editor).getState();
const change = (...steps) => commit(editor, makeChange('Edit', steps));
const editFirst = (patch) => editRecords('entries', workspace().entries.a.slice(0, 1), patch);

function addChat(id, texts, fields = {}) {
  const messages = texts.map((content, place) => ({
    id: `${id}${place}`,
    chatId: id,
    place,
    role: 'user',
    content,
  }));
  change(addRecords('chats', [{ id, name: id, bookId: 'a', ...fields }]), addRecords('messages', messages));
}

const figures = (versions, { signal } = new AbortController()) =>
  aboutChats(editor, 'a', (requests, asking) => figuresOf(editor, requests, versions, asking)).ask({
    signal,
    soFar: () => undefined,
  });

beforeEach(async () => {
  editor = await openEditor();
  commit(editor, addBook('a', ['{{description}}', 'two']));
  change(editFirst({ keys: ['eel'] }));
  addChat('quay', ['An eel.']);
});

test('a chat from elsewhere counts once it is ticked, and an empty one never', async () => {
  addChat('far', ['An eel.'], { bookId: undefined });
  addChat('empty', []);
  expect(chosenChats(editor, 'a').map(({ id }) => id)).toEqual(['quay', 'empty']);
  tickChats(editor, 'a', ['far'], true);
  const { turns } = await figures({
    old: [editFirst({ enabled: false })],
    new: [editFirst({ content: 'Eels.' })],
  });
  expect(turns.map(({ gained }) => gained.length)).toEqual([1, 1]);
});

test('a release brings back its entries and its card', async () => {
  const [addition, blobs] = addCharacter('maren');
  commit(editor, addition, { blobs });
  const describe = (description) => editRecords('characters', workspace().characters, { description });
  change(
    editRecords('chats', workspace().chats, { characterId: 'maren' }),
    describe('She rows the ferry across the sound.'),
  );
  const work = { contents: loadedBook(editor, 'a'), card: workspace().characters[0] };
  commit(editor, releaseAddition(work, { id: 'r', version: '1.0', time: 1, notes: '', files: [] }));
  const [release] = workspace().releases;
  change(describe('She rows.'));
  change(removeRecords('entries', workspace().entries.a.slice(0, 1)));
  const { tokens, entries } = await figures({ old: await stepsBackTo(editor, 'a', { release }), new: [] });
  expect(tokens).toEqual({ old: 12, new: 0 });
  expect(entries).toMatchObject([{ lost: 1 }]);
});

test('jobs wait for one another, and one that is cancelled makes way', async () => {
  const cancelled = new AbortController();
  const versions = { old: [], new: [] };
  const jobs = [figures(versions), figures(versions, cancelled), figures(versions)];
  cancelled.abort();
  expect((await Promise.allSettled(jobs)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
});

test('a kept moment passes even for an entry that needs luck, is kept once, and is undone with its fix', async () => {
  change(editFirst({ keys: ['eels'], probability: 20, useProbability: true }));
  const request = { ...requestFor(editor, 'a', workspace().chats[0]), messageCount: 1 };
  const [entry] = workspace().entries.a;
  await keepMoment(editor, request, entry, true, makeChange('Add a key', [editFirst({ keys: ['eel'] })]));
  await keepMoment(editor, request, entry, true);
  expect(await testsAcross(editor, { bookId: 'a' }, { old: [], new: [] })).toMatchObject({
    count: 1,
    failing: 0,
  });
  undo(editor);
  expect([workspace().tests, workspace().entries.a[0].keys]).toEqual([[], ['eels']]);
});
