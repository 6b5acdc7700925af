// The members of a source record that we have no field for, as a merge sees them.
import { isCardFormat } from '../model/formats';
import { isJsonObject, type Json, type JsonObject } from '../model/json';
import type { Source } from '../model/source';
import { cardBodyDialect } from './adapters/card-body';
import { layoutOf } from './adapters/layouts';
import type { Dialect } from './mapping/dialect';
import { leftoversOf } from './mapping/leftovers';
import { isEmptyObject, objectAt, type Path } from './mapping/paths';

export type SourceKind = 'characters' | 'books' | 'folders' | 'entries';

/** A card's book, what an app stamps on each save, and the list of assets, which names the members of one archive. */
const CARD_FRAME = new Set([
  'spec',
  'spec_version',
  'character_book',
  'json_data',
  'assets',
  'avatar',
  'chat',
  'create_date',
  'modification_date',
]);

function leaves(object: JsonObject | undefined, path: Path): Path[] {
  return Object.entries(object ?? {}).flatMap(([name, value]) =>
    isJsonObject(value) && !isEmptyObject(value) ? leaves(value, [...path, name]) : [[...path, name]],
  );
}

interface UnknownMembers {
  /** Members can be compared only between records of one family. */
  family: string;
  paths: Path[];
}

function membersOf<V>(dialect: Dialect<V>, record: JsonObject, at: Path = []): UnknownMembers {
  const paths = leaves(leftoversOf(dialect, objectAt(record, at) ?? {}), at);
  return { family: [dialect.family, ...at].join(), paths };
}

export function unknownMembers(kind: SourceKind, source: Source | undefined): UnknownMembers | undefined {
  if (!source) return undefined;
  const { format, record } = source;
  if (kind === 'characters') {
    if (!isCardFormat(format)) return undefined;
    const dialect = cardBodyDialect(format);
    const paths = membersOf(dialect, record).paths.filter(
      (path) => !path.slice(0, 2).some((name) => CARD_FRAME.has(name)),
    );
    return { family: Object.keys(dialect.blank).join(), paths };
  }
  const layout = layoutOf(source);
  if (!layout) return undefined;
  if (kind === 'entries') return membersOf(layout.entry, record);
  if (kind === 'folders') return layout.folders && membersOf(layout.folders.dialect, record);
  const { family, paths } = membersOf(layout.book, record, layout.bookPath);
  const lists = [layout.rowsMember, layout.folders?.listedIn];
  return { family, paths: paths.filter((path) => !lists.includes(path[layout.bookPath.length])) };
}

/** These names come from a file, so nothing inherited is read or written under them. */
export function memberAt(record: Json | undefined, path: Path): Json | undefined {
  return path.reduce<Json | undefined>(
    (value, name) => (isJsonObject(value) && Object.hasOwn(value, name) ? value[name] : undefined),
    record,
  );
}

/** A copy of `record` with one member as `from` has it. An object that this empties goes, unless `from` has it too. */
export function withMemberOf(
  record: JsonObject,
  from: Json | undefined,
  [name = '', ...rest]: Path,
): JsonObject {
  const [own, given] = [memberAt(record, [name]), memberAt(from, [name])];
  const inner = rest.length > 0 ? withMemberOf(isJsonObject(own) ? own : {}, given, rest) : given;
  const value = given === undefined && isEmptyObject(inner) ? undefined : inner;
  return Object.fromEntries(
    Object.entries({ ...record, [name]: value }).filter(([, member]) => member !== undefined),
  );
}
