import type { Words } from '../../model/words/message';
import type { Engine } from '../engine';
import type { Turn } from '../turn';
import { failuresOf } from './expectations';
import { messageCounts, type Scenario } from './scenario';
import type { ScenarioSetup } from './set-up';

export interface PlayedTurn {
  turn: Turn;
  failures: Words[];
}

/** Runs a scenario's turns in order on an engine that has its setup, and checks each. */
export function* play(
  scenario: Scenario,
  { timers, names }: ScenarioSetup,
  engine: Engine,
): Generator<PlayedTurn, void> {
  let index = 0;
  for (const turn of engine.replay(scenario.chat, { turns: messageCounts(scenario), timers })) {
    yield { turn, failures: failuresOf(scenario.turns[index++] ?? {}, turn, names) };
  }
}
