import { parseArgs } from 'node:util';
import { APPS } from '../../src/activation/apps/descriptions';
import { Bench } from '../../src/analysis/bench/bench';
import { finish } from '../../src/analysis/timeline/job';
import { timelineOf } from '../../src/analysis/timeline/timeline';
import type { AppId } from '../../src/model/chat';
import { inEnglish } from '../../src/model/words/language';
import { printHeader, printRow, processorTime } from './measure';
import { afresh, APP_OPTION, imported, setupOf } from './scan';

/** All that the timeline's worker does, from a cold start. */
export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      app: APP_OPTION,
      entries: { type: 'string', default: '1000' },
      messages: { type: 'string', default: '2000' },
    },
  });
  const { contents, makeChat } = imported(Number(values.entries));
  const messages = makeChat(Number(values.messages));
  printHeader(
    'App',
    'Turns',
    'Rows',
    'Runs of marks',
    'First replay, ms',
    'Again, ms',
    'Copy to the page, ms',
  );
  for (const app of values.app as AppId[]) {
    const setup = { ...setupOf(app, afresh(contents)), character: { name: 'Character' } };
    const test = { app, setup, messages, messageCount: messages.length };
    const bench = new Bench();
    let timeline;
    const [first, again] = [1, 2].map(() =>
      processorTime(() => (timeline = finish(timelineOf(bench, test)))),
    );
    const runs = timeline.rows.reduce((sum, { track }) => sum + track.length / 3, 0);
    const copy = processorTime(() => structuredClone(timeline));
    printRow(
      inEnglish(APPS[app].name),
      timeline.turns.length,
      timeline.rows.length,
      runs,
      first,
      again,
      copy,
    );
  }
}
