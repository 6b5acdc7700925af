import { expect, test } from 'vitest';
import { m, series } from '../model/words/message';
import { languageFor } from './languages';

test.each([
  [['zh-CN', 'en'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hans'],
  [['fr', 'ko-KR', 'en'], 'ko'],
  [['en-US', 'ko'], 'en'],
  [['kok', 'de'], 'en'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (wanted, tag) => {
  expect(languageFor(wanted).tag).toBe(tag);
});

test.each([
  ['zh', '撤销', '甲、乙、丙'],
  ['ko', '실행 취소', '甲, 乙, 丙'],
])('%s has its own words and commas, and English for a message that it lacks', async (tag, undo, list) => {
  const language = await languageFor([tag]).load();
  expect(
    [m('Undo'), series(['甲', '乙', '丙']), m('constructor')].map((words) => language.say(words)),
  ).toEqual([undo, list, 'constructor']);
});
