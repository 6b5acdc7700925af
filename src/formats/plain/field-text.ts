import {
  entrySchema,
  LOGICS_BY_NUMBER,
  POSITIONS_BY_NUMBER,
  PROMPT_ROLES,
  type Entry,
} from '../../model/entry';
import { ENTRY_FIELDS } from '../../model/entry-fields';
import type { FieldValue } from '../../model/field-values';
import { sameJson } from '../../model/json';
import { splitKeys } from '../../model/syntax/keys';
import { inEnglish } from '../../model/words/language';
import type { PlainField } from './field-names';

const YES = /^(yes|y|true|on|1|x|✓|✔|enabled|ja|wahr|oui|vrai|sí|verdadero|是|да|истина)$/i;
const NO = /^(no|n|false|off|0|disabled|nein|falsch|non|faux|falso|否|нет|ложь)$/i;

/** SillyTavern writes these choices as numbers. */
const NUMBERED_CHOICES: Partial<Record<PlainField, readonly string[]>> = {
  position: POSITIONS_BY_NUMBER,
  role: PROMPT_ROLES,
  selectiveLogic: LOGICS_BY_NUMBER,
};
/** The JSON that a text holds, if it is JSON. */
export function asJson(text: string): unknown {
  try {
    return /^\s*["[]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Reads a list that is written as a JSON array, or else as `split` takes it. */
export function readListText(text: string, split: (text: string) => string[]): string[] {
  const json = asJson(text);
  return Array.isArray(json) && json.every((item) => typeof item === 'string') ? json : split(text);
}

/** Joins a list in the usual way, or as a JSON array where that would not come back the same. */
export function listText(
  items: readonly string[],
  joiner: string,
  split: (text: string) => string[],
): string {
  const joined = items.join(joiner);
  return !/[\r\n]/.test(joined) && sameJson(readListText(joined, split), items)
    ? joined
    : JSON.stringify(items);
}

/** What people write for an empty list. As a secondary key, it would keep the entry from ever firing. */
const NO_ITEMS = /^\s*[(*_]*(?:[-–—]+|n\/a|none)[)*_.]*\s*$/i;

function splitItems(text: string): string[] {
  if (NO_ITEMS.test(text)) return [];
  const items = splitKeys(text);
  const bySemicolons = items.length === 1 && !text.trimStart().startsWith('/');
  return bySemicolons ? splitKeys(text.replace(/[;；、]/g, ',')) : items;
}

/** Groups of thousands, as in "1,200" and "1.200". A spreadsheet's "1.200E+03" has none. */
const GROUPED = /^[+-]?[1-9]\d{0,2}(?:([,.])\d{3})(?:\1\d{3})*(?![\deE])/;

/** Takes "1 200", "2,5", "100.0" and "40%". A field with a small range, such as the chance, has no thousands. */
function readNumber(text: string, hasThousands: boolean): number | undefined {
  const compact = text
    .normalize('NFKC')
    .replace(/^−/, '-')
    .replace(/[\s'’%]/g, '');
  const digits = (
    hasThousands ? compact.replace(GROUPED, (whole) => whole.replace(/[,.]/g, '')) : compact
  ).replace(',', '.');
  return /^[+-]?\.?\d/.test(digits) && Number.isFinite(Number(digits)) ? Number(digits) : undefined;
}

function readChoice(field: PlainField, text: string): FieldValue {
  const wanted = text.toLowerCase().replace(/^and[ _]/, '');
  const named = Object.entries(ENTRY_FIELDS[field].choices ?? {}).find(([value, label]) =>
    [value, value.replace('_', ' '), inEnglish(label).toLowerCase()].includes(wanted),
  );
  return (
    named?.[0] ?? NUMBERED_CHOICES[field]?.[Number(text)] ?? entrySchema.shape[field].safeParse(text).data
  );
}

/** The value that a text stands for. Nothing if it is blank, or is not a value of that field. */
export function readField(field: PlainField, text: string): FieldValue {
  const { kind } = ENTRY_FIELDS[field];
  if (kind === 'text') return text || undefined;
  const trimmed = text.trim();
  if (!trimmed) return undefined;
  if (kind === 'flag') return YES.test(trimmed) || (NO.test(trimmed) ? false : undefined);
  if (kind === 'number') return readNumber(trimmed, ENTRY_FIELDS[field].max === undefined);
  if (kind === 'choice') return readChoice(field, trimmed);
  if (kind === 'id') return /^(0|[1-9]\d{0,14})$/.test(trimmed) ? Number(trimmed) : text;
  return readListText(text, splitItems);
}

export function writeField(value: FieldValue): string {
  if (Array.isArray(value)) return listText(value, ', ', splitItems);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  // A fourth decimal keeps 1.125 from being read as thousands.
  if (typeof value === 'number' && GROUPED.test(String(value))) return `${value}0`;
  return String(value ?? '');
}

/** Whether a file that left this field out would lose anything. */
export function saysSomething(entry: Entry, field: PlainField): boolean {
  const value = entry[field];
  // Secondary keys in a table or in notes are in use unless it says otherwise.
  if (field === 'selective') return entry.secondaryKeys.length > 0 && value === false;
  return value !== undefined && writeField(value) !== '' && value !== ENTRY_FIELDS[field].assumed;
}
