import { expect, test } from 'vitest';
import { inEnglish } from '../../model/words/language';
import { Bench } from '../bench/bench';
import { testOf } from '../bench/testing/chat-tests';
import { finish } from '../timeline/job';
import { loadStemmers } from '../word-forms/stemmers';
import { fixesForMoment } from './moment-fixes';

const withReplies = (texts) =>
  texts.flatMap((text) => [text, { role: 'assistant', content: 'Aye.' }]).slice(0, -1);

/** For the first message of the first chat. */
async function fixes(entry, fires, chats, ownWord = undefined) {
  const tests = chats.map((texts) =>
    testOf({ entries: [{ title: 'It', ...entry }], messages: withReplies(texts) }),
  );
  const stemmers = await loadStemmers(tests[0].messages);
  const moment = { chat: 0, messageIndex: 0, entryId: 'It', fires, ownWord };
  const found = finish(
    fixesForMoment(
      new Bench(),
      tests.map((each) => ({ ...each, stemmers })),
      moment,
    ),
  );
  return { ...found, labels: found.fixes.map(({ change }) => inEnglish(change.label)) };
}

test.each([
  ['kobolds', 'Something moves, and a kobold’s lantern swings out.', 'kobold'],
  ['dwarf', 'Three dwarves block the mountain road.', 'dwarves'],
  ['драконы', 'Вчера мы видели дракона над рекой.', 'дракона'],
  ['용사는', '어제 마을에서 용사가 나타났다.', '용사'],
  ['龍王', '昨天我们在海边见到了龙王。', '龙王'],
])('the first key offered for “%s” is its form in the message', async (key, text, offered) => {
  expect((await fixes({ keys: [key] }, true, [[text]])).labels[0]).toBe(`Add the key “${offered}”`);
});

test('a fix says where else it would fire, in every chat', async () => {
  const found = await fixes({ keys: ['kobolds'] }, true, [
    ['Something moves. A kobold!', 'Calm.'],
    ['Rain.', 'The kobold ran.'],
  ]);
  expect(found.fixes[0]).toMatchObject({
    gained: 1,
    lost: 0,
    elsewhere: [{ chat: 1, messageCount: 3, fires: true, excerpt: 'The kobold ran.' }],
  });
  expect(found.labels).toEqual(['Add the key “kobold”', 'Make it always active']);
  expect(found.fixes[1].gained).toBe(3);
});

test('where a key is not enough, it comes with the other edit that is needed', async () => {
  const { labels } = await fixes({ keys: ['wyrm'], enabled: false }, true, [['A dragon!']]);
  expect(labels).toContain('Add the key “dragon” + Switch it on');
});

test('a closed gate is opened with a word of the message', async () => {
  const entry = { keys: ['bell'], secondaryKeys: ['tower'], selective: true };
  expect((await fixes(entry, true, [['The bell in the belfry.']])).labels).toContain(
    'Add the secondary key “belfry”',
  );
});

test('conditions stop the wrong sense of a key, and leave the right one', async () => {
  const entry = { keys: ['bank'], content: 'It lends gold.' };
  const found = await fixes(entry, false, [['On the river bank.', 'The bank has my gold.']]);
  expect(found.labels.slice(0, 3)).toEqual([
    'Keep it out when “river bank” is said',
    'Keep it out when “river” is said',
    'Need “gold” as well',
  ]);
  expect(found.fixes.map(({ lost }) => lost).slice(0, 3)).toEqual([0, 0, 0]);
  expect(found.fixes.at(-1)).toMatchObject({ lost: 1 });
});

test('the author’s own word is tried, and one that fails is said to', async () => {
  const ask = (word) => fixes({ keys: ['wyrm'] }, true, [['An old red dragon.']], word);
  expect(await ask('old red')).toMatchObject({
    ownWordFailed: false,
    labels: expect.arrayContaining(['Add the key “old red”']),
  });
  expect(await ask('drake')).toMatchObject({ ownWordFailed: true });
});

test('an entry that does as wished needs no fix', async () => {
  expect(await fixes({ keys: ['eel'] }, true, [['An eel.']])).toMatchObject({ isMet: true, fixes: [] });
});
