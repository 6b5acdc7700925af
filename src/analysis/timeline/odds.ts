import { lostRoll } from '../../activation/trace';
import type { Turn } from '../../activation/turn';
import type { Id } from '../../model/ids';
import { turnsUpTo, type Bench } from '../bench/bench';
import { labelsOf, type ChatTest, type EntryLabel } from '../bench/chat-test';
import type { Job } from './job';

export interface OddsRow extends EntryLabel {
  /** In how many of the runs it was active. */
  activeRuns: number;
}

export interface Odds {
  runs: number;
  /** The entries that luck has a say in, the likeliest first. */
  rows: OddsRow[];
  /** How many others were active in every run. */
  certainCount: number;
}

/** Plays up to the test's turn once for each seed from 1 to `runs`. The bench must run no other test meanwhile. */
export function* oddsOf(bench: Bench, test: ChatTest, runs: number): Job<Odds> {
  const turns = bench.engine(test).decidingTurns(test.messages, turnsUpTo(test));
  const activeRuns = new Map<Id, number>();
  let finished = 0;

  function soFar(): Odds {
    const uncertain = Array.from(activeRuns).filter(([, count]) => count < finished);
    const labelOf = labelsOf(test, activeRuns.keys());
    return {
      runs: finished,
      rows: uncertain
        .sort((a, b) => b[1] - a[1])
        .map(([id, count]) => ({ ...labelOf(id), activeRuns: count })),
      certainCount: activeRuns.size - uncertain.length,
    };
  }

  function count({ active, verdicts }: Turn): void {
    for (const { id } of active) activeRuns.set(id, (activeRuns.get(id) ?? 0) + 1);
    verdicts.forEach((verdict, id) => {
      if (lostRoll(verdict) && !activeRuns.has(id)) activeRuns.set(id, 0);
    });
    finished++;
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
