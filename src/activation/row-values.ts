import { isJsonObject, type Json, type JsonObject } from '../model/json';
import { isMarkedNumber, scalarText } from '../model/support/long-numbers';

// A delivered row holds whatever its file did, so each value is read without trusting its type.

export function textOf(value: Json | undefined, fallback = ''): string {
  return typeof value === 'string' || typeof value === 'number' ? scalarText(value) : fallback;
}

/** An id as a JavaScript app names it, which cannot tell apart long numbers that round alike. */
export function scriptIdOf(value: Json): string {
  return isMarkedNumber(value) ? String(Number(value)) : textOf(value, JSON.stringify(value));
}

export function textsOf(value: Json | undefined): string[] {
  return Array.isArray(value) ? value.map((item) => textOf(item)) : [];
}

/** A number, or text that spells one. */
export function numberOf(value: Json | undefined): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && !Number.isNaN(number) ? number : undefined;
}

export function objectOf(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}
