import { expect, test } from 'vitest';
import { PatternKey } from '../../activation/keys/key';
import { CueIndex } from './cue-index';

test('runs only the patterns that a text may match, though they have no literal or a common one', () => {
  const cues = Array.from({ length: 20 }, (_, size) => [`[A-Z]\\d{${size + 1}}\\s`, `e\\d{${size + 1}}\\s`])
    .flat()
    .map((source) => ({ keys: [new PatternKey(source, new RegExp(source))] as const }));
  const index = new CueIndex<(typeof cues)[number]>(undefined);
  index.update(cues);
  const run: string[] = [];
  const found = index.cuesIn('The key of room B12 is here.', { before: (key) => run.push(key) });
  expect(found.map(({ keys }) => keys[0].written)).toEqual(['[A-Z]\\d{2}\\s']);
  expect(run).toEqual(['[A-Z]\\d{2}\\s']);

  index.update([], found);
  expect(index.cuesIn('Room B12 again.', {})).toEqual([]);
});
