import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine } from '../../activation/engine';
import { invertChange } from '../../model/change';
import { english } from '../../model/testing/english';
import { applyChange } from '../../model/workspace';
import { Bench } from './bench';
import { findFixes } from './fixes';
import { anyWorkspace, testIn, testOf } from './testing/chat-tests';

/** By a new engine on every turn of the chat, with none of the bench's short cuts. */
function activeIn(workspace) {
  const { app, setup, messages } = testIn(workspace);
  return [...new Engine(app, setup).replay(messages)].at(-1).active.map(({ id }) => id);
}

test('every fix offered has the effect that it claims, and undoes cleanly', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyWorkspace, (workspace) => {
      const bench = new Bench();
      const before = activeIn(workspace);
      for (const { id } of workspace.entries.book) {
        const { goal, fixes } = findFixes(bench, testIn(workspace), id);
        expect(goal).toBe(before.includes(id) ? 'stop' : 'fire');
        for (const { change, sideEffects } of fixes) {
          const switched = (way) => sideEffects.find((effect) => effect.way === way)?.entries ?? [];
          const fixed = applyChange(workspace, change);
          const after = activeIn(fixed);
          const onlyIn = (one, other) => one.filter((entry) => entry !== id && !other.includes(entry));
          expect(after.includes(id)).toBe(goal === 'fire');
          expect(switched('wakes').map((entry) => entry.id)).toEqual(onlyIn(after, before));
          expect(switched('stops').map((entry) => entry.id)).toEqual(onlyIn(before, after));
          expect(applyChange(fixed, invertChange(change))).toEqual(workspace);
          seen.add(`${workspace.chats[0].app} ${goal}`);
          for (const { way } of sideEffects) seen.add(way);
          if (change.steps.length > 1) seen.add('several edits');
        }
      }
    }),
    { seed: 5, numRuns: 120 },
  );
  expect(seen.size).toBe(6 * 2 + 3);
});

const labels = (parts) => findFixes(new Bench(), testOf(parts), 'A').fixes.map(({ label }) => english(label));
const reply = { role: 'assistant', content: 'Yes.' };

test.each([
  ['a key inside a word', { keys: ['eel'] }, ['Fresh eels.'], 'Add the key “eels”'],
  ['another case', { keys: ['Eel'], caseSensitive: true }, ['An eel.'], 'Match its keys in any case'],
  ['an old key', { keys: ['eel'] }, ['An eel.', 'Oh.', 'Well.'], 'Scan the last 3 messages for this entry'],
  [
    'a secondary key',
    { keys: ['eel'], secondaryKeys: ['pie'], selective: true },
    ['An eel.'],
    'Stop using its secondary keys',
  ],
  [
    'an old secondary key',
    { keys: ['eel'], secondaryKeys: ['pie'], selective: true },
    ['A pie.', 'Oh.', 'An eel.'],
    'Scan the last 3 messages for this entry',
  ],
  ['a cooldown', { keys: ['eel'], cooldown: 5 }, ['An eel.', reply, 'An eel.'], 'Shorten its cooldown to 2'],
  ['a delay', { keys: ['eel'], delay: 9 }, ['Oh.', 'An eel.'], 'Shorten its delay to 2'],
  ['a chance', { keys: ['eel'], probability: 0 }, ['An eel.'], 'Raise its chance to 100%'],
  [
    'a stray hit',
    { keys: ['eel'], matchWholeWords: false },
    ['A wheel.'],
    'Match its keys as whole words only',
  ],
  ['two obstacles', { keys: ['eel'], enabled: false }, ['Fresh eels.'], 'Switch it on + Add the key “eels”'],
])('the first fix for %s', (_, entry, messages, label) => {
  expect(labels({ entries: [{ title: 'A', ...entry }], messages })[0]).toBe(label);
});

test('an edit that the app would ignore is not offered', () => {
  const parts = {
    entries: [{ title: 'A', keys: ['eel'] }],
    messages: ['An eel.', 'Oh.', 'Well.'],
    book: { scanDepth: 2 },
  };
  const forBook = 'Scan the last 3 messages for the whole book';
  expect(labels(parts)).not.toContain(forBook);
  expect(labels({ ...parts, chat: { app: 'card' } })).toContain(forBook);
});

test('a fix for the budget or a group names the entry that makes way', () => {
  const entries = [
    { title: 'A', keys: ['eel'], order: 1, content: 'x'.repeat(30) },
    { title: 'B', keys: ['eel'], order: 50, content: 'y'.repeat(30) },
  ];
  const firstFix = (parts) =>
    english(findFixes(new Bench(), testOf({ messages: ['An eel.'], ...parts }), 'A').fixes[0]);
  const sideEffects = [{ way: 'stops', apps: ['sillytavern'], count: 1, entries: [{ title: 'B' }] }];
  expect(
    firstFix({ entries, chat: { settings: { sillytavern: { world_info_budget_cap: 15 } } } }),
  ).toMatchObject({
    label: 'Raise its order to 51',
    sideEffects,
  });
  expect(
    firstFix({
      entries: entries.map((entry) => ({ ...entry, group: 'fish' })),
      chat: { rolls: { kind: 'pass' } },
    }),
  ).toMatchObject({ label: 'Let it win the group “fish”', sideEffects });
});

test('a decorator is offered where the app obeys it, and leaves the rest of the text alone', () => {
  const entries = [
    { title: 'A', keys: ['eel'], content: '@@scan_depth 1\r\n@@role user\r\nText.\n@@scan_depth 9' },
  ];
  const [fix] = findFixes(
    new Bench(),
    testOf({ entries, messages: ['An eel.', 'Oh.'], chat: { app: 'card' } }),
    'A',
  ).fixes;
  expect(fix.change.steps[0].edits[0].after).toEqual({
    content: '@@scan_depth 2\n@@role user\r\nText.\n@@scan_depth 9',
  });
});
