import { turnsOf } from '../../activation/chat-window';
import { isSilent, type Turn } from '../../activation/turn';
import type { BudgetUnit, Verdict } from '../../activation/verdict';
import type { ChatMessage } from '../../model/chat';
import type { Id } from '../../model/ids';
import type { Bench } from '../bench/bench';
import { labelsOf, type ChatTest, type EntryLabel } from '../bench/chat-test';
import { formFinder, type FormFinder, type FormHit } from '../word-forms/key-forms';
import type { Job } from './job';
import { SeriesRecorder, type Series } from './series';
import { summarise, type Summaries, type Tally } from './summaries';
import { markTurns, type Mark, type Track } from './track';

export interface TimelineRow extends EntryLabel {
  track: Track;
}

export interface TurnCost {
  messageCount: number;
  activeCount: number;
  used: number;
  cutCount: number;
}

export interface Timeline {
  turns: TurnCost[];
  unit: BudgetUnit;
  /** The entries that did anything, in the order in which they first did. */
  rows: TimelineRow[];
  /** Some entry was active with no text. */
  hasSilent: boolean;
  /** The numeric variables that the chat changes. */
  variables: Series[];
  summaries: Summaries;
}

/**
 * Where the test of the first `messageCount` messages is among the turns, counted from 0. The app scans only before a
 * reply, so a test that ends anywhere else is half-way between two.
 */
export function placeAmong(turns: readonly TurnCost[], messageCount = Infinity): number {
  const next = turns.findIndex((turn) => turn.messageCount >= messageCount);
  if (next < 0) return turns.length - 1;
  return turns[next]?.messageCount === messageCount ? next : next - 0.5;
}

const STOPS: Partial<Record<Verdict['code'], Mark>> = { cooldown: 'cooldown', delay: 'delay', budget: 'cut' };
/** A scan may visit an entry that nothing in the chat calls for. */
const IDLE: ReadonlySet<Verdict['code']> = new Set([
  'off',
  'folder',
  'no-keys',
  'no-key-found',
  'not-read',
  'forced-off',
] as const);

/** Follows each entry through the turns of one chat, or of several in a row. */
export class Recorder {
  readonly tallies = new Map<Id, Tally>();
  readonly forms = new Map<Id, FormHit>();
  hasSilent = false;
  /** A scan meets a delay only when the entry's key is there. These are the clock times that such delays last until. */
  private readonly delays = new Map<Id, number>();

  private messages: readonly ChatMessage[] = [];
  private findForms: FormFinder = () => [];
  private messagesRead = 0;
  private firstIndex = 0;

  /** `firstIndex` is the number of turns in the chats before this one. */
  begin(bench: Bench, test: ChatTest, firstIndex = 0): void {
    this.messages = test.messages;
    this.findForms = formFinder(bench, test);
    this.messagesRead = 0;
    this.firstIndex = firstIndex;
    this.delays.clear();
  }

  record(turn: Turn, index: number): void {
    for (const { content, hidden } of this.messages.slice(this.messagesRead, turn.messageCount))
      for (const hit of hidden ? [] : this.findForms(content))
        if (!this.forms.has(hit.entryId)) this.forms.set(hit.entryId, hit);
    this.messagesRead = turn.messageCount;
    const { active, verdicts, timers } = turn;
    // The first mark that a turn is given stands.
    const mark = (id: Id, kind: Mark, start = index): Tally => {
      let tally = this.tallies.get(id);
      if (!tally) this.tallies.set(id, (tally = { track: [], activeTurns: 0, cost: 0 }));
      markTurns(tally.track, kind, start, index + 1);
      return tally;
    };
    for (const { id, tokens } of active) {
      const silent = isSilent(turn, id);
      const tally = mark(id, silent ? 'silent' : verdicts.get(id)?.code === 'sticky' ? 'sticky' : 'hit');
      if (silent) this.hasSilent = true;
      else tally.activeTurns++;
      tally.cost += tokens;
    }
    verdicts.forEach((verdict, id) => {
      if (IDLE.has(verdict.code)) return;
      if (verdict.code === 'delay' && verdict.now === timers.clock) this.delays.set(id, verdict.until);
      mark(id, STOPS[verdict.code] ?? 'stopped', verdict.code === 'delay' ? this.firstIndex : index);
    });
    timers.cooldown.forEach(({ start, end }, id) => {
      if (start <= timers.clock && timers.clock < end) mark(id, 'cooldown');
    });
    this.delays.forEach((until, id) => (timers.clock < until ? mark(id, 'delay') : this.delays.delete(id)));
  }
}

/** Replays the whole chat. The bench must run no other test of this app until the job has ended or been dropped. */
export function* timelineOf(bench: Bench, test: ChatTest): Job<Timeline> {
  const messageCounts = turnsOf(test.messages);
  const recorder = new Recorder();
  recorder.begin(bench, test);
  const series = new SeriesRecorder();
  const turns: TurnCost[] = [];
  let turn: Turn | undefined;
  for (turn of bench.engine(test).replay(test.messages, { turns: messageCounts })) {
    const { messageCount, active, budget } = turn;
    recorder.record(turn, turns.length);
    series.record(turn, turns.length);
    turns.push({ messageCount, activeCount: active.length, used: budget.used, cutCount: budget.cut.length });
    yield { share: turns.length / messageCounts.length };
  }
  if (!turn) throw new Error('The chat has no turn.');
  const { tallies, forms, hasSilent } = recorder;
  const labelOf = labelsOf(test, tallies.keys());
  const rows = Array.from(tallies, ([id, { track }]) => ({ ...labelOf(id), track }));
  return {
    turns,
    unit: turn.budget.unit,
    rows,
    hasSilent,
    variables: series.numeric,
    summaries: summarise(test, tallies, turns.length, turn, forms),
  };
}
