export type Json = string | number | boolean | null | Json[] | JsonObject;

/** A member that is `undefined` counts as absent. */
export interface JsonObject {
  [name: string]: Json | undefined;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Deep equality of JSON values, whatever the order of an object's members. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameJson(item, b[index]));
  }
  if (!isJsonObject(a) || !isJsonObject(b)) return false;
  const own = (object: JsonObject, name: string): unknown =>
    Object.hasOwn(object, name) ? object[name] : undefined;
  return (
    Object.keys(a).every((name) => sameJson(a[name], own(b, name))) &&
    Object.keys(b).every((name) => b[name] === undefined || Object.hasOwn(a, name))
  );
}
