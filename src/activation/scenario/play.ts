import type { Words } from '../../model/words/message';
import type { Engine } from '../engine';
import type { RequestMessage, Turn } from '../turn';
import { failuresOf } from './expectations';
import { messageCounts, type Scenario } from './scenario';
import type { ScenarioSetup } from './set-up';

export interface PlayedTurn {
  turn: Turn;
  /** On the last turn of a scenario that has a preset. */
  request?: RequestMessage[];
  failures: Words[];
}

/** Runs a scenario's turns in order on an engine that has its setup, and checks each. */
export function* play(
  scenario: Scenario,
  { names }: ScenarioSetup,
  engine: Engine,
): Generator<PlayedTurn, void> {
  let index = 0;
  for (const turn of engine.replay(scenario.chat, { turns: messageCounts(scenario) })) {
    const failures = failuresOf(scenario.turns[index++] ?? {}, turn, names);
    const showsRequest = scenario.preset && index === scenario.turns.length;
    yield { turn, failures, request: showsRequest ? turn.request?.() : undefined };
  }
}
