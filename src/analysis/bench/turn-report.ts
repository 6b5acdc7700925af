import type { KeyFinder } from '../../activation/key-finder';
import { notSimulatedCaveat } from '../../activation/not-simulated';
import { lostRoll } from '../../activation/trace';
import { isSilent, rollsDice, type Turn } from '../../activation/turn';
import type { BudgetUnit, Caveat, Reason } from '../../activation/verdict';
import { chanceOf } from '../../formats/conversions/common';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m, type Words } from '../../model/words/message';
import { formFinder } from '../word-forms/key-forms';
import type { Bench } from './bench';
import { labelsOf, type ChatTest, type EntryLabel } from './chat-test';
import { nearMisses, type NearMiss } from './near-misses';
import { sentText, type SentText } from './sent-text';
import { variableRows, type VariableRow } from './variable-rows';

export interface EntryState {
  /** `near` is an entry that nearly activated. */
  state: 'active' | 'near';
  /** Its keys that were found, as they are written. */
  foundKeys: readonly string[];
  /** The active entry whose text or link woke it. */
  wokenBy?: Id;
  /** It is active, and its macros left nothing to send. */
  isSilent?: boolean;
}

export interface ReportRow extends EntryLabel {
  brief: Words;
  /** The key that `brief` quotes. */
  key?: string;
  tokens?: number;
  caveats: Caveat[];
}

/** What the page shows of a turn. */
export interface TurnReport {
  messageCount: number;
  windowStart: number;
  budget: { limit?: number; used: number; unit: BudgetUnit; cutCount: number };
  /** The rows are cut at `MOST_ROWS`; the counts and the states are not. */
  active: ReportRow[];
  /** The active entries whose macros left nothing to send. They are not in `active`, but `activeCount` has them. */
  silent: ReportRow[];
  near: ReportRow[];
  /** The entries that must fire, by the chat's saved test, and are in neither list. */
  missing: ReportRow[];
  activeCount: number;
  silentCount: number;
  nearCount: number;
  variables: { rows: VariableRow[]; count: number };
  /** What is to be said of the turn as a whole. */
  caveats: Caveat[];
  /** The card or an active entry has scripts that the test does not run. */
  hasScripts: boolean;
  /** Chance had a say, so another roll may give another result. */
  rolled: boolean;
  states: Map<Id, EntryState>;
  /** The patterns of these books that were not run. */
  skipped: { ranAway: string[]; untriedCount: number };
}

const MOST_ROWS = 300;
/** How far back the chat is searched for an entry's other keys. The key that decided is known at any depth. */
const MESSAGES_FOR_FOUND_KEYS = 50;

const missesByTurn = new WeakMap<Turn, Map<Id, NearMiss>>();

/** A test's turn with its near misses, which are searched for once. */
export function examine(
  bench: Bench,
  test: ChatTest,
): { turn: Turn; keys: KeyFinder; misses: Map<Id, NearMiss> } {
  const turn = bench.turn(test);
  const keys = bench.keys(test);
  const misses =
    missesByTurn.get(turn) ??
    new Map(
      nearMisses(keys, formFinder(bench, test), turn, test.messages).map((miss) => [miss.entryId, miss]),
    );
  missesByTurn.set(turn, misses);
  return { turn, keys, misses };
}

function wakerOf(reason: Reason): Id | undefined {
  if (reason.code === 'linked') return reason.entryId;
  return reason.active && reason.found?.place.kind === 'entry' ? reason.found.place.entryId : undefined;
}

/** An always-active entry whose whole text hangs on a condition is not always in the prompt, and must not look so. */
function conditionBrief(turn: Turn, id: Id): Words | undefined {
  const { source = '', conditions = [] } = turn.expansion(id) ?? {};
  if (conditions.length === 0) return undefined;
  if (isSilent(turn, id)) return m('Its condition was false');
  const opens = conditions.some(
    ({ from, branch }) => branch === 'then' && source.slice(0, from).trim() === '',
  );
  return opens ? m('Its condition was true') : undefined;
}

