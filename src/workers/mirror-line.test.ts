import { expose } from 'comlink';
import { expect, onTestFinished, test } from 'vitest';
import { editRecords, makeChange } from '../model/change';
import { EMPTY_WORKSPACE } from '../model/workspace';
import { MirrorLine, WorkerEnded } from './mirror-line';

/** A line to a stand-in worker, whose one call gives the names that it has been sent. */
function startLine() {
  const { port1, port2 } = new MessageChannel();
  const names = [];
  const take = (_op, _table, parcel) => void names.push(...JSON.parse(parcel).map(({ after }) => after.name));
  expose({ begin() {}, take, names: () => names }, port2);
  const worker = Object.assign(port1, { terminate: () => port1.close() });
  const line = new MirrorLine(worker, EMPTY_WORKSPACE, { skip: [], careful: false, patienceMs: 60_000 });
  onTestFinished(() => line.end(new WorkerEnded('The test is over.')));
  return {
    rename: (from, name, burst?) =>
      line.forward({
        ...makeChange('rename', [editRecords('books', [{ id: 'b', name: from }], { name })]),
        burst,
      }),
    sent: () => line.call(EMPTY_WORKSPACE, {}, (remote) => remote.names()),
  };
}

test('typing reaches the worker as one edit, before the next call', async () => {
  const { rename, sent } = startLine();
  rename('', 'Q', 'burst');
  rename('Q', 'Qu', 'burst');
  expect(await sent()).toEqual(['Qu']);
  rename('Qu', 'Quay', 'burst');
  expect(await sent()).toEqual(['Qu', 'Quay']);
});

test('typing keeps its place before a later change', async () => {
  const { rename, sent } = startLine();
  rename('', 'Q', 'burst');
  rename('Q', 'Harbour');
  expect(await sent()).toEqual(['Q', 'Harbour']);
});
