import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { describe, expect, it } from 'vitest';
import { open, textBytes } from '../testing/round-trips';
import { decodeText } from './text';

const encode = (text, name) =>
  (name.startsWith('windows') ? createSinglebyteEncoder : createMultibyteEncoder)(name.toLowerCase())(text);

describe.each([
  ['GBK', '灯塔', '灯塔的看守人每天晚上都会点亮那盏灯，等船回来。'],
  ['Big5', '燈塔', '燈塔的看守人每天晚上都會點亮那盞燈，等船回來。'],
  // 똠 is among the syllables that CP949 adds.
  ['EUC-KR', '등대', '등대지기는 밤마다 불을 켜고 똠얌 수프를 먹는다.'],
  ['Shift_JIS', '灯台', '灯台の番人は毎晩あかりをともして、船を待っている。'],
  ['windows-1251', 'Маяк', 'Смотритель маяка каждую ночь зажигает огонь.'],
  ['windows-1252', 'Café', 'L’été, la crème brûlée coûte 2 € à côté de l’église.'],
])('a file saved as %s', (name, title, content) => {
  const warnings = [{ code: 'repaired', message: expect.stringContaining(`read as ${name}`) }];
  const row = `${title},${title},"${content}"\r\n`;

  it.each([
    ['a table', `Title,Keys,Content\r\n${row}`],
    ['notes', `## ${title}\r\nKeys: ${title}\r\n\r\n${content}\r\n`],
    [
      'a table that is long plain English',
      `Title,Keys,Content\r\n${`Mill,mill,${'Old. '.repeat(70_000)}\r\n`}${row}`,
    ],
  ])('is read as %s, and the encoding is named', (_, text) => {
    const draft = open(encode(text, name), 'Lore');
    expect(draft.contents.entries.at(-1)).toMatchObject({ title, keys: [title], content });
    expect(draft.warnings).toMatchObject(warnings);
  });

  it('is read as a chat', () => {
    const draft = open(encode(`Ann: ${content}\nBob: ${title}\nAnn: ${title}\n`, name), 'Chat.txt');
    expect(draft.chats[0].messages.map((message) => message.content)).toEqual([content, title, title]);
    expect(draft.warnings).toMatchObject(warnings);
  });
});

it.each(['It’s late', 'a +AGE- ~{b~}', `${'a'.repeat(400_000)}é`])(
  'never doubts sound UTF-8 (%#)',
  (text) => {
    expect(decodeText(textBytes(text))).toEqual({ text, warnings: [] });
  },
);

it('does not take GBK for UTF-8 because some of its letters are sound there too', () => {
  const text = 'Title,Keys,Content\r\n小鱼,小鱼,小鱼住在河里。\r\n';
  expect(decodeText(encode(text, 'GBK')).text).toBe(text);
});