function wasRolled({ setup }: ChatTest, turn: Turn, states: ReadonlyMap<Id, EntryState>): boolean {
  const wonRoll = (entry: Entry): boolean =>
    chanceOf(entry) < 100 && states.get(entry.id)?.state === 'active';
  return (
    turn.active.some(({ id }) => rollsDice(turn, id)) ||
    turn.stopped().some((id) => lostRoll(turn.reason(id))) ||
    setup.books.some(({ contents }) => contents.entries.some(wonRoll))
  );
}

export function reportTurn(bench: Bench, test: ChatTest): TurnReport {
  const { turn, keys, misses } = examine(bench, test);
  const seen = new Map<Id, Set<string>>();
  const from = Math.max(turn.windowStart, turn.messageCount - MESSAGES_FOR_FOUND_KEYS);
  for (const { entryId, key } of keys.inMessages(test.messages, turn, from))
    seen.set(entryId, (seen.get(entryId) ?? new Set<string>()).add(key));

  const states = new Map<Id, EntryState>();
  for (const id of [...turn.active.map((entry) => entry.id), ...misses.keys()]) {
    const reason = turn.reason(id);
    const found = new Set(reason.code === 'no-key-found' ? [] : seen.get(id));
    if (reason.found) found.add(reason.found.key);
    states.set(id, {
      state: reason.active ? 'active' : 'near',
      foundKeys: [...found],
      wokenBy: wakerOf(reason),
      ...(reason.active && isSilent(turn, id) && { isSilent: true }),
    });
  }

  const active = turn.active.filter(({ id }) => !states.get(id)?.isSilent).slice(0, MOST_ROWS);
  const allSilent = turn.active.filter(({ id }) => states.get(id)?.isSilent);
  const silent = allSilent.slice(0, MOST_ROWS);
  const near = [...misses.values()].slice(0, MOST_ROWS);
  const missing = (test.expectedIds ?? []).filter((id) => !states.has(id)).slice(0, MOST_ROWS);
  const labelOf = labelsOf(test, [
    ...[...active, ...silent].map(({ id }) => id),
    ...near.map(({ entryId }) => entryId),
    ...missing,
  ]);
  const { ranAway, untried } = bench.engine(test);
  const { cut, ...budget } = turn.budget;
  const activeRow = ({ id, tokens }: Turn['active'][number]): ReportRow => {
    const { code, brief, found, caveats } = turn.reason(id);
    return {
      ...labelOf(id),
      brief: (code === 'constant' && conditionBrief(turn, id)) || brief,
      key: found?.key,
      tokens,
      caveats,
    };
  };
  const scripts = turn.notSimulated();
  return {
    messageCount: turn.messageCount,
    windowStart: turn.windowStart,
    budget: { ...budget, cutCount: cut.length },
    active: active.map(activeRow),
    silent: silent.map(activeRow),
    near: near.map(({ entryId, brief, key }) => ({
      ...labelOf(entryId),
      brief,
      key,
      caveats: turn.reason(entryId).caveats,
    })),
    missing: missing
      .map(labelOf)
      .filter(({ bookId }) => bookId !== '')
      .map((label) => {
        const { brief, caveats } = turn.reason(label.id);
        return { ...label, brief, caveats };
      }),
    activeCount: turn.active.length,
    silentCount: allSilent.length,
    nearCount: misses.size,
    variables: variableRows(test, turn, scripts),
    caveats: [...scripts.map(notSimulatedCaveat), ...turn.caveats],
    hasScripts: scripts.length > 0,
    rolled: wasRolled(test, turn, states),
    states,
    skipped: { ranAway, untriedCount: untried.size },
  };
}

/** Why one entry is or is not active. */
export interface EntryVerdict {
  entryId: Id;
  state: 'active' | 'near' | 'idle';
  text: Words;
  caveats: Caveat[];
  /** Of an active entry that is not sent as it is written. */
  sent?: SentText;
}

export function verdictOn(bench: Bench, test: ChatTest, entryId: Id): EntryVerdict {
  const { turn, misses } = examine(bench, test);
  const { active, text, caveats } = turn.reason(entryId);
  const miss = misses.get(entryId);
  return {
    entryId,
    state: active ? 'active' : miss ? 'near' : 'idle',
    text: miss?.text ?? text,
    caveats,
    sent: active ? sentText(turn.expansion(entryId)) : undefined,
  };
}
