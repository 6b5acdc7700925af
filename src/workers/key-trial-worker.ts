import { keyTrial, type KeyVerdict, type TrialSetup } from '../analysis/key-trial';
import { serveMirrored, unlessRunaway } from './mirror';

const calls = {
  tryKeys(name: string, setup: TrialSetup, text: string): KeyVerdict[] | undefined {
    const tryOn = keyTrial(setup);
    return unlessRunaway(name, () => tryOn(text));
  },
};

export type KeyTrialCalls = typeof calls;

serveMirrored(calls);
