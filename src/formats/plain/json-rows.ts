import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { writeCsv } from '../containers/csv';
import { refuseIfTooMany } from '../limits';
import { MAX_COLUMNS } from './table-layout';

/** Records in a list, or under their names. */
function recordsIn(value: Json): JsonObject[] {
  if (Array.isArray(value)) return value.every(isJsonObject) ? value : [];
  const members = isJsonObject(value) ? Object.entries(value) : [];
  if (members.every(([, inner]) => typeof inner === 'string'))
    return members.map(([name, text]) => ({ name, text }));
  return members.every(([, inner]) => isJsonObject(inner))
    ? members.map(([name, inner]) => ({
        ['name' in (inner as JsonObject) ? '#' : 'name']: name,
        ...(inner as JsonObject),
      }))
    : [];
}

/** A record's members, with those of the objects inside it under dotted names. */
function cellsOf(record: JsonObject, prefix = ''): [string, string][] {
  return Object.entries(record).flatMap(([name, value]): [string, string][] => {
    if (isJsonObject(value)) return cellsOf(value, `${prefix}${name}.`);
    return [[prefix + name, typeof value === 'string' ? value : value === null ? '' : JSON.stringify(value)]];
  });
}

const holdsList = (value: Json | undefined): boolean => Array.isArray(value) && value.some(isJsonObject);

/** JSON of no known shape as a table, so that the author can say which field is which. Each of several lists is a folder. */
export function jsonAsTable(file: Json): { text: string; unplaced: string[] } {
  const lists: { name: string; records: JsonObject[] }[] = [];
  const unplaced: string[] = [];
  function visit(value: Json, name: string): void {
    const records = recordsIn(value);
    const wraps =
      isJsonObject(value) &&
      (records.length === 1 || records.some((record) => Object.values(record).some(holdsList)));
    const isRemark = name !== '' && isJsonObject(value) && !Object.values(value).some(isJsonObject);
    if (records.length > 0 && !wraps && !isRemark) lists.push({ name, records });
    else if (isJsonObject(value))
      for (const [inner, held] of Object.entries(value)) visit(held ?? null, inner);
    else unplaced.push(`${name}: ${JSON.stringify(value)}`);
  }
  visit(file, '');
  refuseIfTooMany(
    'entries',
    lists.reduce((sum, { records }) => sum + records.length, 0),
  );
  const rows = lists.flatMap(({ name, records }) =>
    records.map(
      (record) => new Map([...(lists.length > 1 ? [['folder', name] as const] : []), ...cellsOf(record)]),
    ),
  );
  if (rows.length === 0)
    throw new Refusal(m('This JSON is not a lorebook or a card: nothing in it looks like an entry.'));
  const header = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  if (header.length > MAX_COLUMNS)
    throw new Refusal(
      m('A row of the table has more cells than the limit of {limit, number}.', { limit: MAX_COLUMNS }),
    );
  return {
    text: writeCsv([header, ...rows.map((row) => header.map((name) => row.get(name) ?? ''))], ','),
    unplaced,
  };
}
