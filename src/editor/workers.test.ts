import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { addBook, newStorageName } from '../library/testing/sessions';
import { addRecords, makeChange } from '../model/change';
import { askAnalyst, askWorker, runJob } from './ask-workers';
import { commit, commitEdit } from './commit';
import { openBook } from './navigation';
import { openEditor } from './testing/editors';
import { inProcessWorkers } from './testing/in-process-workers';
import { undo } from './undo';
import { inUseStore, UNLOAD_AFTER_MS } from './unload';
import { runawaysStore, tryPattern } from './workers';
import { library, loadBook, loadedBook, workspaceStore } from './workspace';

/** What `performance.now` gives. */
let now = 0;
const SLOW = '/(a+)+#/';
const chatOf = (bookId) => ({ id: `${bookId}-chat`, name: 'Chat', bookId });
const requestOf = (bookId) => ({ bookId, chat: chatOf(bookId) });

/** A book with an entry for each key, and a chat that says each of `texts`. */
function addTestedBook(editor, bookId, keys, texts) {
  commit(
    editor,
    addBook(
      bookId,
      keys.map(() => 'Lore.'),
    ),
  );
  for (const [place, key] of keys.entries()) editEntry(editor, bookId, place, { keys: [key] });
  const chatId = chatOf(bookId).id;
  const messages = texts.map((content, place) => ({
    id: `${chatId}${place}`,
    chatId,
    place,
    role: place % 2 ? 'assistant' : 'user',
    content,
  }));
  commit(
    editor,
    makeChange('chat', [addRecords('chats', [chatOf(bookId)]), addRecords('messages', messages)]),
  );
}

function editEntry(editor, bookId, place, patch, options?) {
  commitEdit(editor, 'edit', 'entries', loadedBook(editor, bookId).entries[place], patch, options);
}

async function activeIds(editor, bookId) {
  const { states } = await askWorker(editor, requestOf(bookId), (remote, request) => remote.report(request));
  return [...states].flatMap(([id, { state }]) => (state === 'active' ? id : []));
}

/** Lets the supervisor's clock run until the call settles. Messages are delivered between its ticks. */
async function ticking(call) {
  let isSettled = false;
  let waitedMs = 0;
  const settle = () => (isSettled = true);
  for (call.then(settle, settle); !isSettled; waitedMs += 250) {
    await new Promise((resolve) => setTimeout(resolve, 2));
    now += 250;
    vi.advanceTimersByTime(250);
  }
  return { value: await call, waitedMs };
}

async function start(options?) {
  const workers = inProcessWorkers(options);
  const editor = await openEditor({ workers: workers.start });
  addTestedBook(editor, 'a', ['ferry', 'gull'], ['Take the ferry, aaaa#']);
  return { editor, workers };
}

// Workers in this thread time their slices and heartbeats by it, so each look at it is made to cost 10 ms.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('the analysis worker starts only once the first test has its answer', async () => {
  const { editor, workers } = await start();
  const analysed = askAnalyst(editor, requestOf('a'), (remote, request) => remote.triggers(request, 'a0'));
  const startedMeanwhile = await askWorker(editor, requestOf('a'), async (remote, request) => {
    await remote.report(request);
    return workers.named('analysis').length;
  });
  expect(startedMeanwhile).toBe(0);
  expect(await analysed).toMatchObject({ entryId: 'a0' });
});

test('the first test waits for the save, but not for ever', async () => {
  const workers = inProcessWorkers();
  const waits = [];
  const clock = { now: () => now, wait: () => new Promise((resolve) => waits.push(resolve)) };
  const editor = await openEditor({ workers: workers.start, clock });
  addTestedBook(editor, 'a', ['ferry'], ['Take the ferry']);
  vi.spyOn(library(editor), 'saveNow').mockReturnValue(new Promise(() => {}));
  const active = activeIds(editor, 'a');
  await vi.waitUntil(() => waits.length > 0);
  expect(workers.named('test')).toEqual([]);
  waits.at(-1)();
  expect(await active).toEqual(['a0']);
});

test('a worker that dies in silence is replaced, given the book again, and the call is answered', async () => {
  const { editor, workers } = await start();
  expect(await activeIds(editor, 'a')).toEqual(['a0']);
  workers.named('test')[0].freeze();
  editEntry(editor, 'a', 1, { keys: ['take'] });
  expect((await ticking(activeIds(editor, 'a'))).value).toEqual(['a0', 'a1']);
  expect(workers.named('test')).toHaveLength(2);
});

