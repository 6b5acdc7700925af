import type { StartingTimer } from '../model/chat';
import type { AppDescription } from './app-description';
import { startingVariables, type GivenVariables, type Variables } from './macros/variables';
import type { StoredTexts } from './message-store';
import { startingTimers, type Timers } from './timers';

/** All that one turn hands to the next. It is never changed, and only the engine looks inside. */
export interface ScanState {
  readonly timers: Timers;
  readonly variables: Variables;
  readonly messages: StoredTexts;
}

export function startingState(
  app: AppDescription,
  { timers = [], variables }: { timers?: readonly StartingTimer[]; variables?: GivenVariables },
): ScanState {
  return {
    timers: startingTimers(timers, app),
    variables: startingVariables(variables),
    messages: { arrived: 0, texts: [] },
  };
}
