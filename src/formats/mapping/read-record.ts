import type { JsonObject } from '../../model/json';
import { carriedIn, restoreFields, undoConversion } from './carried';
import type { Dialect } from './dialect';
import type { OnUntidy } from './mapping';

/** One record's values, at each step back from the file to the author. */
export interface RecordReading<V> {
  /** What the format's own fields say. */
  written: V;
  /** Those, with the fields that rode along. */
  sent: V;
  /** Those, with our conversions undone: the author's values. */
  values: V;
  /** The codes of the conversions that were undone. */
  undone: readonly string[];
}

export function readOwnFields<V>(dialect: Dialect<V>, record: JsonObject, onUntidy?: OnUntidy<V>): V {
  const values = { ...dialect.fields.initial };
  for (const mapping of dialect.mappings) mapping.read(record, values, onUntidy);
  return values;
}

export function readRecord<V extends object>(
  dialect: Dialect<V>,
  record: JsonObject,
  onUntidy?: OnUntidy<V>,
): RecordReading<V> {
  const written = readOwnFields(dialect, record, onUntidy);
  const carried = carriedIn(record);
  if (!carried) return { written, sent: written, values: written, undone: [] };

  const sent = restoreFields(dialect.fields, written, carried);
  const undone: string[] = [];
  let values = sent;
  for (const converted of carried.converted?.toReversed() ?? []) {
    const before = undoConversion(dialect.fields, values, converted);
    if (before) undone.push(converted.as);
    values = before ?? values;
  }
  return { written, sent, values, undone };
}