test('a worker that fails every time is given up after three, and the call says so', async () => {
  const workers = inProcessWorkers();
  function failing(name) {
    const worker = workers.start(name);
    if (workers.started.length > 6) return worker;
    worker.freeze();
    setTimeout(() => worker.dispatchEvent(new Event('error')));
    return worker;
  }
  const editor = await openEditor({ workers: failing });
  addTestedBook(editor, 'a', ['ferry'], ['ferry']);
  await expect(activeIds(editor, 'a')).rejects.toThrow('Its worker failed.');
  await expect(library(editor).read('entries', 'a')).rejects.toThrow('The library’s worker failed.');
  expect(workers.started.map(({ name }) => name).join()).toBe('test,test,test,library,library,library');
});

test('the library’s worker is waited for longer than a pattern, and its successor has every edit', async () => {
  const { editor, workers } = await start();
  await library(editor).read('entries', 'a');
  workers.named('library')[0].freeze();
  editEntry(editor, 'a', 0, { content: 'After' });
  const { value, waitedMs } = await ticking(library(editor).read('entries', 'a'));
  expect(value[0].content).toBe('After');
  expect(waitedMs).toBeGreaterThanOrEqual(8000);
});

test('a pattern that never ends is named and skipped, and the rest is answered', async () => {
  const { editor, workers } = await start({ freezesAfter: ({ pattern }) => pattern === SLOW });
  editEntry(editor, 'a', 1, { keys: [SLOW] });
  expect((await ticking(activeIds(editor, 'a'))).value).toEqual(['a0']);
  expect(runawaysStore(editor).getState().patterns).toEqual([SLOW]);
  expect(workers.named('test')).toHaveLength(2);
});

test('a runaway is still named behind hundreds of harmless patterns', async () => {
  const { editor, workers } = await start();
  const { exec } = RegExp.prototype;
  vi.spyOn(RegExp.prototype, 'exec').mockImplementation(function (text) {
    if (this.source === '(a+)+#') workers.named('test').at(-1).freeze();
    return exec.call(this, text);
  });
  const harmless = Array.from({ length: 600 }, (_, count) => `/\\w{${count + 20}}/`);
  editEntry(editor, 'a', 1, { keys: [...harmless, SLOW] });
  expect((await ticking(activeIds(editor, 'a'))).value).toEqual(['a0']);
  expect(runawaysStore(editor).getState().patterns).toEqual([SLOW]);
  // The first fell silent after it had stopped naming patterns, and the second named them all.
  expect(workers.named('test')).toHaveLength(3);
});

test('a half-typed pattern that never ends fails only its own call, and costs no index', async () => {
  const { editor, workers } = await start({ freezesAfter: ({ pattern }) => pattern === '(a+)+#' });
  await activeIds(editor, 'a');
  const searched = loadedBook(editor, 'a').entries.map((record) => ({ table: 'entries', record }));
  const find = (text) =>
    tryPattern(editor, (remote) =>
      remote.find({ text, replacement: '', isPattern: true, parts: ['content'] }, searched, 9),
    );
  const { value } = await ticking(Promise.allSettled([find('(a+)+#'), find('Lor.')]));
  expect(value[0].reason.message).toContain('took too long');
  expect(value[1]).toMatchObject({ value: [{ hits: [{}] }, { hits: [{}] }] });
  expect(runawaysStore(editor).getState().patterns).toEqual([]);
  await activeIds(editor, 'a');
  expect(workers.named('test')).toHaveLength(1);
});

test('typing reaches a worker as one edit, before the next call', async () => {
  const { editor, workers } = await start();
  await activeIds(editor, 'a');
  const { received } = workers.named('test')[0];
  received.length = 0;
  for (const content of ['Q', 'Qu', 'Quay']) editEntry(editor, 'a', 0, { content }, { typing: true });
  await activeIds(editor, 'a');
  const texts = () =>
    received.flatMap(([name, batch]) => (name === 'take' && batch.match(/Q\w*|Harbour/)) || []);
  expect(texts()).toEqual(['Quay']);

  editEntry(editor, 'a', 0, { content: 'Q' }, { typing: true });
  editEntry(editor, 'a', 0, { content: 'Harbour' });
  await activeIds(editor, 'a');
  expect(texts()).toEqual(['Quay', 'Harbour']);
});

