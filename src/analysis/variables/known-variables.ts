import type { AppId } from '../../model/chat';
import type { VariableUse } from '../../model/syntax/macro-tree';
import type { HolderOf, Holders, HolderTable } from './holders';
import { HOLDER_TABLES, PLACES } from './places';

export type Variable = Pick<VariableUse, 'scope' | 'name'>;

export interface KnownVariable extends Variable {
  /** How many times it is named. */
  places: number;
}

export function isSameVariable(a: Variable, b: Variable): boolean {
  return a.scope === b.scope && a.name === b.name;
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
  const uses: VariableUse[] = [];
  PLACES[table](record, app, (text, find) => {
    for (const use of find(text)) uses.push(use);
    return text;
  });
  known.set(record, uses);
  return uses;
}

/** In the order that they are first named. */
export function knownVariables(holders: Holders, app: AppId): KnownVariable[] {
  const variables = new Map<string, KnownVariable>();
  for (const table of HOLDER_TABLES) {
    for (const record of holders[table]) {
      for (const { scope, name } of variablesOfRecord(table, record, app)) {
        const label = `${scope} ${name}`;
        variables.set(label, { scope, name, places: (variables.get(label)?.places ?? 0) + 1 });
      }
    }
  }
  return Array.from(variables.values());
}
