import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newEntry } from '../../model/entry';
import { inEnglish } from '../../model/words/language';
import { Bench } from '../bench/bench';
import { anyWorkspace, testIn, testOf, workspaceOf } from '../bench/testing/chat-tests';
import { finish } from './job';
import { oddsOf } from './odds';
import { loadSavedTimers } from './saved-timers';
import { placeAmong, timelineOf } from './timeline';
import { markAt, nextRunStart } from './track';

const LETTERS = { hit: 'H', sticky: 's', cooldown: 'c', delay: 'd', cut: 'x', stopped: 'o' };

/** The user says each text, and is answered, so that each is the last message of one turn. */
const exchanges = (...texts) =>
  texts.flatMap((text) => [text, { role: 'assistant', content: 'Yes.' }]).slice(0, -1);
const shallow = (more = {}) => ({ settings: { sillytavern: { world_info_depth: 1, ...more } } });
const replay = (parts) => finish(timelineOf(new Bench(), testOf(parts)));

function drawn(parts) {
  const { rows, turns } = replay(parts);
  return Object.fromEntries(
    rows.map(({ title, track }) => [
      title,
      turns.map((_, turn) => LETTERS[markAt(track, turn)] ?? '.').join(''),
    ]),
  );
}

describe('the timeline', () => {
  it('draws sticky and cooldown as spans, whether or not the key is there', () => {
    const entries = [{ title: 'Bell', keys: ['bell'], sticky: 4, cooldown: 4 }];
    const messages = exchanges('bell', 'a', 'a', 'bell', 'a', 'bell');
    expect(drawn({ entries, messages, chat: shallow() })).toEqual({ Bell: 'Hscc.H' });
  });

  it('counts DiceFrame’s timers in rounds', () => {
    const entries = [{ title: 'Bell', keys: ['bell'], sticky: 2, cooldown: 1 }];
    const messages = exchanges('bell', 'a', 'bell', 'a', 'bell');
    expect(drawn({ entries, messages, chat: { app: 'diceframe' } })).toEqual({ Bell: 'Hsc.H' });
  });

  it('draws the whole of a delay that held an entry back', () => {
    const entries = [{ title: 'Ship', keys: ['ship'], delay: 6 }];
    const messages = exchanges('a', 'ship', 'a', 'a', 'ship');
    expect(drawn({ entries, messages, chat: shallow() })).toEqual({ Ship: 'ddd.H' });
  });

  it('tells a budget cut from any other stop, and sums up', () => {
    const parts = {
      entries: [
        { title: 'Tide', constant: true, order: 200 },
        { title: 'Saga', keys: ['saga'], content: 'long '.repeat(99) },
        { title: 'Light', keys: ['saga'], selective: true, secondaryKeys: ['storm'] },
        { title: 'Eel', keys: ['eel'], content: 'Eels, eels and more eels, sold by the yard.' },
        { title: 'Unused', keys: ['nothing'] },
      ],
      messages: exchanges('saga', 'eel', 'a'),
      chat: shallow({ world_info_budget_cap: 40 }),
    };
    expect(drawn(parts)).toEqual({ Tide: 'HHH', Saga: 'x..', Light: 'o..', Eel: '.H.' });
    const { summaries, turns } = replay(parts);
    const notes = (name) => summaries[name].rows.map(({ title, note }) => `${title}: ${inEnglish(note)}`);
    expect(turns.map(({ cutCount }) => cutCount)).toEqual([1, 0, 0]);
    expect(notes('never')).toEqual([
      'Saga: It was cut by the budget on 1 turn.',
      'Light: It was stopped on 1 turn.',
      'Unused: No key was found.',
    ]);
    expect(notes('always')).toEqual(['Tide: 3 of 3 turns, as it is meant to']);
    expect(summaries.costliest.rows.map(({ title }) => title)).toEqual(['Eel', 'Tide']);
  });

  it('blames the folder that is off, or the pattern that was skipped, for an entry that never fired', () => {
    const workspace = workspaceOf({
      entries: [
        { title: 'Eel', keys: ['eel'], folderId: 'fish' },
        { title: 'Gull', keys: ['/gu+ll/'] },
      ],
      messages: ['An eel and a gull.'],
    });
    const book = [
      { id: 'sea', bookId: 'book', place: 0, name: 'Sea', off: true },
      { id: 'fish', bookId: 'book', place: 1, name: 'Fish', parentId: 'sea' },
    ];
    const bench = new Bench({ skip: new Set(['/gu+ll/']) });
    const { summaries } = finish(timelineOf(bench, testIn({ ...workspace, folders: { book } })));
    expect(summaries.never.rows.map(({ note }) => inEnglish(note))).toEqual([
      'Its folder “Sea” is switched off.',
      expect.stringContaining('ran for too long'),
    ]);
  });

  it('puts a test that ends with a reply between two turns', () => {
    const messages = [{ role: 'assistant', content: 'Hello.' }, ...exchanges('a', 'b')];
    const { turns } = replay({ entries: [], messages });
    expect([1, 2, 3, 4, 9, undefined].map((count) => placeAmong(turns, count))).toEqual([
      -0.5, 0, 0.5, 1, 1, 1,
    ]);
  });

  it('starts from the chat’s timers', () => {
    const entries = ['Bell', 'Gull'].map((title) => ({ title, keys: [title] }));
    const timers = [
      { entryId: 'Bell', sticky: 3, cooldown: 1 },
      { entryId: 'Gull', sticky: 0, cooldown: 2 },
    ];
    const messages = exchanges('Gull', 'Gull', 'Bell', 'Bell');
    expect(drawn({ entries, messages, chat: { app: 'diceframe', timers } })).toEqual({
      Bell: 'sscH',
      Gull: 'cH..',
    });
  });

  it('shows as active on each turn just what choosing that turn does', () => {
    fc.assert(
      fc.property(anyWorkspace, (workspace) => {
        const { rows, turns } = finish(timelineOf(new Bench(), testIn(workspace)));
        const bench = new Bench();
        turns.forEach(({ messageCount, used }, index) => {
          const turn = bench.turn(testIn(workspace, { messageCount }));
          const shown = rows.filter(({ track }) => ['hit', 'sticky'].includes(markAt(track, index)));
          expect(shown.map(({ id }) => id).sort()).toEqual(turn.active.map(({ id }) => id).sort());
          expect(used).toBe(turn.budget.used);
        });
      }),
      { seed: 4, numRuns: 100 },
    );
  });

  it('finds an entry’s next and last change', () => {
    const [{ track }] = replay({
      entries: [{ title: 'Eel', keys: ['eel'] }],
      messages: exchanges('a', 'eel', 'eel', 'a', 'eel'),
      chat: shallow(),
    }).rows;
    expect([nextRunStart(track, 1, 1), nextRunStart(track, 4, -1), nextRunStart(track, 4, 1)]).toEqual([
      4,
      1,
      undefined,
    ]);
  });
});

