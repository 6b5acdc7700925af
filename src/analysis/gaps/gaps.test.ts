import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeChange } from '../../model/change';
import { inEnglish } from '../../model/words/language';
import { Bench } from '../bench/bench';
import { withChange } from '../bench/chat-test';
import { anyWorkspace, testIn, testOf } from '../bench/testing/chat-tests';
import { finish } from '../timeline/job';
import { gapsOf, prepareGapSearch } from './gaps';

const gapsIn = async (...chats) =>
  finish(gapsOf(new Bench(), await prepareGapSearch('book', chats[0], chats)));
const chatOf = (entries, texts, book = {}) =>
  testOf({
    entries,
    book,
    messages: texts.flatMap((text) => [text, { role: 'assistant', content: 'Hm.' }]).slice(0, -1),
  });

async function namesIn(texts, keys = ['nothing']) {
  const { names } = await gapsIn(chatOf([{ title: 'E', keys }], texts));
  return names.rows.map(({ name }) => name);
}

describe('names with no entry', () => {
  it.each([
    [
      ['We sail to Port Ansel.', 'Port Ansel’s bells ring. Suddenly it rains.', 'Suddenly we meet Odo.'],
      ['Port Ansel'],
    ],
    [['Мы едем к Борису.', 'Там ждёт Борис.'], ['Борис']],
    [['Wir reiten mit dem Schwert nach Falkenau.', 'Das Schwert ist nicht in Falkenau.'], ['Falkenau']],
    [
      ['林晚秋走进了青云宗的大门。', '他在青云宗见到林晚秋，打开大门。'],
      ['林晚秋', '青云宗'],
    ],
    [
      ['엘리아나는 바렌 왕국으로 떠났다. 사람은 많다.', '바렌 왕국에서 엘리아나를 만났다. 사람이 없다.'],
      ['엘리아나', '바렌 왕국'],
    ],
    [
      ['艾莉丝眨了眨眼，推开醉仙楼的门。慕容雪师姐也在。', '慕容雪在醉仙楼等艾莉丝。'],
      ['艾莉丝', '醉仙楼', '慕容雪'],
    ],
    [
      [
        '서윤이 한숨을 쉬었다. 드레스가 젖었다. 머리카락이 흔들렸다. 천마신교가 온다.',
        '서윤은 카엘에게 갔다. 드레스는 낡았고 머리카락은 길다.',
        '카엘이 천마신교를 막았다.',
      ],
      ['서윤', '천마신교', '카엘'],
    ],
    [
      ['See Chapter 2 on Monday, in the Hall.', 'The hall is in Chapter 3, on Monday. We leave the Hall.'],
      [],
    ],
  ])('in %j are %j', async (texts, names) => expect(await namesIn(texts)).toEqual(names));

  it.each([['Mara Voss'], ['Maras'], ['/mar+a/i']])(
    'leave out one that the key %s stands for',
    async (key) => {
      expect(await namesIn(['We ask Mara.', 'We thank Mara.'], [key])).toEqual([]);
    },
  );
});

describe('facts told twice', () => {
  async function repeatsOf(ferry, harbour, fields = {}) {
    const entries = [
      { title: 'Ferry', keys: ['ferry', '渡船', '나룻배'], content: ferry, ...fields },
      { title: 'Harbour', keys: ['harbour'], content: harbour, ...fields },
    ];
    return (await gapsIn(chatOf(entries, ['Hello.']))).repeats.rows.map(({ example }) => example);
  }
  const fact = 'The ferry leaves the north pier at dawn and costs 3 coins.';

  it.each([
    [fact, 'At dawn the ferry leaves the north pier, which costs 3 coins.'],
    ['渡船每天黎明从北码头出发，票价三枚铜币。', '每天黎明渡船从北码头出发，票价是三枚铜币。'],
    [
      '나룻배는 새벽마다 북쪽 부두에서 손님을 태우고 떠난다.',
      '새벽마다 북쪽 부두에서 나룻배가 손님을 태우고 떠난다.',
    ],
  ])('are found in other words: %s', async (one, other) => {
    expect(await repeatsOf(one, other)).toEqual([[one, other]]);
  });

  it('are not those that differ, that describe two things, or that rivals tell', async () => {
    const look = 'Built of tarred black oak, with brass lamps.';
    expect(await repeatsOf(fact, fact.replace('3', '4'))).toEqual([]);
    expect(await repeatsOf(fact, fact.replace('leaves', 'never leaves'))).toEqual([]);
    expect(await repeatsOf(look, look)).toEqual([]);
    expect(await repeatsOf(fact, fact, { group: 'one' })).toEqual([]);
  });
});

