import { expect, test } from 'vitest';
import { invertChange, makeChange } from '../model/change';
import { checkpointAddition } from '../model/edits/history-changes';
import { countingIds } from '../model/ids';
import { applyChange, bookContents, EMPTY_WORKSPACE } from '../model/workspace';
import { restoreCheckpoint } from './history/restore-changes';
import { changeMaker, seededRandom } from './testing/random-changes';
import { newStorageName, openSession, snapshot } from './testing/sessions';

const STEPS = 250;

/** A book without its ids, which an entry that has moved away does not get back. */
function writingIn({ book, folders, entries }) {
  return {
    book,
    folders,
    entries: entries.map(({ id, ...entry }) => JSON.stringify(entry, Object.keys(entry).sort())).sort(),
  };
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('the library stays equal to a plain model (seed %i)', async (seed) => {
  const random = seededRandom(seed);
  const newId = countingIds();
  const makeRandomChange = changeMaker(random, newId);
  const name = newStorageName();
  let session = await openSession(name);
  let model = EMPTY_WORKSPACE;
  let undoable = [];
  let redoable = [];
  const checkpoints = new Map();

  function apply(change) {
    session.commit(change);
    model = applyChange(model, change);
  }
  function act(change) {
    if (change.steps.length === 0) return;
    apply(change);
    undoable.push(change);
    redoable = [];
  }
  async function compare() {
    const { folders, entries, messages, ...catalog } = model;
    expect((await session.query('readOverview')).catalog).toEqual(catalog);
    for (const { id } of model.books) {
      expect(await session.read('entries', id)).toEqual(entries[id]);
      expect(await session.read('folders', id)).toEqual(folders[id]);
    }
  }
  async function reopen() {
    await session.saveNow();
    session = await openSession(name);
    undoable = [];
    redoable = [];
    if (random() < 0.5) await session.storeSnapshot();
    await compare();
  }
  function undo() {
    const change = undoable.pop();
    if (!change) return;
    apply(invertChange(change));
    redoable.push(change);
  }
  function redo() {
    const change = redoable.pop();
    if (!change) return;
    apply({ label: change.label, steps: change.steps, kind: 'redo' });
    undoable.push(change);
  }
  function addCheckpoint() {
    const book = model.books[Math.floor(random() * model.books.length)];
    if (!book) return;
    const id = newId();
    session.commit(checkpointAddition(id, book.id, 'named'));
    checkpoints.set(id, bookContents(model, book.id));
  }
  async function checkCheckpoints() {
    for (const [id, contents] of checkpoints) {
      if (!model.books.some((book) => book.id === contents.book.id)) continue;
      const restored = applyChange(
        model,
        restoreCheckpoint(
          await session.query('differencesSince', id),
          model.entries[contents.book.id],
          newId,
        ),
      );
      expect(writingIn(bookContents(restored, contents.book.id))).toEqual(writingIn(contents));
    }
  }
  async function restoreFromBin() {
    const { all } = await session.query('listBin', '', 0);
    const items = all.filter(() => random() < 0.3).map(({ id }) => id);
    act(makeChange('restore', await session.query('stepsFromBin', items, newId(), 'Restored from the bin')));
  }

  const events = [
    undo,
    undo,
    undo,
    redo,
    redo,
    () => snapshot(session),
    reopen,
    addCheckpoint,
    restoreFromBin,
    () => session.saveNow(),
  ];
  for (let step = 0; step < STEPS; step++) {
    if (random() < 0.6) act(makeRandomChange(model));
    else await events[Math.floor(random() * events.length)]();
    if (step % 50 === 0) await checkCheckpoints();
  }
  await reopen();
  await checkCheckpoints();
  expect(checkpoints.size).toBeGreaterThan(0);
});
