import { Finder, type EntryTexts, type Findings } from '../analysis/find/find';
import type { Query } from '../analysis/find/query';
import { serveMirrored, unlessRunaway } from './mirror';

/** Stops once there are more than `mostHits`. */
function findAll(query: Query, entries: readonly EntryTexts[], mostHits: number): Findings[] {
  const finder = new Finder(query);
  const all: Findings[] = [];
  for (const entry of entries) {
    const findings = finder.findIn(entry, mostHits);
    all.push(findings);
    mostHits -= findings.hits.length;
    if (mostHits < 0) break;
  }
  return all;
}

const calls = {
  find(name: string, query: Query, entries: readonly EntryTexts[], mostHits: number): Findings[] | undefined {
    const run = (): Findings[] => findAll(query, entries, mostHits);
    return query.isPattern ? unlessRunaway(name, run) : run();
  },
};

export type FindCalls = typeof calls;

serveMirrored(calls);
