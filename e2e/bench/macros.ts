import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Engine } from '../../src/activation/engine';
import { parseScenario } from '../../src/activation/scenario/scenario';
import { setUp } from '../../src/activation/scenario/set-up';
import { Bench } from '../../src/analysis/bench/bench';
import { makeBook } from './make-book';
import { median, printHeader, printRow, processorTime } from './measure';

const FIRST_MESSAGES = 20;
const WARM_TURNS = 100;
const WRITTEN_TURNS = 5;
const ADDED_MESSAGES = 20;
const STATS = 40;

const COMPUTING = [
  (text, stat) => `{{incvar::${stat}}} times now. ${text}`,
  (text, stat) => `{{if {{.${stat} > 3}}}}${text}{{else}}Little is known.{{.${stat} += 2}}{{/if}}`,
  (text, stat) => `${text} {{char}} rolls {{roll::2d6+1}} against {{getvar::${stat}}}.`,
  (text, stat) =>
    `{{setvar::mood::{{random::calm::wary::grim}}}}${text} It is {{.mood}}, at {{.${stat} ?? 0}}.`,
];

/** Every third entry computes its text, and one in ten of those has a key that a variable opens. */
function scenarioOf(size: number, messageCount: number) {
  const { file, makeChat } = makeBook(size);
  Object.values(file.entries).forEach((entry: { content: string; key: string[] }, place) => {
    if (place % 3 !== 0) return;
    const stat = `stat${place % STATS}`;
    entry.content = COMPUTING[(place / 3) % COMPUTING.length](entry.content, stat);
    if (place % 30 === 0) entry.key.push(`{{if {{.${stat} > 5}}}}${entry.key[0]}ling{{/if}}`);
  });
  return {
    name: `${size} entries, a third with macros`,
    app: 'sillytavern',
    settings: { world_info_depth: 4, max_context: 200_000 },
    user: { name: 'Ann' },
    character: { name: 'Bo' },
    books: [{ name: 'A', scope: 'global', file }],
    chat: makeChat(messageCount),
  };
}

/** Each turn has two messages that no scan has seen. */
const turnCounts = (count: number): number[] =>
  Array.from({ length: count }, (_, turn) => FIRST_MESSAGES + 2 * turn);

/** `--write FILE` also saves the book and its first turns as a scenario, to time SillyTavern on. */
export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      entries: { type: 'string', default: '1000' },
      messages: { type: 'string', default: '2000' },
      write: { type: 'string' },
    },
  });
  const length = Number(values.messages);
  const scenario = scenarioOf(
    Number(values.entries),
    Math.max(length + ADDED_MESSAGES, FIRST_MESSAGES + 2 * WARM_TURNS),
  );
  if (values.write) {
    const counts = turnCounts(WRITTEN_TURNS);
    const turns = counts.map((messages) => ({ messages }));
    writeFileSync(
      values.write,
      JSON.stringify({ ...scenario, chat: scenario.chat.slice(0, counts.at(-1)), turns }),
    );
  }
  const { setup } = await setUp(parseScenario(scenario), () =>
    Promise.reject(new Error('The book is in the scenario.')),
  );

  let scans = 0;
  const bench = new Bench({}, () => scans++);
  const turnAfter = (messageCount: number) =>
    bench.turn({
      app: 'sillytavern',
      setup: { ...setup, character: setup.character },
      messages: scenario.chat.slice(0, messageCount),
      messageCount,
    });
  const replay = processorTime(() => turnAfter(length));
  scans = 0;
  const added = Array.from({ length: ADDED_MESSAGES }, (_, more) =>
    processorTime(() => turnAfter(length + more + 1)),
  );

  const turns = new Engine('sillytavern', setup).replay(scenario.chat, { turns: turnCounts(WARM_TURNS) });
  const active: number[] = [];
  const warm = turnCounts(WARM_TURNS).map(() =>
    processorTime(() => {
      const { value } = turns.next();
      if (value) active.push(value.active.length);
    }),
  );

  printHeader('Active', 'Warm scan, ms', 'First replay, ms', 'One new message, ms', 'Scans for it');
  printRow(median(active), median(warm), replay, median(added), scans / ADDED_MESSAGES);
}
