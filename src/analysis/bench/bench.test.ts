import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine } from '../../activation/engine';
import { countersOf } from '../../activation/testing/counters';
import { Bench } from './bench';
import { anyWorkspace, testIn, testOf } from './testing/chat-tests';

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
    { seed: 2, numRuns: 300 },
  );
});

test('after any edit to the chat, it goes on only from the turns that still hold', () => {
  const edit = fc.tuple(
    fc.nat(8),
    fc.nat(1),
    fc.option(
      fc.record({
        role: fc.constantFrom('user', 'assistant'),
        content: fc.constantFrom('eel ferry', 'gale'),
      }),
    ),
    fc.nat(9),
  );
  fc.assert(
    fc.property(anyWorkspace, fc.array(edit, { minLength: 5 }), (workspace, edits) => {
      const bench = new Bench();
      let { messages } = testIn(workspace);
      for (const [at, removed, added, messageCount] of edits) {
        messages = messages.toSpliced(at, removed, ...(added ? [added] : []));
        const edited = testIn({ ...workspace, messages: { chat: messages } }, { messageCount });
        const { active, timers } = [
          ...new Engine(edited.app, edited.setup).replay(messages.slice(0, messageCount)),
        ].at(-1);
        const turn = bench.turn(edited);
        expect([turn.active, countersOf(turn.timers)]).toEqual([active, countersOf(timers)]);
      }
    }),
    { seed: 4, numRuns: 100 },
  );
});

test('a message added to a long chat costs two scans at most', () => {
  const said = Array.from({ length: 200 }, (_, place) => ({
    role: place % 2 ? 'assistant' : 'user',
    content: 'An eel.',
  }));
  const long = testOf({ entries: [{ title: 'Eel', keys: ['eel'], sticky: 3 }], messages: said });
  let scans = 0;
  const bench = new Bench({}, () => scans++);
  bench.turn(long);
  expect(scans).toBe(101);
  bench.turn({ ...long, messages: [...long.messages, said[1]], messageCount: 201 });
  expect(scans).toBeLessThanOrEqual(103);
});

test('a variable counts every turn of the chat, and a new message costs one scan', () => {
  const said = Array.from({ length: 200 }, (_, place) => ({
    role: place % 2 ? 'assistant' : 'user',
    content: 'An eel.',
  }));
  const long = testOf({
    entries: [{ title: 'Eel', keys: ['eel'], content: '{{incvar::eels}}' }],
    messages: said,
  });
  let scans = 0;
  const bench = new Bench({}, () => scans++);
  const eelsAfter = (messages) =>
    bench.turn({ ...long, messages, messageCount: messages.length }).variables.local.get('eels');
  expect([eelsAfter(long.messages), scans]).toEqual(['101', 101]);
  expect([eelsAfter([...long.messages, said[1]]), scans]).toEqual(['102', 102]);
  expect(eelsAfter(long.messages.slice(0, 9))).toBe('5');
});
