import { readFileSync } from 'node:fs';
import { english } from '../../model/testing/english';
import { Engine } from '../engine';
import { play } from '../scenario/play';
import { parseScenario, parseScenarios } from '../scenario/scenario';
import { setUp } from '../scenario/set-up';

export function fixtureScenarios(name) {
  return parseScenarios(readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), 'utf8'));
}

export async function run(scenario, watch?) {
  const prepared = await setUp(scenario, () => Promise.reject(new Error('No paths here.')));
  const engine = new Engine(scenario.app, prepared.setup, watch);
  const played = Array.from(play(scenario, prepared, engine));
  return {
    ...prepared,
    engine,
    turns: played.map(({ turn }) => turn),
    failures: english(played.flatMap(({ failures }) => failures)),
  };
}

/** Runs one book, called A, on a chat of user messages. `reason(n)` is for its nth row on the last turn. */
export async function tryBook(app, file, messages, { watch = undefined, book = {}, ...more } = {}) {
  const chat = messages.map((message) =>
    typeof message === 'string' ? { role: 'user', content: message } : message,
  );
  const books = [{ name: 'A', scope: 'character', file, ...book }];
  const scenario = parseScenario({
    app,
    books,
    chat,
    user: { name: 'Ann' },
    character: { name: 'Bo' },
    ...more,
  });
  const result = await run(scenario, watch);
  const id = (place) => result.names.idOf(`A#${place}`);
  const places = (turn) =>
    turn.active.map((entry) => Number(result.names.nameOf(entry.id).slice(2))).sort((a, b) => a - b);
  const turn = result.turns.at(-1);
  return {
    ...result,
    chat,
    turn,
    id,
    active: places(turn),
    activeByTurn: result.turns.map(places),
    reason: (place) => english(turn.reason(id(place))),
  };
}

export function world(...entries) {
  const full = entries.map((entry, uid) => ({
    uid,
    key: [],
    comment: `Entry ${uid}`,
    content: `Text ${uid}.`,
    order: 100,
    position: 0,
    selective: true,
    ...entry,
  }));
  return { entries: { ...full } };
}

export function lorebook(entries, book = {}) {
  const full = entries.map((entry, place) => ({
    keys: [],
    name: `Entry ${place}`,
    content: `Text ${place}.`,
    enabled: true,
    insertion_order: 100,
    use_regex: false,
    extensions: {},
    ...entry,
  }));
  return { spec: 'lorebook_v3', data: { extensions: {}, entries: full, ...book } };
}