describe('over several chats', () => {
  const entries = [
    { title: 'Rules', constant: true },
    { title: 'Inn', keys: ['inn', 'door'], content: 'It has a cellar.' },
    { title: 'Cellar', keys: ['cellar'] },
    { title: 'Bell', keys: ['bell'] },
    { title: 'Unused', keys: ['nothing'] },
    { title: 'Kobolds', keys: ['kobolds'] },
    { title: 'Off', keys: ['door'], enabled: false },
  ];
  const chats = [
    ['A door.', 'A door.', 'A door and a kobold.'],
    ['A door.', 'A door and a bell.'],
  ].map((texts) => chatOf(entries, texts, { recursiveScanning: true }));
  const told = ({ rows }) =>
    rows.map(({ id, note, fix }) => [id, inEnglish(note), fix && inEnglish(fix.label)]);

  it('says why entries never fire, or nearly always do, and what they cost', async () => {
    const { never, always, causes } = await gapsIn(...chats);
    expect(told(never)).toEqual([
      ['Kobolds', 'The chat has “kobold”, but the key is “kobolds”.', 'Add the key “kobold”'],
      ['Unused', 'No key was found.', undefined],
    ]);
    expect(told(always)).toEqual([
      ['Inn', 'It fired on 100% of the turns. It mostly fires on “door”.', 'Remove the key “door”'],
      [
        'Cellar',
        'It fired on 100% of the turns. It is mostly woken by “cellar” in other entries.',
        'Stop other entries waking it',
      ],
    ]);
    expect(causes.map(({ cause, expenses }) => [cause, ...expenses.rows.map(({ id }) => id)])).toEqual([
      ['always', 'Rules'],
      ['common-key', 'Inn'],
      ['recursion', 'Cellar'],
      ['key', 'Bell'],
    ]);
  });

  it('does not offer a form that would not make the entry fire', async () => {
    const gated = { title: 'Kobolds', keys: ['kobolds'], selective: true, secondaryKeys: ['mine'] };
    const { never } = await gapsIn(chatOf([gated], ['A kobold.']));
    expect(told(never)).toEqual([['Kobolds', 'The chat has “kobold”, but the key is “kobolds”.', undefined]]);
  });

  it('offers fixes that end the finding', async () => {
    const { never, always } = await gapsIn(...chats);
    for (const { id, fix } of [never.rows[0], ...always.rows]) {
      const after = await gapsIn(...chats.map((chat) => withChange(chat, makeChange(fix.label, [fix.step]))));
      expect((id === 'Kobolds' ? after.never : after.always).rows.map((row) => row.id)).not.toContain(id);
    }
  });
});

it('gives every token of a plain replay one cause', () =>
  fc.assert(
    fc.asyncProperty(anyWorkspace, async (workspace) => {
      const test = testIn(workspace);
      const sent = [...new Bench().engine(test).replay(test.messages)].flatMap(({ active }) => active);
      const sum = (items) => items.reduce((total, { tokens }) => total + tokens, 0);
      expect(sum((await gapsIn(test)).causes)).toBe(sum(sent));
    }),
    { seed: 19, numRuns: 40 },
  ));
