import type { Endpoint } from 'comlink';
import { findAll, type Findings, type Searched } from '../analysis/find/find';
import type { Query } from '../analysis/find/query';
import { keyTrial, type KeyVerdict, type TrialSetup } from '../analysis/key-trial';
import { tryScript, type ScriptOutcome, type ScriptTrial } from '../analysis/script-trial';
import { serve, type SendHeartbeat } from './heartbeat';

export type PatternCalls = ReturnType<typeof patternCalls>;

/** Searches, and keys and scripts that are being tried. Naming a pattern starts the short deadline, and the answer ends it. */
function patternCalls(heartbeat: SendHeartbeat) {
  return {
    find(query: Query, records: readonly Searched<object>[], mostHits: number): Findings[] {
      if (query.isPattern) heartbeat({ pattern: query.text });
      return findAll(query, records, mostHits);
    },
    tryKeys(setup: TrialSetup, text: string): KeyVerdict[] {
      const tryOn = keyTrial(setup);
      heartbeat({ pattern: setup.entry.keys.join() });
      return tryOn(text);
    },
    tryScript(trial: ScriptTrial): ScriptOutcome {
      return tryScript(trial, (pattern) => heartbeat({ pattern }));
    },
  };
}

export const servePatterns = (port?: Endpoint): (() => void) => serve(patternCalls, port);
