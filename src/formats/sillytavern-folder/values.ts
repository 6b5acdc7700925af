// SillyTavern's own files may lack any field, or hold a number as text.
import { isJsonObject, type Json, type JsonObject } from '../../model/json';

export const objectIn = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});

export const objectsIn = (value: Json | undefined): JsonObject[] =>
  Array.isArray(value) ? value.filter(isJsonObject) : [];

export const textIn = (value: Json | undefined): string | undefined =>
  typeof value === 'string' ? value : undefined;

/** A list of names, or a single one. */
export const namesIn = (value: Json | undefined): string[] =>
  [value]
    .flat()
    .flatMap((item) => (typeof item === 'string' || typeof item === 'number' ? String(item) : []));

export function numberIn(value: Json | undefined): number | undefined {
  const number = typeof value === 'number' || (typeof value === 'string' && value) ? Number(value) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

export function withoutUnset(values: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}

/** The parser's own complaint would quote the text, which may be a password. */
export function parsedObject(text: string): JsonObject | undefined {
  try {
    const value = JSON.parse(text) as Json;
    return isJsonObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
