import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Engine } from '../../activation/engine';
import { addRecords, editRecords, removeRecords } from '../../model/change';
import { inEnglish } from '../../model/words/language';
import { applyChange } from '../../model/workspace';
import { Bench } from '../bench/bench';
import { layOutPrompt } from '../bench/prompt-layout';
import { anyWorkspace, testIn, testOf } from '../bench/testing/chat-tests';
import { finish } from '../timeline/job';
import { beforeAndAfter } from './before-and-after';
import { figuresLine } from './figure-words';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A new engine for each chat. The lore ahead of the chat is read from the prompt as the test shows it. */
function plainReplay(tests) {
  return tests.flatMap((chatTest) => {
    let last;
    return Array.from(new Engine(chatTest.app, chatTest.setup).replay(chatTest.messages), (turn) => {
      const padding = Array.from({ length: 20 }, () => ({ role: 'user', content: '' }));
      const { blocks } = layOutPrompt(
        { ...chatTest, messages: padding },
        { prompt: turn.prompt, messageCount: 20 },
      );
      const ahead = blocks
        .slice(
          0,
          blocks.findIndex(({ kind }) => kind === 'message'),
        )
        .flatMap(({ pieces = [] }) => pieces.map(({ slot, text }) => `${slot} ${text}`))
        .join('\n');
      const breaks = last === undefined ? [] : [Number(ahead !== last)];
      last = ahead;
      const { unit, used } = turn.budget;
      const tokens = unit === 'tokens' ? used : sum(turn.active.map((entry) => entry.tokens));
      return { ids: turn.active.map(({ id }) => id), tokens, breaks };
    });
  });
}

/** Deletes some entries, gives others the fields of another book's, and adds the rest of those. */
function edited(workspace, donor, fates) {
  const [own, others] = [workspace.entries.book, donor.entries.book];
  const those = (fate) => own.filter((_, place) => fates[place] === fate);
  const steps = [
    removeRecords('entries', those('delete')),
    editRecords('entries', those('edit'), ({ place }) => others[place] ?? { enabled: false }),
    addRecords('entries', others.slice(own.length)),
  ];
  return applyChange(workspace, { steps });
}

test('the figures equal those of two plain replays', () => {
  const bench = new Bench();
  const fates = fc.array(fc.constantFrom('keep', 'keep', 'edit', 'delete'), { minLength: 6, maxLength: 6 });
  const seen = { moves: 0, cacheBreaks: 0 };
  fc.assert(
    fc.property(anyWorkspace, anyWorkspace, fates, (workspace, donor, fate) => {
      const onBothChats = (version) => [
        testIn(version),
        testIn({ ...version, chats: donor.chats, messages: donor.messages }),
      ];
      const tests = { old: onBothChats(workspace), new: onBothChats(edited(workspace, donor, fate)) };
      const figures = finish(beforeAndAfter(bench, tests));
      const [old, now] = [plainReplay(tests.old), plainReplay(tests.new)];
      const onBoth = (read) => ({ old: read(old), new: read(now) });

      const turns = now.map(({ ids }, turn) => ({
        tokens: onBoth((replay) => replay[turn].tokens),
        gained: ids.filter((id) => !old[turn].ids.includes(id)),
        lost: old[turn].ids.filter((id) => !ids.includes(id)),
      }));
      expect(figures.turns).toMatchObject(turns);
      expect(figures.tokens).toEqual(onBoth((replay) => sum(replay.map(({ tokens }) => tokens))));
      expect(figures.cacheBreaks).toEqual(
        onBoth((replay) => {
          const breaks = replay.flatMap((turn) => turn.breaks);
          return breaks.length && sum(breaks) / breaks.length;
        }),
      );
      const moved = [...new Set(turns.flatMap(({ gained, lost }) => [...gained, ...lost]))];
      expect(figures.entries.toSorted((a, b) => a.id.localeCompare(b.id))).toEqual(
        moved.sort().map((id) => ({
          id,
          title: id,
          bookId: 'book',
          fired: onBoth((replay) => replay.filter(({ ids }) => ids.includes(id)).length),
          gained: turns.filter(({ gained }) => gained.includes(id)).length,
          lost: turns.filter(({ lost }) => lost.includes(id)).length,
        })),
      );
      seen.moves += Number(moved.length > 0);
      seen.cacheBreaks += Number(figures.cacheBreaks.old !== figures.cacheBreaks.new);
    }),
    { seed: 19, numRuns: 100 },
  );
  expect(Math.min(seen.moves, seen.cacheBreaks)).toBeGreaterThan(10);
});

const reply = { role: 'assistant', content: 'Aye.' };
const withEel = (fields) => [
  testOf({
    entries: [{ title: 'Eel', keys: ['eel'], ...fields }],
    messages: ['eel', reply, 'no', reply, 'eel'],
  }),
];
const compared = (old, now) => finish(beforeAndAfter(new Bench(), { old: withEel(old), new: withEel(now) }));

test('lore that goes into the chat, or that is always there, spares the cache', () => {
  expect(compared({}, { position: 'depth', depth: 1 }).cacheBreaks).toEqual({ old: 1, new: 0 });
  expect(compared({}, { constant: true }).cacheBreaks).toEqual({ old: 1, new: 0 });
});

test('an entry whose macros leave nothing to send is lost', () => {
  expect(compared({}, { content: '{{// Nothing}}' }).entries).toMatchObject([{ fired: { old: 2, new: 0 } }]);
});

test('a book that sent nothing before has no share to rise by', () => {
  expect(inEnglish(figuresLine(compared({ enabled: false }, {})))).toBe(
    'Lore tokens a turn: 0 → 2. Entries: 1 gained, 0 lost.',
  );
});
