import fc from 'fast-check';
import { expect, it } from 'vitest';
import { APP_IDS } from '../../model/chat';
import { english } from '../../model/testing/english';
import { applyChange } from '../../model/workspace';
import { Bench } from '../bench/bench';
import { sideEffectsText } from '../bench/side-effects';
import { anyWorkspace, testIn, workspaceOf } from '../bench/testing/chat-tests';
import { finish } from '../timeline/job';
import { findAgreements } from './agreement';
import { compareApps, sidesOn } from './comparison';

const agreementsOn = (...values) => finish(findAgreements(...values));

const under = (workspace, apps = [...APP_IDS]) => apps.map((app) => testIn(workspace, { app }));

const market = workspaceOf({
  entries: [
    { title: 'Harbour', keys: ['harbour'] },
    { title: 'Market', keys: ['eel'] },
    { title: 'Unused', keys: ['nothing'] },
  ],
  messages: ['The harbour sells eels.'],
  chat: { settings: { sillytavern: { world_info_match_whole_words: true } } },
});
const tests = under(market, ['sillytavern', 'risuai', 'agnai']);

it('lists the differences first, and leaves out what no app activates', () => {
  const { rows, differenceCount } = compareApps(new Bench(), tests);
  expect(differenceCount).toBe(1);
  expect(rows.map(({ title, activeIn }) => [title, activeIn])).toEqual([
    ['Market', ['risuai']],
    ['Harbour', ['sillytavern', 'risuai', 'agnai']],
  ]);
});

it('gives each side’s reason once', () => {
  expect(english(sidesOn(new Bench(), tests, 'Market'))).toMatchObject([
    { apps: ['sillytavern', 'agnai'], active: false, text: expect.stringContaining('eels') },
    { apps: ['risuai'], active: true, text: expect.stringContaining('message 1') },
  ]);
});

it('offers the edits that bring every app round, and not those that only work in one', () => {
  const offered = agreementsOn(new Bench(), tests, 'Market');
  expect(
    offered.map(({ label, active, stillDiffering }) => [english(label), active, stillDiffering]),
  ).toEqual([
    ['Add the key “eels”', true, []],
    ['Match its keys as whole words only', false, []],
    ['Add the line @@match_full_word', false, []],
  ]);
  expect(agreementsOn(new Bench(), tests, 'Harbour')).toEqual([]);
});

it('only offers edits that have, in every app, the effect that they claim', () => {
  const activeIn = (workspace) =>
    under(workspace).map((test) => new Set(new Bench().turn(test).active.map(({ id }) => id)));
  let checked = 0;
  fc.assert(
    fc.property(anyWorkspace, (workspace) => {
      const bench = new Bench();
      const { rows, differenceCount } = compareApps(bench, under(workspace));
      if (differenceCount === 0) return;
      const { id } = rows[0];
      const before = activeIn(workspace);
      for (const { change, active, stillDiffering, sideEffects } of agreementsOn(
        bench,
        under(workspace),
        id,
      )) {
        const after = activeIn(applyChange(workspace, change));
        const gained = (from, to) =>
          to
            .flatMap((ids, app) =>
              [...ids]
                .filter((other) => other !== id && !from[app].has(other))
                .map((other) => `${other} ${APP_IDS[app]}`),
            )
            .sort();
        const claimed = (way) =>
          sideEffects
            .filter((effect) => effect.way === way)
            .flatMap(({ entries, apps }) =>
              entries.flatMap((entry) => apps.map((app) => `${entry.id} ${app}`)),
            )
            .sort();
        const smallerSide = (sets) => {
          const count = sets.filter((ids) => ids.has(id)).length;
          return Math.min(count, sets.length - count);
        };
        expect(smallerSide(after)).toBeLessThan(smallerSide(before));
        expect(APP_IDS.filter((_, app) => after[app].has(id) !== active)).toEqual(stillDiffering);
        expect(stillDiffering.length).toBeLessThan(before.filter((ids) => ids.has(id) !== active).length);
        expect(claimed('wakes')).toEqual(gained(before, after));
        expect(claimed('stops')).toEqual(gained(after, before));
        checked++;
      }
    }),
    { seed: 5, numRuns: 25 },
  );
  expect(checked).toBeGreaterThan(10);
});

const labelsFor = (keys, message) =>
  agreementsOn(
    new Bench(),
    under(workspaceOf({ entries: [{ title: 'Cat', keys }], messages: [message] })),
    'Cat',
  ).map(({ label }) => english(label));

it('offers nothing that sets more apps apart, or that removes the key that matched', () => {
  expect(labelsFor(['кот'], 'Это кот, он спит.')).toEqual([]);
  expect(labelsFor(['кот', 'кошка'], 'Это кот, он спит.')).toEqual([]);
});

it('names the apps in which a fix has each side effect', () => {
  const workspace = workspaceOf({
    entries: [
      { title: 'Market', keys: ['eel'], content: 'By the quay.' },
      { title: 'Quay', keys: ['quay'] },
    ],
    messages: ['Fresh eels.'],
    book: { recursiveScanning: true },
  });
  const [fix] = agreementsOn(new Bench(), under(workspace, ['sillytavern', 'risuai', 'card']), 'Market');
  expect(english(sideEffectsText(fix.sideEffects))).toBe('Also wakes Quay in SillyTavern.');
});
