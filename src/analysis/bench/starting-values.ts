import type { Setup } from '../../activation/engine';
import type { AppId, Chat, ChatMessage } from '../../model/chat';
import { ANY_NAME, inMacros } from '../variables/finders';
import { usesAsRun } from '../variables/uses-as-run';

/**
 * The author's starting values, and those of an imported chat that no macro of the test can change. The chat's others
 * are results: starting from them would count each change twice, so the engine takes them up only where they were saved.
 */
export function startingValues(
  test: { app: AppId; setup: Setup; messages: readonly ChatMessage[] },
  given: Chat['variables'],
): Chat['variables'] {
  const holders = test.messages.filter(({ variables }) => variables);
  const saved = holders.length === 1 ? holders[0]?.variables : undefined;
  if (!saved) return given;
  const inMessages = test.messages.flatMap(({ raw, content }) => (raw ? [] : inMacros(test.app)(content)));
  const set = new Set(
    [...usesAsRun(test.setup, test.app), ...inMessages]
      .filter(({ sets, scope }) => sets && scope !== 'global')
      .map(({ name }) => name),
  );
  if (set.has(ANY_NAME)) return given;
  const steady = Object.entries(saved).filter(([name]) => !set.has(name));
  return { ...given, local: { ...Object.fromEntries(steady), ...given?.local } };
}
