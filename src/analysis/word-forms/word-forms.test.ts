import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../model/words/language';
import { Bench } from '../bench/bench';
import { withChange } from '../bench/chat-test';
import { findFixes } from '../bench/fixes';
import { testOf } from '../bench/testing/chat-tests';
import { examine } from '../bench/turn-report';
import { finish } from '../timeline/job';
import { timelineOf } from '../timeline/timeline';
import { loadStemmers } from './stemmers';

async function chatWith(key, ...messages) {
  const test = testOf({ entries: [{ title: 'E', keys: [key] }], messages });
  return { ...test, stemmers: await loadStemmers(test.messages) };
}

describe('a key in another form', () => {
  it.each([
    ['kobolds', 'A kobold waits.', 'kobold'],
    ['dwarf', 'The dwarves sing.', 'dwarves'],
    ['dwarves', 'A dwarf sings.', 'dwarf'],
    ['Valkyries', 'A valkyrie rides.', 'valkyrie'],
    ['mouse', 'The mice ran.', 'mice'],
    ['salt pans', 'To the salt pan!', 'salt pan'],
    ['kobolds', 'The kobold’s lamp.', 'kobold'],
    ["Mara's", 'Ask Mara.', 'Mara'],
    ['Москва', 'Мы живём в Москве.', 'Москве'],
    ['Ивана', 'Это Иван.', 'Иван'],
    ['чёрная башня', 'У черной башни.', 'черной башни'],
    ['Wald', 'Die Wälder sind dunkel.', 'Wälder'],
    ['Drachen', 'Der Drache schläft.', 'Drache'],
    ['용사는', '용사가 왔다.', '용사'],
    ['마을에서', '마을을 떠났다.', '마을'],
    ['龙门', '他到了龍門客棧。', '龍門'],
    ['魔法學院', '她在魔法学院读书。', '魔法学院'],
    ['ＡＩ', 'The AI wakes.', 'AI'],
    ['ドラゴン', 'ﾄﾞﾗｺﾞﾝが来た。', 'ﾄﾞﾗｺﾞﾝ'],
  ])('“%s” nearly fires on “%s”, and does with the key “%s”', async (key, message, added) => {
    const [bench, test] = [new Bench(), await chatWith(key, message)];
    expect(examine(bench, test).misses.get('E')).toMatchObject({ kind: 'form', key, messageIndex: 0 });
    const [fix] = findFixes(bench, test, 'E').fixes;
    expect(inEnglish(fix.label)).toBe(`Add the key “${added}”`);
    expect(bench.turn(withChange(test, fix.change)).reason('E').active).toBe(true);
  });

  it.each([
    ['universe', 'She left the university.'],
    ['corner', 'The corn is ripe.'],
    ['salt pans', 'Pass the salt. Pan the gold.'],
    ['마을', '마는 맛있다.'],
  ])('“%s” is not in “%s”', async (key, message) => {
    const test = await chatWith(key, 'Das ist gut.', message);
    expect(examine(new Bench(), test).misses.size).toBe(0);
  });

  it('is forgotten with the key', async () => {
    const bench = new Bench();
    expect(examine(bench, await chatWith('kobolds', 'A kobold.')).misses.size).toBe(1);
    expect(examine(bench, await chatWith('goblins', 'A kobold.')).misses.size).toBe(0);
  });

  it('is named under “Never fired”, from anywhere in the chat but hidden messages', async () => {
    const hidden = { role: 'user', content: 'Kobold!', hidden: true };
    const test = await chatWith('kobolds', hidden, 'A kobold.', 'On.', 'And on.', 'The end.');
    const [row] = finish(timelineOf(new Bench(), test)).summaries.never.rows;
    expect(inEnglish(row.note)).toBe('The chat has “kobold”, but the key is “kobolds”.');
  });
});
