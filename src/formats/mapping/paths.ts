import { isJsonObject, type Json, type JsonObject } from '../../model/json';

/** The names that lead to a member of a record. They come from our own mappings, never from a file. */
export type Path = readonly string[];

/** `extensions.depth` as a path. */
export function pathOf(dotted: string): Path {
  return dotted.split('.');
}

export function getAt(record: Json | undefined, path: Path): Json | undefined {
  let value = record;
  for (let depth = 0; depth < path.length; depth++) {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
    value = value[path[depth] as string];
  }
  return value;
}

export function objectAt(record: Json | undefined, path: Path): JsonObject | undefined {
  const value = getAt(record, path);
  return isJsonObject(value) ? value : undefined;
}

/** Changes the record in place, making the objects on the way. `undefined` removes the member. */
export function setAt(record: JsonObject, path: Path, value: Json | undefined, depth = 0): void {
  const name = path[depth] ?? '';
  const inner = record[name];
  if (depth === path.length - 1) {
    if (value === undefined) delete record[name];
    else record[name] = value;
  } else if (isJsonObject(inner)) setAt(inner, path, value, depth + 1);
  else if (value !== undefined) setAt((record[name] = {}), path, value, depth + 1);
}

/** A copy with one member changed. It shares all that is not on the path. */
export function withAt(record: JsonObject, [name = '', ...rest]: Path, value: Json | undefined): JsonObject {
  const copy = { ...record };
  setAt(copy, [name], rest.length ? withAt(objectAt(record, [name]) ?? {}, rest, value) : value);
  return copy;
}

/** A copy that `setAt` may change. Lists are shared, since they are only ever replaced whole. */
export function writableCopy(record: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, isJsonObject(value) ? writableCopy(value) : value]),
  );
}

/** `over` laid on `under`, object by object. */
export function merged(under: JsonObject, over: JsonObject): JsonObject {
  const laid = Object.entries(over).map(([name, value]) => {
    const below = Object.hasOwn(under, name) ? under[name] : undefined;
    return [name, isJsonObject(below) && isJsonObject(value) ? merged(below, value) : value] as const;
  });
  return { ...under, ...Object.fromEntries(laid) };
}

export function isEmptyObject(value: Json | undefined): boolean {
  return isJsonObject(value) && Object.keys(value).length === 0;
}