async function startWithLongChat() {
  const started = await start();
  addTestedBook(started.editor, 'b', ['ferry', 'gull'], Array(600).fill('The ferry.'));
  editEntry(started.editor, 'b', 0, { sticky: 2 });
  return { ...started, request: requestOf('b') };
}

function replay(editor, request, { signal = new AbortController().signal, soFar }) {
  return runJob(editor, [request], (remote, onSlice) => remote.timeline(onSlice, request), { signal, soFar });
}

test('long jobs take turns in the analysis worker, and a short one overtakes them', async () => {
  const { editor, workers, request } = await startWithLongChat();
  const ended = [];
  const comparing = runJob(
    editor,
    [request],
    (remote, onSlice) => remote.compare(onSlice, request, ['sillytavern', 'risuai']),
    new AbortController(),
  );
  const timeline = replay(editor, request, {
    soFar: () => ended.includes('a slice') || ended.push('a slice'),
  });
  const problems = askAnalyst(editor, request, (remote) =>
    remote.problems(request, ['sillytavern'], undefined, 'first'),
  );
  for (const [name, job] of Object.entries({ comparing, timeline, problems }))
    job.then(() => ended.push(name));

  expect((await comparing).rows).toMatchObject([{ id: 'b0', activeIn: ['sillytavern', 'risuai'] }]);
  expect((await timeline).rows).toMatchObject([{ id: 'b0' }]);
  expect(ended.slice(0, 2).sort()).toEqual(['a slice', 'problems']);
  expect(workers.named('analysis')).toHaveLength(1);
});

test('a cancelled job ends with its slice, one that waited is never begun, and the next is whole', async () => {
  const { editor, request } = await startWithLongChat();
  const cancelling = new AbortController();
  const { signal } = cancelling;
  const [first, waiting, next] = [vi.fn(() => cancelling.abort()), vi.fn(), vi.fn()];
  const outcomes = await Promise.allSettled([
    replay(editor, request, { signal, soFar: first }),
    replay(editor, request, { signal, soFar: waiting }),
    replay(editor, request, { soFar: next }),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect([first.mock.calls.length, waiting.mock.calls.length]).toEqual([1, 0]);
  const shares = next.mock.calls.map(([, share]) => share);
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(outcomes[2].value).toEqual(await replay(editor, request, {}));
});

test('a book that neither the screen nor undo needs is let go, and is whole when it is opened again', async () => {
  const storageName = newStorageName();
  const first = await openEditor({ storageName });
  for (const id of ['a', 'b', 'c']) addTestedBook(first, id, ['ferry'], ['The ferry.']);
  await library(first).saveNow();

  const workers = inProcessWorkers();
  const waits = [];
  const wait = (ms) =>
    new Promise((resolve) => (ms === UNLOAD_AFTER_MS ? waits.push(resolve) : setTimeout(resolve, ms)));
  const editor = await openEditor({ storageName, workers: workers.start, clock: { now: Date.now, wait } });
  for (const id of ['a', 'b', 'c']) {
    openBook(editor, id);
    expect(await activeIds(editor, id)).toEqual([`${id}0`]);
    if (id === 'b') editEntry(editor, id, 0, { keys: ['gull'] });
  }
  for (const end of waits) end();
  await vi.waitFor(() => expect(inUseStore(editor).getState().ids).toContain('c'));
  await activeIds(editor, 'c');
  const { entries, messages } = workspaceStore(editor).getState();
  expect([Object.keys(entries), Object.keys(messages)]).toEqual([
    ['b', 'c'],
    ['b-chat', 'c-chat'],
  ]);
  const dropped = workers.named('test')[0].received.flatMap(([name, , id]) => (name === 'drop' ? id : []));
  expect(new Set(dropped)).toEqual(new Set(['a', 'a-chat', 'b', 'b-chat']));

  expect(await activeIds(editor, 'b')).toEqual([]);
  undo(editor);
  expect(await activeIds(editor, 'b')).toEqual(['b0']);
  await loadBook(editor, 'a');
  expect(await activeIds(editor, 'a')).toEqual(['a0']);
  expect(workers.named('test')).toHaveLength(1);
});
