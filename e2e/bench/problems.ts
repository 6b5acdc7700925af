import { Analyst } from '../../src/analysis/analyst';
import { Proofreader } from '../../src/analysis/problems/proofreader';
import { triggerMap } from '../../src/analysis/triggers/trigger-map';
import { readJson } from '../../src/formats/reading/read-json';
import type { BookContents } from '../../src/model/book';
import type { Entry } from '../../src/model/entry';
import { countingIds } from '../../src/model/ids';
import { makeBook } from './make-book';
import { figure, median, printHeader, printRow, processorTime } from './measure';

const EDITS = 7;

function measure(name: string, first: BookContents): void {
  let contents = first;
  let analyst: Analyst;
  let proofreader: Proofreader;
  const whole = processorTime(() => {
    analyst = new Analyst('sillytavern', { contents });
    proofreader = new Proofreader(analyst);
    proofreader.problems();
  });
  function afterEdits(patch: (entry: Entry) => Partial<Entry>): number {
    const times = Array.from({ length: EDITS }, () => {
      const [entry] = contents.entries;
      contents = { ...contents, entries: contents.entries.with(0, { ...entry, ...patch(entry) }) };
      return processorTime(() => {
        analyst.update({ contents });
        proofreader.problems();
      });
    });
    return median(times);
  }
  const keyPress = afterEdits(({ content }) => ({ content: `${content}e` }));
  const newKey = afterEdits(({ keys }) => ({ keys: [...keys, `quay${keys.length}`] }));
  const map = processorTime(() => triggerMap(analyst, { kind: 'overview' }, 80));
  printRow(
    name,
    contents.entries.length,
    whole,
    keyPress,
    `${figure((100 * keyPress) / whole)}%`,
    newKey,
    map,
  );
}

/** The worker's processor time, in milliseconds, to find a book's problems for SillyTavern. Takes sizes of book. */
export function run(args: string[]): void {
  printHeader(
    'Book',
    'Entries',
    'First check',
    'After a key press',
    'Of the first',
    'After a new key',
    'Map',
  );
  for (const size of args.length > 0 ? args.map(Number) : [1000, 10_000]) {
    const [contents] = readJson(makeBook(size).file, 'Benchmark', { newId: countingIds() }).books;
    measure('Generated', contents);
    const entries = contents.entries.map((entry) => ({ ...entry, keys: [...entry.keys, 'the'] }));
    measure('Every entry wakes every other', { ...contents, entries });
  }
}