describe('odds', () => {
  it('come out near the chances and the weights, and list nothing that is certain', () => {
    const entries = [
      { title: 'Sure', keys: ['eel'] },
      { title: 'Seldom', keys: ['eel'], probability: 10 },
      { title: 'Never', keys: ['eel'], probability: 0 },
      { title: 'Heavy', keys: ['eel'], group: 'a', groupWeight: 300 },
      { title: 'Light', keys: ['eel'], group: 'a', groupWeight: 100 },
    ];
    const { rows, runs, certainCount } = finish(
      oddsOf(new Bench(), testOf({ entries, messages: ['eel'] }), 2000),
    );
    expect([runs, certainCount]).toEqual([2000, 1]);
    expect(rows.map(({ title, activeRuns }) => [title, Math.round((activeRuns / runs) * 20) * 5])).toEqual([
      ['Heavy', 75],
      ['Light', 25],
      ['Seldom', 10],
      ['Never', 0],
    ]);
  });

  it('take in the luck of earlier turns', () => {
    const entries = [{ title: 'Bell', keys: ['bell'], probability: 50, sticky: 9 }];
    const test = testOf({ entries, messages: exchanges('bell', 'bell', 'a'), chat: shallow() });
    const [{ activeRuns }] = finish(oddsOf(new Bench(), test, 1000)).rows;
    expect(activeRuns / 1000).toBeCloseTo(0.75, 1);
  });
});

describe('DiceFrame’s saved timers', () => {
  const entries = ['a', 'b', 7, 'd', 'twin', 'twin'].map((fileId, place) =>
    newEntry({ id: `id${place}`, bookId: 'book', place, fileId, title: `Entry ${fileId}` }),
  );

  it('go to the entries with those ids, and nothing is guessed', () => {
    const saved = {
      a: { status: 'active', remaining: 2 },
      b: { status: 'cooldown', remaining: 3 },
      7: { sticky_remaining: 1, pending_cooldown: 4 },
      d: { status: 'delayed', remaining: 5 },
      twin: { sticky_remaining: 1 },
      lost: { cooldown_remaining: 1 },
    };
    const { timers, leftOut } = loadSavedTimers(JSON.stringify(saved), entries);
    expect(timers).toEqual([
      { entryId: 'id2', sticky: 1, cooldown: 4 },
      { entryId: 'id0', sticky: 2, cooldown: 0 },
      { entryId: 'id1', sticky: 0, cooldown: 3 },
    ]);
    expect(leftOut.map(inEnglish)).toEqual(
      ['“Entry d”', '“lost”', '“twin”'].map((name) => expect.stringContaining(name)),
    );
  });

  it('are refused with the cause if they are not JSON', () => {
    expect(() => loadSavedTimers('{a', entries)).toThrow('This is not JSON');
  });
});
