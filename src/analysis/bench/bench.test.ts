import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine } from '../../activation/engine';
import { Bench } from './bench';
import { anyWorkspace, testIn } from './testing/chat-tests';

test('a bench that is kept gives every turn as a new engine’s replay does', () => {
  const bench = new Bench();
  const withoutTimers = (workspace) => ({
    ...workspace,
    entries: { book: workspace.entries.book.map(({ sticky, cooldown, delay, ...entry }) => entry) },
  });
  fc.assert(
    fc.property(fc.oneof(anyWorkspace, anyWorkspace.map(withoutTimers)), (workspace) => {
      const { app, setup, messages } = testIn(workspace);
      for (const { messageCount, active, prompt } of new Engine(app, setup).replay(messages))
        expect(bench.turn(testIn(workspace, { messageCount }))).toMatchObject({ active, prompt });
    }),
    { seed: 2, numRuns: 500 },
  );
});
