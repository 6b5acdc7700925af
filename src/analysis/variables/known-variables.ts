import type { AppId } from '../../model/chat';
import type { VariableUse } from '../../model/syntax/macro-tree';
import { ANY_NAME } from './finders';
import type { HolderOf, Holders, HolderTable } from './holders';
import { HOLDER_TABLES, PLACES, type Visit } from './places';

export type Variable = Pick<VariableUse, 'scope' | 'name'>;

export interface KnownVariable extends Variable {
  /** How many times it is named. */
  places: number;
}

export function isSameVariable(a: Variable, b: Variable): boolean {
  return a.scope === b.scope && a.name === b.name;
}

/** The uses in all the texts that `walk` visits. */
export function usesMet(walk: (visit: Visit) => unknown): VariableUse[] {
  const uses: VariableUse[] = [];
  walk((text, find) => {
    for (const use of find(text)) uses.push(use);
    return text;
  });
  return uses;
}

const usesByApp: Partial<Record<AppId, WeakMap<object, readonly VariableUse[]>>> = {};

/** Once for each time that the record names one. */
export function variablesOfRecord<T extends HolderTable>(
  table: T,
  record: HolderOf[T],
  app: AppId,
): readonly VariableUse[] {
  const known = (usesByApp[app] ??= new WeakMap());
  const cached = known.get(record);
  if (cached) return cached;
  const uses = usesMet((visit) => PLACES[table](record, app, visit));
  known.set(record, uses);
  return uses;
}

/** In the order that they are first named. */
export function knownVariables(holders: Holders, app: AppId): KnownVariable[] {
  const variables = new Map<string, KnownVariable>();
  for (const table of HOLDER_TABLES) {
    for (const record of holders[table]) {
      for (const { scope, name } of variablesOfRecord(table, record, app)) {
        if (name === ANY_NAME) continue;
        const label = `${scope} ${name}`;
        variables.set(label, { scope, name, places: (variables.get(label)?.places ?? 0) + 1 });
      }
    }
  }
  return Array.from(variables.values());
}
