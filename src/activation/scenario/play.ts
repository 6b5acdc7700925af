import { Refusal } from '../../model/refusal';
import { counted } from '../../model/wording';
import type { Engine } from '../engine';
import type { Turn } from '../turn';
import { failuresOf } from './expectations';
import type { Scenario } from './scenario';
import type { ScenarioSetup } from './set-up';

export interface PlayedTurn {
  turn: Turn;
  failures: string[];
}

/** Runs a scenario's turns in order on an engine that has its setup, and checks each. */
export function* play(
  scenario: Scenario,
  { timers, names }: ScenarioSetup,
  engine: Engine,
): Generator<PlayedTurn, void> {
  const { chat } = scenario;
  const turns = scenario.turns.map(({ messages = chat.length }, index) => {
    if (messages <= chat.length) return messages;
    throw new Refusal(
      `Turn ${index + 1} asks for ${counted(messages, 'message')}, but the chat has ${chat.length}.`,
    );
  });
  let index = 0;
  for (const turn of engine.replay(chat, { turns, timers })) {
    yield { turn, failures: failuresOf(scenario.turns[index++] ?? {}, turn, names) };
  }
}
