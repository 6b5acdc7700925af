import { expect, test } from 'vitest';
import { newEntry } from '../../model/entry';
import { Finder } from './find';
import type { Query } from './query';
import type { RecordHits } from './replace';
import { afterReplacing, ticksOf, withTicks } from './ticks';

const QUERY: Query = {
  text: 'Maren',
  replacement: 'Maren Vale',
  parts: ['titles', 'keys', 'content'],
  matchCase: false,
  wholeWords: true,
  isPattern: false,
  keepCapitals: true,
};
const TEXT = 'Marenport knows Maren, and Maren knows it.';

function found(options: Partial<Query> = {}, content = TEXT): RecordHits {
  const entry = newEntry({ id: 'a', bookId: 'book', place: 0, title: 'Maren', content });
  return {
    table: 'entries',
    record: entry,
    hits: new Finder({ ...QUERY, ...options }).findIn({ table: 'entries', record: entry }).hits,
  };
}

const lastLeftOut = withTicks(found(), [true, true, false]);

test('a hit stays left out whatever the options of the search', () => {
  expect(ticksOf(found({ parts: ['content'] }), lastLeftOut)).toEqual([true, false]);
  expect(ticksOf(found({ wholeWords: false }), lastLeftOut)).toEqual([true, true, true, false]);
});

test('a hit stays left out while it is hidden and others are ticked', () => {
  const titleLeftOut = withTicks(found(), [false, false, true]);
  const later = withTicks(found({ parts: ['content'] }), [true, true], titleLeftOut);
  expect(ticksOf(found(), later)).toEqual([false, true, true]);
});

test('ticks follow an edit, unless it changes how many hits there are', () => {
  expect(ticksOf(found({}, `Oh. ${TEXT}`), lastLeftOut)).toEqual([true, true, false]);
  expect(ticksOf(found({}, `Maren. ${TEXT}`), lastLeftOut)).toEqual([true, false, false, false]);
});

test('what a replacement wrote is not ticked, and an undo brings the ticks back', () => {
  const ticks = afterReplacing([found({ parts: ['content'] })], new Map([['a', lastLeftOut]])).get('a');
  expect(ticksOf(found({}, TEXT.replace('Maren,', 'Maren Vale,')), ticks)).toEqual([true, false, false]);
  expect(ticksOf(found(), ticks)).toEqual([true, true, false]);
});
