import { expect, test } from 'vitest';
import { Bench } from './bench/bench';
import { testOf } from './bench/testing/chat-tests';
import { reportTurn } from './bench/turn-report';
import { PatternClock } from './pattern-clock';

const bookOf = (...keys) =>
  testOf({ entries: keys.map((key) => ({ title: key, keys: [key] })), messages: ['aaa! A wolf.'] });
const skipping = (...keys) => new Bench({ skip: new Set(keys) });
const titles = ({ active }) => active.map(({ title }) => title).sort();

test('after one runaway, patterns of a slow shape are not tried, and the rest still count', () => {
  const bench = skipping('/(a+)+b/');
  const chatTest = bookOf('/(a+)+b/', '/(a+)+!/', '/wol+f/');
  const report = reportTurn(bench, chatTest);
  expect(titles(report)).toEqual(['/wol+f/']);
  expect(report.skipped).toEqual({ ranAway: ['/(a+)+b/'], untriedCount: 1 });
  expect(bench.turn(chatTest).reason('/(a+)+!/').caveats).toMatchObject([{ code: 'untried-pattern' }]);
});

test('after two runaways that no shape foretold, no pattern with a repeat is tried', () => {
  const report = reportTurn(skipping('/.*x/', '/.*y/'), bookOf('/.*x/', '/.*y/', '/.*!/', '/wol(f|ves)/'));
  expect(titles(report)).toEqual(['/wol(f|ves)/']);
});

test('a runaway has no say in the test of a book that lacks it', () => {
  const bench = skipping('/(a+)+b/');
  reportTurn(bench, bookOf('/(a+)+b/', '/(a+)+!/'));
  const report = reportTurn(bench, bookOf('/(a+)+!/'));
  expect(titles(report)).toEqual(['/(a+)+!/']);
  expect(report.skipped).toEqual({ ranAway: [], untriedCount: 0 });
});

test('slow runs add up to one deadline, and quick ones never do', () => {
  let now = 0;
  const clock = new PatternClock(() => now);
  function run(key, ms) {
    clock.start();
    now += ms;
    return clock.stop(key);
  }
  for (let count = 0; count < 1000; count++) expect(run('quick', 10)).toBeUndefined();
  expect([run('a', 600), run('b', 600), run('c', 600)]).toEqual([undefined, undefined, ['a', 'b', 'c']]);
});
