import { Finder, type EntryTexts, type Findings } from '../analysis/find/find';
import type { Query } from '../analysis/find/query';
import { patternWatch, serveMirrored } from './mirror';

const calls = {
  /** Nothing, if the query has already run away under this `name`. Stops once there are more than `mostHits`. */
  find(query: Query, name: string, entries: readonly EntryTexts[], mostHits: number): Findings[] | undefined {
    if (patternWatch.skip.has(name)) return undefined;
    if (query.isPattern) patternWatch.before(name);
    try {
      const finder = new Finder(query);
      const all: Findings[] = [];
      for (const entry of entries) {
        const findings = finder.findIn(entry, mostHits);
        all.push(findings);
        mostHits -= findings.hits.length;
        if (mostHits < 0) break;
      }
      return all;
    } finally {
      patternWatch.after();
    }
  },
};

export type FindCalls = typeof calls;

serveMirrored(calls);
