import { isJsonObject, sameJson, type Json, type JsonObject } from '../../model/json';
import { CARRIED_PATH, MOVED_CARRIED_PATHS } from './carried';
import type { Dialect } from './dialect';
import { isEmptyObject, withAt } from './paths';
import { isBlank } from './values';

/** The members that a dialect knows: `true` for a whole one, a further tree for one that it knows part of. */
type Known = Map<string, Known | true>;

const knownMembers = new WeakMap<object, Known>();

function knownTo<V>(dialect: Dialect<V>): Known {
  let root = knownMembers.get(dialect);
  if (root) return root;
  knownMembers.set(dialect, (root = new Map<string, Known | true>()));
  const mapped = dialect.mappings.flatMap((mapping) => mapping.paths);
  for (const path of [...mapped, ...(dialect.bookkeeping ?? []), CARRIED_PATH, ...MOVED_CARRIED_PATHS]) {
    let level: Known | true = root;
    for (const [depth, name] of path.entries()) {
      if (level === true) break;
      const next: Known | true = depth === path.length - 1 || (level.get(name) ?? new Map());
      level.set(name, next);
      level = next;
    }
  }
  return root;
}

function unknownPart(record: JsonObject, known: Known, blank: Json | undefined): JsonObject | undefined {
  const members: [string, Json][] = [];
  for (const name in record) {
    const inner = known.get(name);
    if (inner === true) continue;
    const value = record[name] ?? undefined;
    const usual = isJsonObject(blank) && Object.hasOwn(blank, name) ? blank[name] : undefined;
    const left = inner && isJsonObject(value) ? unknownPart(value, inner, usual) : value;
    if (left === undefined || sameJson(left, usual)) continue;
    if (usual !== undefined || !(isBlank(left) || isEmptyObject(left))) members.push([name, left]);
  }
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}

/** What a record says that we have no field for, less what a new record of its format would say anyway. */
export function leftoversOf<V>(dialect: Dialect<V>, record: JsonObject): JsonObject | undefined {
  let left = unknownPart(record, knownTo(dialect), dialect.blank);
  if (!left) return undefined;
  for (const mapping of dialect.mappings) {
    for (const path of mapping.pathsIn?.(record) ?? []) left = withAt(left, path, undefined);
  }
  return isEmptyObject(left) ? undefined : left;
}

/** Leftovers by name, for a notice: `extensions.chub`, `loreBiasGroups`. */
export function leftoverNames(leftovers: JsonObject): string[] {
  return Object.entries(leftovers).flatMap(([name, value]) =>
    name === 'extensions' && isJsonObject(value)
      ? Object.keys(value).map((inner) => `${name}.${inner}`)
      : name,
  );
}
