import { LOGICS, POSITIONS, PROMPT_ROLES } from '../../model/entry';
import { isJsonObject, sameJson, type Json, type JsonObject } from '../../model/json';
import { WordedError } from '../../model/refusal';
import { m } from '../../model/words/message';

/** These stay with the entry, so that its row is sound, readable and searchable without its base. */
const OWN_FIELDS = new Set([
  'id',
  'bookId',
  'place',
  'title',
  'name',
  'content',
  'enabled',
  'keys',
  'secondaryKeys',
]);
const NO_FIELDS = new Set<string>();

/** The only text that a base may hold. An author's words would outlive their entry there. */
const SETTING_WORDS = new Set<string>(['', ...LOGICS, ...POSITIONS, ...PROMPT_ROLES]);

function outline(record: JsonObject): Json[] {
  const parts: Json[] = [];
  for (const name of Object.keys(record)) {
    const value = record[name];
    if (value !== undefined) parts.push(name);
    if (value === null) parts.push(null);
    else if (isJsonObject(value)) parts.push(outline(value));
  }
  return parts;
}

/** The same for entries that have the same members, in the same order, with objects and nulls in the same places. */
export function shapeOf(record: JsonObject): string {
  return JSON.stringify(outline(record));
}

function withoutWords(value: Json | undefined): Json | undefined {
  if (isJsonObject(value)) return baseFrom(value);
  if (Array.isArray(value)) return [];
  return typeof value === 'string' && !SETTING_WORDS.has(value) ? '' : value;
}

/** An entry's settings, with its texts and lists left blank, for the entries of its shape to share. */
export function baseFrom(record: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, withoutWords(value)]));
}

/** What must be laid over a base of the record's shape to give the record. */
export function differenceFrom(base: JsonObject, record: JsonObject, kept = OWN_FIELDS): JsonObject {
  const members: [string, Json | undefined][] = [];
  for (const name of Object.keys(record)) {
    const value = record[name];
    if (isJsonObject(value)) {
      const inner = differenceFrom(base[name] as JsonObject, value, NO_FIELDS);
      if (Object.keys(inner).length > 0) members.push([name, inner]);
    } else if (kept.has(name) || !sameJson(value, base[name])) members.push([name, value]);
  }
  return Object.fromEntries(members);
}

/** An entry is never passed off as whole without its base. */
export function foundBase(base: JsonObject | undefined): JsonObject {
  if (!base) throw new WordedError(m('The settings that some entries share are missing.'));
  return base;
}

/** Its members come in the base's order. Lists and objects that do not differ are the base's own, not copies. */
export function layOver(base: JsonObject, difference: JsonObject): JsonObject {
  const record = { ...base };
  for (const name in difference) {
    const value = difference[name];
    record[name] = isJsonObject(value) ? layOver(base[name] as JsonObject, value) : value;
  }
  return record;
}
