import { describe, expect, test } from 'vitest';
import type { Entry } from '../../model/entry';
import { Analyst } from '../analyst';
import { bookOf, linked } from '../testing/analysed';
import type { Problem } from './problem';
import { MarkIndex, marksOf, withoutIgnoring, type ProblemMark } from './problem-marks';
import { Proofreader } from './proofreader';

/** Each entry keeps the id of its place in `entries`, whatever the `order`. */
function problemsOf(entries: Partial<Entry>[], order = [...entries.keys()]): Problem[] {
  const contents = bookOf(order.map((n) => ({ id: String(n), keys: [`key${n}x`], ...entries[n] })));
  return new Proofreader(new Analyst('sillytavern', { contents })).problems();
}

const shownUnder = (marks: ProblemMark[], problems: Problem[]): Problem[] =>
  problems.filter((problem) => !new MarkIndex(marks).has(problem));

describe.each<[string, Partial<Entry>[], Partial<Entry>]>([
  ['shared-key', [{ keys: ['ferry'] }, { keys: ['Ferry'] }], { keys: ['FERRY'] }],
  ['duplicate-content', [{ content: 'Green.' }, { content: 'Green.' }], { content: 'Green.' }],
  ['runaway-recursion', linked(14, (n) => [(n + 1) % 14]), { content: 'See key5x.' }],
])('an ignored %s', (code, entries, newcomer) => {
  const [problem] = problemsOf(entries);
  const places = [...entries.keys()];

  test.each([
    ['its marks', marksOf(problem)],
    ['the one mark that 0.1 stored', [{ code, entryId: problem.entryId, subject: problem.subject }]],
  ])('stays so by %s, after a reorder and beside a new entry', (_, marks) => {
    for (const problems of [
      problemsOf(entries, places.toReversed()),
      problemsOf([...entries, newcomer], [entries.length, ...places]),
    ]) {
      expect(problems).toMatchObject([{ code }]);
      expect(shownUnder(marks, problems)).toEqual([]);
    }
  });
});

test('shared keys stay ignored when a new entry has one of them, or the first entry goes', () => {
  const entries = [0, 1, 2].map(() => ({ keys: ['barge', 'ferry'] }));
  const marks = problemsOf(entries).flatMap(marksOf);
  expect(shownUnder(marks, problemsOf([...entries, { keys: ['ferry'] }]))).toEqual([]);
  expect(shownUnder(marks, problemsOf(entries, [1, 2]))).toEqual([]);
  expect(shownUnder(marks, problemsOf([...entries, { keys: ['eel'] }, { keys: ['eel'] }]))).toHaveLength(1);
});

test('a repeated key stays ignored when the keys change places', () => {
  const marks = [{ code: 'duplicate-key', entryId: '0', subject: 'keys Ferry' }];
  expect(shownUnder(marks, problemsOf([{ keys: ['ferry', 'Ferry'] }]))).toEqual([]);
});

test('one problem of an ignored kind can be shown again alone', () => {
  const problems = problemsOf([{ content: '' }, { content: '' }]);
  const ignores = [{ id: 'ignore', bookId: 'book', code: 'empty-content' }];
  const { ended, added } = withoutIgnoring(ignores, problems, problems.slice(0, 1));
  expect(ended).toEqual(ignores);
  expect(shownUnder(added, problems)).toEqual(problems.slice(0, 1));
});
