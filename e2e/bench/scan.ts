import { parseArgs } from 'node:util';
import { APPS } from '../../src/activation/apps/descriptions';
import { Engine } from '../../src/activation/engine';
import { readJson } from '../../src/formats/reading/read-json';
import type { BookContents } from '../../src/model/book';
import { APP_IDS, type AppId } from '../../src/model/chat';
import { countingIds } from '../../src/model/ids';
import { inEnglish } from '../../src/model/words/language';
import { makeBook } from './make-book';
import { liveMegabytes, median, printHeader, printRow, processorTime } from './measure';

const FIRST_MESSAGES = 20;
const WARM_TURNS = 300;
const EDITS = 7;

/** A depth of four messages where the app has one, and a budget that does not end the scan early. */
const SETTINGS = {
  sillytavern: { world_info_depth: 4, max_context: 200_000 },
  risuai: { loreBookDepth: 4, loreBookToken: 50_000 },
  agnai: { memoryDepth: 4, memoryContextLimit: 50_000 },
  diceframe: { overall_budget: 200_000 },
  card: {},
  novelai: { context_size: 200_000 },
};

/** `--app ID` may be given several times. */
export const APP_OPTION = { type: 'string' as const, multiple: true, default: [...APP_IDS] };

export function imported(size: number) {
  const { file, makeChat } = makeBook(size);
  const [contents] = readJson(file, 'Benchmark', { newId: countingIds() }).books;
  return {
    contents: { ...contents, book: { ...contents.book, scanDepth: 4, recursiveScanning: true } },
    makeChat,
  };
}

export function setupOf(app: AppId, contents: BookContents) {
  return { books: [{ contents, scope: 'global' as const }], settings: SETTINGS[app] };
}

/** With new entry records, so that nothing written for another app is still cached. */
export function afresh(contents: BookContents): BookContents {
  return { ...contents, entries: contents.entries.map((entry) => ({ ...entry })) };
}

function measure(app: AppId, shared: BookContents, chat) {
  let contents = afresh(shared);
  const opening = chat.slice(0, FIRST_MESSAGES);
  const before = liveMegabytes();
  let engine: Engine;
  const first = processorTime(() => (engine = new Engine(app, setupOf(app, contents))).firstTurn(opening));
  const memory = liveMegabytes() - before;

  // Each turn has two messages that no scan has seen.
  const active: number[] = [];
  const warm = Array.from({ length: WARM_TURNS }, (_, turn) => {
    const messages = chat.slice(0, FIRST_MESSAGES + 2 * (turn + 1));
    return processorTime(() => active.push(engine.firstTurn(messages).active.length));
  });

  const edited = Array.from({ length: EDITS }, (_, edit) => {
    const entry = contents.entries[edit];
    contents = {
      ...contents,
      entries: contents.entries.with(edit, { ...entry, keys: [...entry.keys, `added${edit}`] }),
    };
    return processorTime(() => {
      engine.load(setupOf(app, contents));
      engine.firstTurn(opening);
    });
  });
  return { first, memory, active: median(active), warm: median(warm), edited: median(edited) };
}

/** `--app ID` and `--entries N` may each be given several times. */
export function run(args: string[]): void {
  const { values } = parseArgs({
    args,
    options: {
      app: APP_OPTION,
      entries: { type: 'string', multiple: true, default: ['1000', '10000', '100000'] },
    },
  });
  const apps = values.app as AppId[];
  const warm = new Map<string, number>();
  printHeader(
    'App',
    'Entries',
    'Active',
    'Warm scan, ms',
    'First scan, ms',
    'After an edit, ms',
    'Memory, MB',
  );
  for (const size of values.entries.map(Number)) {
    const { contents, makeChat } = imported(size);
    const chat = makeChat(FIRST_MESSAGES + 2 * WARM_TURNS);
    for (const app of apps) {
      const result = measure(app, contents, chat);
      warm.set(`${app} ${size}`, result.warm);
      printRow(
        inEnglish(APPS[app].name),
        size,
        result.active,
        result.warm,
        result.first,
        result.edited,
        result.memory,
      );
    }
  }

  console.log();
  printHeader('App', 'Warm scan at 100,000 over 10,000');
  for (const app of apps) {
    const growth = warm.get(`${app} 100000`) / warm.get(`${app} 10000`);
    printRow(inEnglish(APPS[app].name), Number.isNaN(growth) ? 'not run' : growth);
  }
}
