import { expect, it } from 'vitest';
import { reportParts } from './report-parts';

const point = (code: string, ...apps: string[]) => ({
  code,
  message: code,
  entryIds: [],
  ...(apps.length > 0 && { apps }),
});
const [notes, shared, grave] = [
  point('notes-left-out'),
  point('field-ignored', 'sillytavern', 'agnai'),
  point('live-though-off', 'risuai'),
];
const others = Array.from({ length: 4 }, () => point('field-ignored', 'agnai'));

it('puts aside many points about other apps, but not a grave one', () => {
  expect(reportParts([notes, ...others, shared, grave], ['sillytavern'], 'card_v2')).toEqual({
    warnings: [shared, grave],
    precautions: [notes],
    elsewhere: others,
  });
});

it('lists a few of them after those about the author’s app, unless the author has named it', () => {
  const few = others.slice(1);
  expect(reportParts([...few, shared], ['sillytavern'], 'card_v2').warnings).toEqual([shared, ...few]);
  expect(reportParts([...few, shared], ['sillytavern'], 'card_v2', true).elsewhere).toEqual(few);
});

it('puts nothing aside in a file that is not for the author’s app', () => {
  expect(reportParts(others, ['sillytavern'], 'agnai')).toMatchObject({ warnings: others, elsewhere: [] });
});
