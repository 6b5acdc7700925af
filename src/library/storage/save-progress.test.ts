import { expect, test } from 'vitest';
import { addBook, newStorageName, openSession } from '../testing/sessions';

test('a large change tells how much of it has been saved, and a small one does not', async () => {
  const session = await openSession(newStorageName());
  const states = [];
  session.watchSaveState(({ status, share }) => states.push(share ?? status));
  session.commit(addBook('small', ['one']));
  await session.saveNow();
  session.commit(addBook('large', Array(4).fill('x'.repeat(600_000))));
  await session.saveNow();
  expect(states).toEqual(['saved', 'saving', 'saved', 'saving', 0.4, 0.6, 0.8, 'saved']);
});
