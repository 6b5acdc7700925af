import { parseArgs } from 'node:util';
import { DEFAULT_APP } from '../../src/activation/apps/descriptions';
import { Bench } from '../../src/analysis/bench/bench';
import { gapsOf, prepareGapSearch } from '../../src/analysis/gaps/gaps';
import { finish } from '../../src/analysis/timeline/job';
import { printHeader, printRow, processorTime } from './measure';
import { afresh, imported, setupOf } from './scan';

/** All the work of “Gaps and waste”, from a cold start. `--messages N` may be given several times. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      entries: { type: 'string', default: '1000' },
      messages: { type: 'string', multiple: true, default: ['500', '5000'] },
    },
  });
  const { contents, makeChat } = imported(Number(values.entries));
  printHeader('Entries', 'Messages', 'Gaps and waste, ms');
  for (const messageCount of values.messages.map(Number)) {
    const setup = { ...setupOf(DEFAULT_APP, afresh(contents)), character: { name: 'Character' } };
    const test = { app: DEFAULT_APP, setup, messages: makeChat(messageCount), messageCount };
    const search = await prepareGapSearch(contents.book.id, test, [test]);
    printRow(
      contents.entries.length,
      messageCount,
      processorTime(() => finish(gapsOf(new Bench(), search))),
    );
  }
}
