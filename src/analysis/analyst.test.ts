import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Engine } from '../activation/engine';
import { APP_IDS } from '../model/chat';
import { Analyst } from './analyst';
import { checkEntry } from './problems/entry-checks';
import { Proofreader } from './problems/proofreader';
import { analysed, bookOf, linked } from './testing/analysed';

vi.mock('./problems/entry-checks', { spy: true });

const word = fc.constantFrom('wolf', 'Wolf', 'wolves', 'grey wolf', 'bear', 'the', 'кот', 'elk');
const entry = fc.record(
  {
    keys: fc.array(fc.oneof(word, fc.constant('/bears?/i')), { maxLength: 3 }),
    content: fc.array(word, { maxLength: 4 }).map((words) => words.join(' ')),
    enabled: fc.boolean(),
    constant: fc.boolean(),
    caseSensitive: fc.boolean(),
    excludeRecursion: fc.boolean(),
    preventRecursion: fc.boolean(),
    cascading: fc.boolean(),
    delayUntilRecursion: fc.nat(1),
    group: fc.constantFrom('', 'people'),
  },
  { requiredKeys: ['keys', 'content'] },
);
const SIZE = 6;
const RECURSIVE = { recursiveScanning: true };

const woken = ({ graph }) =>
  [...graph.nodes.values()].map((node) => [...graph.wakes(node)].map((trigger) => trigger.node.id).sort());

test.each(APP_IDS)('after any edits, a kept analysis for %s equals a fresh one', (app) => {
  const edits = fc.array(fc.tuple(fc.nat(SIZE - 1), fc.option(entry)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.array(entry, { minLength: SIZE, maxLength: SIZE }), edits, (first, later) => {
      const kept = analysed(first, { app, book: RECURSIVE });
      const proofreader = new Proofreader(kept);
      const slots = [...kept.contents.entries];
      for (const [place, fields] of later) {
        slots[place] = fields && bookOf(Array(SIZE).fill(fields)).entries[place];
        const contents = { ...kept.contents, entries: slots.filter(Boolean) };
        kept.update({ contents });
        const fresh = new Analyst(app, { contents });
        expect(woken(kept)).toEqual(woken(fresh));
        expect(proofreader.problems()).toEqual(new Proofreader(fresh).problems());
      }
    }),
    { seed: 7, numRuns: 25 },
  );
});

test.each(APP_IDS.filter((app) => app !== 'agnai'))(
  'whatever a scan by %s wakes by recursion is a link of the graph',
  (app) => {
    let seen = 0;
    fc.assert(
      fc.property(fc.array(entry, { minLength: SIZE, maxLength: SIZE }), word, (entries, content) => {
        const { graph, contents } = analysed(entries, { app, book: RECURSIVE });
        const turn = new Engine(app, { books: [{ contents, scope: 'global' }] }).firstTurn([
          { role: 'user', content },
        ]);
        for (const { id } of turn.active) {
          const { code, found } = turn.reason(id);
          if (code !== 'recursion') continue;
          seen++;
          expect([...graph.wokenBy(graph.nodes.get(id))].map(({ node }) => node.id)).toContain(
            found.place.entryId,
          );
        }
      }),
      { seed: 7, numRuns: 200 },
    );
    expect(seen).toBeGreaterThan(5);
  },
);

test('a key press checks and searches the edited entry alone', () => {
  const analyst = analysed(linked(50, (n) => [n >> 1]));
  const proofreader = new Proofreader(analyst);
  proofreader.problems();
  const { contents, graph } = analyst;
  const mentions = [...graph.nodes.values()].map((node) => node.mentions);
  vi.mocked(checkEntry).mockClear();

  analyst.update({
    contents: {
      ...contents,
      entries: contents.entries.with(9, { ...contents.entries[9], content: 'key30x' }),
    },
  });
  proofreader.problems();
  expect(vi.mocked(checkEntry).mock.calls.map(([read]) => read.entry.id)).toEqual(['9']);
  expect(
    [...graph.nodes.values()].filter((node, place) => node.mentions !== mentions[place]).map(({ id }) => id),
  ).toEqual(['9']);
});
