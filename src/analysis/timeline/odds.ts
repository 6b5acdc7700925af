import { ESTIMATE } from '../../activation/tokens';
import { lostRoll } from '../../activation/trace';
import { isSilent, rollsDice, type Turn } from '../../activation/turn';
import type { Id } from '../../model/ids';
import { turnsUpTo, type Bench } from '../bench/bench';
import { labelsOf, type ChatTest, type EntryLabel } from '../bench/chat-test';
import type { Job } from './job';

export interface OddsRow extends EntryLabel {
  /** In how many of the runs it was active. */
  activeRuns: number;
  /** In how many of those its macros left it some text. */
  textRuns: number;
}

export interface Odds {
  runs: number;
  /** The entries that luck has a say in, the likeliest first. */
  rows: OddsRow[];
  /** How many others were active in every run. */
  certainCount: number;
  /** Of the lore as it is sent. 19 runs in 20 have no more than `high`. */
  tokens: { least: number; median: number; high: number; most: number };
}

/** Plays up to the test's turn once for each seed from 1 to `runs`. The bench must run no other test meanwhile. */
export function* oddsOf(bench: Bench, test: ChatTest, runs: number): Job<Odds> {
  const turns = bench.engine(test).decidingTurns(test.messages, turnsUpTo(test));
  const counter = test.setup.tokens ?? ESTIMATE;
  const tallies = new Map<Id, { activeRuns: number; textRuns: number; rolls: boolean }>();
  const totals: number[] = [];

  function soFar(): Odds {
    const finished = totals.length;
    const uncertain = Array.from(tallies).filter(
      ([, { activeRuns, textRuns, rolls }]) =>
        activeRuns < finished || (textRuns < finished && (textRuns > 0 || rolls)),
    );
    const labelOf = labelsOf(test, tallies.keys());
    const sorted = totals.toSorted((a, b) => a - b);
    const at = (share: number): number => sorted[Math.max(0, Math.ceil(share * finished) - 1)] ?? 0;
    return {
      runs: finished,
      rows: uncertain
        .sort(([, a], [, b]) => b.textRuns - a.textRuns || b.activeRuns - a.activeRuns)
        .map(([id, { activeRuns, textRuns }]) => ({ ...labelOf(id), activeRuns, textRuns })),
      certainCount: tallies.size - uncertain.length,
      tokens: { least: at(0), median: at(0.5), high: at(0.95), most: at(1) },
    };
  }

  function count(turn: Turn): void {
    const tallyOf = (id: Id) => {
      const tally = tallies.get(id) ?? { activeRuns: 0, textRuns: 0, rolls: rollsDice(turn, id) };
      tallies.set(id, tally);
      return tally;
    };
    for (const { id } of turn.active) {
      const tally = tallyOf(id);
      tally.activeRuns++;
      if (!isSilent(turn, id)) tally.textRuns++;
    }
    turn.verdicts.forEach((verdict, id) => lostRoll(verdict) && tallyOf(id));
    totals.push(turn.prompt.reduce((total, { text }) => total + (text ? counter.count(text) : 0), 0));
  }

  for (let seed = 1; seed <= runs; seed++) {
    const engine = bench.engine({ ...test, setup: { ...test.setup, rolls: { kind: 'seeded', seed } } });
    let played = 0;
    for (const turn of engine.replay(test.messages, { turns })) {
      if (++played === turns.length) count(turn);
      yield { share: (seed - 1 + played / turns.length) / runs, soFar };
    }
  }
  return soFar();
}
