import { parseArgs } from 'node:util';
import { APPS } from '../../src/activation/apps/descriptions';
import { Bench } from '../../src/analysis/bench/bench';
import { beforeAndAfter } from '../../src/analysis/improve/before-and-after';
import { finish } from '../../src/analysis/timeline/job';
import type { AppId } from '../../src/model/chat';
import { inEnglish } from '../../src/model/words/language';
import { printHeader, printRow, processorTime } from './measure';
import { afresh, APP_OPTION, imported, setupOf } from './scan';

/** Two versions of a book that share no record, from a cold start. `--messages` may be given several times. */
export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      app: APP_OPTION,
      entries: { type: 'string', default: '1000' },
      messages: { type: 'string', multiple: true, default: ['2000', '20000'] },
    },
  });
  const { contents, makeChat } = imported(Number(values.entries));
  const entries = contents.entries.map((entry, place) =>
    place % 5 === 0
      ? { ...entry, enabled: false }
      : { ...entry, content: entry.content.slice(0, place % 2 ? undefined : entry.content.length >> 1) },
  );
  printHeader(
    'App',
    'Messages',
    'Turns',
    'Entries that differ',
    'Clock, ms',
    'Processor, ms',
    'Copy to the page, ms',
  );
  for (const app of values.app as AppId[]) {
    for (const messages of values.messages.map((count) => makeChat(Number(count)))) {
      const testsOf = (version) => {
        const setup = { ...setupOf(app, afresh(version)), character: { name: 'Character' } };
        return [{ app, setup, messages, messageCount: messages.length }];
      };
      const tests = { old: testsOf(contents), new: testsOf({ ...contents, entries }) };
      let figures;
      const start = performance.now();
      const processor = processorTime(() => (figures = finish(beforeAndAfter(new Bench(), tests))));
      const clock = performance.now() - start;
      const copy = processorTime(() => structuredClone(figures));
      printRow(
        inEnglish(APPS[app].name),
        messages.length,
        figures.turnCount,
        figures.entries.length,
        clock,
        processor,
        copy,
      );
    }
  }
}
