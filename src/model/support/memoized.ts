import { memoize, strategies } from '@formatjs/fast-memoize';

/** Keeps every answer for good, by the JSON of the arguments, so there should be few that differ. */
export function memoized<Given extends unknown[], Answer>(
  work: (...given: Given) => Answer,
): (...given: Given) => Answer {
  return memoize(work, { strategy: strategies.variadic });
}
